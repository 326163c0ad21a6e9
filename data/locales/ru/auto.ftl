### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Кидать за меня мелочь, не козыри
auto-stop = Не подкидывать за меня
auto-thrown = За вас подкинуто: { $cards }
