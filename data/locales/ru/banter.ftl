button-react = Реакция
reaction-laugh = Ха-ха
reaction-gloat = Вот так-то
reaction-gasp = О нет
reaction-cry = За что?
reaction-praise = Красиво
reaction-too-soon = Чуть позже: одна реакция раз в пять секунд.

setting-reactions-off = Скрывать чужие реакции
    .meaning = Рядом с вашими картами видны только ваши. На общем столе видны все.
setting-reactions-on = Показывать реакции
    .meaning = Рядом с вашими картами видно, как реагируют другие.

headline-taking =
    { $count ->
        [one] 💥 { $name } берёт { $count } карту!
        [few] 💥 { $name } берёт { $count } карты!
       *[many] 💥 { $name } берёт { $count } карт!
    }
headline-took =
    { $count ->
        [one] 💥 { $name } уносит { $count } карту!
        [few] 💥 { $name } уносит { $count } карты!
       *[many] 💥 { $name } уносит { $count } карт!
    }
headline-comes-back = 🪃 Бумеранг! Отбивается { $name }
