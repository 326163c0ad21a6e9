### The home channel's posts and the end of a season. $names is one name, or several who are level.

command-durak-admin-weekly = Choose a home channel, with a post every morning or only on Mondays, or turn it off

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
admin-weekly = Home channel
    .meaning = Every morning, at 9:00: who wears the cap, yesterday's games and solvers, and the server's streak. On Mondays: the week's fool, best player, nights and puzzles. A season's end is announced there too. No post pings anyone.
    .prompt = Choose a channel…
    .next = This week ends { $when }.
    .refused = I couldn't make the last post, and I'll keep trying. Check that I have View Channel and Send Messages there. The error was: { $reason }
changed-weekly = The weekly post now goes to { $value }, on Mondays only.
    .off = Posts in the home channel are now off.
changed-weekly-gone = Posts in the home channel are off, because it was deleted.
refusal-cannot-post-there = Nothing changed: I cannot post in { $channel }. Give me View Channel and Send Messages there, or choose another channel.
changed-mornings = One silent post now goes to { $value } every morning at 9:00.

home-title = Durak, { $day }
home-cap = 🃏 Wearing the cap: { $names }
    .nobody = 🃏 The cap is waiting for a fool.
home-games = 🎴 Games yesterday: { $count }
home-solvers = 🧩 Solved yesterday's puzzle: { $names }
home-streak =
    { $count ->
        [one] 🔥 Server streak: { $count } day
       *[other] 🔥 Server streak: { $count } days
    }
    .none = 🔥 A finished game or a solved puzzle every day makes a server streak.
home-last = If nobody plays today, I'll keep quiet until someone does.
home-button =
    .play = Play
    .solve = Solve
    .adopt = Make this our Durak channel
    .mornings = Every morning
    .mondays = Mondays only
home-next = The next morning's post is due { $when }.
home-quiet = Nobody acted on my last three posts, so the next comes the morning after someone plays.
home-change = `/durak-admin weekly` changes the posts or turns them off.
home-zone = What time is it on this server?
    .meaning = Until you choose, I go by UTC. The puzzle's day, the boards and nights follow the same clock.
    .prompt = Choose your time…
    .other = Another city
    .label = A large city in English, or an offset
