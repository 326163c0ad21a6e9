### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Автоподкид: мелочь, не козыри
auto-stop = Выключить автоподкид
auto-thrown = За вас подкинуто: { $cards }
