### The weekly post and the end of a season. $names is one name, or several who are level.

command-durak-admin-weekly = Choose a channel for a short post each Monday, or turn it off

week-title = The week in Durak
week-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
week-solo-games =
    { $count ->
        [one] { $count } solo game
       *[other] { $count } solo games
    }
week-fool = 🃏 Fool of the week: { $names }
    .figure = { $count ->
        [1] the fool once
       *[other] the fool { $count } times
    }
week-best = 🏆 Best player: { $names }
    .figure = skill { $skill } for the week
week-streak = 🔥 Longest losing streak: { $names }
    .figure = { $count ->
        [one] the fool { $count } game in a row
       *[other] the fool { $count } games in a row
    }
week-night-champion = 👑 Champion of a night: { $names }
    .figure = { $count ->
        [one] { $count } night
       *[other] { $count } nights
    }
week-night-fool = 🌙 Fool of the Night: { $names }
    .figure = { $count ->
        [one] { $count } night
       *[other] { $count } nights
    }
week-solver = 🧩 Best solver: { $names }
    .figure = { $count ->
        [one] { $count } daily puzzle
       *[other] { $count } daily puzzles
    }
week-puzzles = Daily puzzles solved here: { $solved } of { $count }
week-and-more = { $names } and { $count } more

season-over = Season { $season } is over
season-champion = 🏆 Champion: { $names }
    .figure = skill { $skill } for the season
season-fool = 🃏 Fool of the season: { $names }
    .figure = { $count ->
        [1] the fool once
       *[other] the fool { $count } times
    }

# $reason is Discord's own, in English.
admin-weekly = Weekly post
    .meaning = Each Monday: the week's fool, best player, losing streak, nights and puzzles. It pings nobody, and skips an empty week. A season's end is announced there too.
    .prompt = Choose a channel…
    .next = This week ends { $when }.
    .refused = I couldn't make the last post, and I'll keep trying. Check that I have View Channel and Send Messages there. The error was: { $reason }
changed-weekly = The weekly post now goes to { $value }.
    .off = The weekly post is now off.
changed-weekly-gone = The weekly post is off, because its channel was deleted.
refusal-cannot-post-there = Nothing changed: I cannot post in { $channel }. Give me View Channel and Send Messages there, or choose another channel.
