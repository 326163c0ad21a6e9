### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Подкидывать за меня мелочь
auto-stop = Не подкидывать за меня
auto-thrown = За вас подкинуто: { $cards }
