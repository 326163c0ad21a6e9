### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Кидати за мене дрібні, не козирі
auto-stop = Не підкидати за мене
auto-thrown = За вас підкинуто: { $cards }
