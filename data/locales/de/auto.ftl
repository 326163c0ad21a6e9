### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Für mich legen: klein, kein Trumpf
auto-stop = Nicht mehr für mich nachlegen
auto-thrown = Für dich nachgelegt: { $cards }
