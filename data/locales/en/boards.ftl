### The leaderboard and a member's stats. A line should fit a phone: about 32 characters.
### For the limits on commands, see commands.ftl.

command-durak-leaderboard = Show this server's fools
command-durak-leaderboard-period = Which games to count. By default, all of them
    .name = period
command-durak-leaderboard-period-all = All time
command-durak-leaderboard-period-season = This season
command-durak-leaderboard-period-month = This month
command-durak-leaderboard-period-week = This week
command-durak-leaderboard-by = What to rank by. By default, times the fool
    .name = by
command-durak-leaderboard-by-fools = Times the fool
command-durak-leaderboard-by-rate = Fool rate, against chance
command-durak-leaderboard-by-skill = Skill
command-durak-leaderboard-by-solo = Times the fool in solo games
command-durak-leaderboard-season = The number of a season to look back at
    .name = season
command-durak-stats = Show a member's record on this server
command-durak-stats-member = Whose record. By default, yours
    .name = member

## Each board's title, what it ranks by, and what it says while nobody is on it.

board-fools = Leaderboard of fools
    .meaning = most times the fool
    .empty = No fools yet. Bring a friend, and `/durak start` will find the first.
board-rate = Fool rate
    .meaning = ×1 is what chance gives at those table sizes
    .empty = Nobody has a rate here. It takes { $count } games with other people, each lost by a person.
board-skill = Skill
    .meaning = from the order of going out, starting at 1000
    .empty = Nobody is rated yet. One game with a friend is enough: `/durak start`.
board-solo = Solo fools
    .meaning = with only computers as opponents
    .empty = No solo games yet. Use `/durak start`, then Play the computer.
board-empty-past = No such games were played that season.

board-period-all = All time
board-period-season = Season { $season }
board-period-month = This month
board-period-week = This week

# $share is a whole number, from 0 to 100.
board-record =
    { $games ->
        [one] Fool in { $fools } of { $games } game · { $share }%
       *[other] Fool in { $fools } of { $games } games · { $share }%
    }
# A multiple of chance, such as ×1.25. Put your language's decimal mark between the two parts.
board-rate-figure = ×{ $whole }.{ $hundredths }
# This and the next stand under the reader's own name.
board-rate-needs =
    { $count ->
        [one] { $count } more game for a rate
       *[other] { $count } more games for a rate
    }
board-rate-counts = Only games that a person loses count
board-no-games = No games on this board
board-hidden = An admin has hidden you from the boards
board-recounting = ⏳ Still recounting after an admin's change.

## Buttons. Keep each to one short word.

board-tab-fools = Fools
board-tab-rate = Rate
board-tab-skill = Skill
board-tab-solo = Solo
board-tab-all = All time
board-tab-season = Season
board-tab-month = Month
board-tab-week = Week
board-page = { $page } / { $pages }

## Stats. Everyone in the channel reads them, so they never say "you".

stats-empty = No games against other people yet. `/durak start` opens a table.
stats-games = Games: **{ $count }**
stats-fools = Times the fool: **{ $count }** ({ $share }%)
# $rate is board-rate-figure.
stats-rate = Fool rate: **{ $rate }** of chance
stats-no-rate = Fool rate: after { $count } games
stats-no-rate-yet = Only games that a person loses count: { $count } so far
stats-first-out = First out: **{ $count }**
stats-draws = Draws: **{ $count }**
# Games lost to a last attack of sixes (pogony).
stats-epaulettes = Epaulettes: **{ $count }**
# Games lost in a row: now, and at worst.
stats-streak = Fool streak: **{ $count }** (longest { $longest })
stats-skill = Skill rating: **{ $skill }**
stats-solo =
    { $games ->
        [one] Solo: fool in { $fools } of { $games } game
       *[other] Solo: fool in { $fools } of { $games } games
    }
# The person who most often made this member the fool.
stats-nemesis = Nemesis: **{ $name }**
    .times =
        { $count ->
            [one] Made them the fool once
           *[other] Made them the fool { $count } times
        }
# The person with whom this member has won most games in a team.
stats-partner = Best partner: **{ $name }**
    .record = Won together: { $wins } of { $games }
stats-against = { $name } against { $caller }
stats-never-met = They have not played against each other yet.
stats-together = Games together: **{ $count }**
# This and the next are scores, in the order of the names in stats-against.
stats-ahead = Went out sooner: **{ $theirs }–{ $callers }**
stats-made-fool = Made the other the fool: **{ $theirs }–{ $callers }**
# .picture is read aloud in place of the chart. $games is a list of the four words below.
stats-form =
    { $count ->
        [one] The last game
       *[other] Last { $count } games, oldest first
    }
    .picture = A chart of recent games, oldest first: { $games }
form-first-out = first out
form-out = safe
form-draw = draw
form-fool = fool
