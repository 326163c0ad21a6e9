### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Подкидывать за меня: до 10, без козырей
auto-stop = Не подкидывать за меня
auto-thrown = За вас подкинуто: { $cards }
