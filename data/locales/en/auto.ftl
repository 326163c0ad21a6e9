### Throw in for me, at a slow table. Each button says what a tap will do.

auto-start = Throw in for me: low, no trumps
auto-stop = Stop throwing in for me
auto-thrown = Thrown in for you: { $cards }
