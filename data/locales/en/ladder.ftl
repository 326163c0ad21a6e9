### The ladder of six computer opponents. $name is an opponent's, and is never declined.

ladder-next = 🪜 Wins to pass **{ $name }**: { $wins } of { $needed }
ladder-up =
    🪜 **Up the ladder!**
    Next: **{ $name }**
ladder-top = 👑 **All six opponents beaten!**
ladder-score = **{ $beaten }** of { $rungs }
ladder-beaten = Opponents beaten: { $beaten } of { $rungs }
ladder-choose = Choose an opponent
# The first two must fit one line on a phone.
ladder-hint = A win with Hint won't move you up.
    .used = Hint used: this game won't move you up.
    .won = A win with Hint does not count.
ladder-other = Only wins against { $name } count.
ladder-stood-in = The computer finished this game for you, so it does not count.
refusal-not-reached = You have not reached that opponent yet. Two wins against each one move you up.
