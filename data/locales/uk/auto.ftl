### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Підкидати за мене дрібні карти
auto-stop = Не підкидати за мене
auto-thrown = За вас підкинуто: { $cards }
