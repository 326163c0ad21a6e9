review-title = Розбір · кін { $bout } з { $bouts }
review-erased = Хтось
review-passed = { $name }: пас
review-beaten = { $name }: усе відбито

review-better = Краще: { $move }
review-estimate = З огляду на те, що вам було видно, ваш хід додав близько { $percent }% до шансу лишитися в дурнях.
review-certain = Це гарантований виграш: ендшпіль прораховано до кінця.
review-certain-draw = Це гарантована нічия, а ваш хід програвав за точної гри суперника.

review-marked =
    { $count ->
        [1] Найдорожче вам обійшовся кін { $bouts }.
       *[other] Найдорожче вам обійшлися кони { $bouts }.
    }
review-clean = Тренер не знайшов у вас серйозних помилок.
review-busy = Тренер зайнятий, тому ходів ще не позначено. Він спробує знову, коли ви перегорнете сторінку.

review-back = Назад
review-next = Далі
review-mark = До ⚠️

refusal-no-review = Розібрати можна лише завершену партію цього сервера, а такої тут не записано.
