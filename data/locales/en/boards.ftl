### The leaderboard and a member's stats. A line should fit a phone: about 32 characters.
### For the limits on commands, see commands.ftl.

command-durak-leaderboard = Show the leaderboard of fools
command-durak-leaderboard-period = Which games to count. By default, all of them
    .name = period
command-durak-leaderboard-period-all = All time
command-durak-leaderboard-period-season = This season
command-durak-leaderboard-period-month = This month
command-durak-leaderboard-period-week = This week
command-durak-leaderboard-period-last-week = Last week
command-durak-leaderboard-by = What to rank by. By default, times the fool
    .name = by
command-durak-leaderboard-by-fools = Times the fool
command-durak-leaderboard-by-rate = Fool rate
command-durak-leaderboard-by-skill = Skill
command-durak-leaderboard-by-solo = The ladder of computer opponents
command-durak-leaderboard-season = The number of a season to look back at
    .name = season
command-durak-stats = Show a player's record here
command-durak-stats-member = Whose record. By default, yours
    .name = member

## Each board's title, its name in the menu, what it ranks, and what it says while nobody is on it.

board-fools = Leaderboard of fools
    .choice = Times the fool
    .meaning = Who has been the fool the most times
    .empty = No fools yet. Bring a friend, and `/durak start` will find the first.
board-rate = Fool rate
    .choice = Fool rate
    .meaning = Who loses most often. ×1 is average, ×2 is double
    .empty = Nobody has a rate here. It takes { $count } games with other people.
board-skill = Best players
    .choice = Skill
    .meaning = Who plays best. Everyone starts at 1000
    .empty = Nobody is here yet. One game with a friend is enough: `/durak start`.
board-solo = Solo ladder
    .choice = Against the computer
    .meaning = Who has beaten the most opponents
    .empty = No solo games yet. `/durak start` can deal you one.
board-puzzle = Puzzle streaks
    .choice = Daily puzzle
    .meaning = Who solved it most days in a row
    .empty = Nobody here has tried one yet. `/durak puzzle` opens today's.
    .record = { $solved } of { $played } solved
    .longest = Best streak for { $name }: { $count }
board-empty-past = No games counted for this board then.
board-empty-period = No games have counted for this board yet.

board-period-all = All time
board-period-week = This week
board-period-last-week = Last week
board-period-month = This month
board-period-season = This season
board-season = Season { $season }

# Read aloud in place of the podium. $people is a list of places, names and scores.
board-picture = A podium: { $people }
    .empty = An empty podium
# After a name: games lost, out of games played.
board-record = { $fools } of { $games }
# After someone who was not on this board when the week began.
board-new = new
board-key-moved = ▲▼ places moved since last week
    .fools = ▲▼ since last week. Up is more foolish
board-key-tied = +{ $count } on the podium: { $count } more tied at #{ $place }
board-key-cap = 🃏 latest fool
board-key-skill = Each week, month and season has its own skill
# A multiple of the average, such as ×1.25. Put your language's decimal mark between the two parts.
board-rate-figure = ×{ $whole }.{ $hundredths }
# These four follow the reader's own name.
board-rate-needs =
    { $count ->
        [one] { $count } more game to get a rate
       *[other] { $count } more games to get a rate
    }
board-rate-counts = Draws, a computer's losses and games given up too soon don't count
board-no-games = no games here
board-hidden = An admin has hidden you from the boards
board-recounting = ⏳ Still recounting. Look again in a moment.
board-page = { $page } / { $pages }

## Stats. Everyone in the channel reads them, so they never say "you".

stats-empty = No games against other people yet. `/durak start` opens a table.
stats-fools =
    { $games ->
        [one] Fool in **{ $count }** of { $games } game ({ $share }%)
       *[other] Fool in **{ $count }** of { $games } games ({ $share }%)
    }
# $rate is board-rate-figure.
stats-rate = Fool rate: **{ $rate }** (×1 is average)
stats-no-rate = Fool rate: shown after { $count } games
stats-no-rate-yet = { $count } so far. Draws, a computer's losses and games given up too soon don't count
# Games in which they went out first, or their team won.
stats-first-out = Wins: **{ $count }**
stats-draws = Draws: **{ $count }**
# Games lost to a last attack of sixes (pogony).
stats-epaulettes = Epaulettes: **{ $count }**
# Games lost in a row: now, and at worst.
stats-streak = Losing streak: **{ $count }** (worst { $longest })
stats-skill = Skill: **{ $skill }**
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
stats-ahead = Finished ahead: **{ $theirs }–{ $callers }**
stats-made-fool = Made the other the fool: **{ $theirs }–{ $callers }**
# .picture is read aloud in place of the chart. $games is a list of the four words below.
stats-form =
    { $count ->
        [one] The last game
       *[other] Last { $count } games, oldest first
    }
    .picture = A chart of recent games, oldest first: { $games }
form-first-out = win
form-out = safe
form-draw = draw
form-fool = fool
