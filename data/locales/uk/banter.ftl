button-react = Реакція
reaction-laugh = Ха-ха
reaction-gloat = Отак-то
reaction-gasp = О ні
reaction-cry = За що?
reaction-praise = Гарно зіграно
reaction-too-soon = Трохи згодом: одна реакція раз на п’ять секунд.

setting-reactions-off = Ховати чужі реакції
    .meaning = Біля ваших карт видно лише ваші. На спільному столі видно всі.
setting-reactions-on = Показувати реакції
    .meaning = Біля ваших карт видно, як реагують інші.

headline-taking =
    { $count ->
        [one] 💥 { $name } бере { $count } карту!
        [few] 💥 { $name } бере { $count } карти!
       *[many] 💥 { $name } бере { $count } карт!
    }
headline-took =
    { $count ->
        [one] 💥 { $name } забирає { $count } карту!
        [few] 💥 { $name } забирає { $count } карти!
       *[many] 💥 { $name } забирає { $count } карт!
    }
headline-comes-back = 🪃 Бумеранг! Відбивається { $name }
