### The daily puzzle, and Review's Try it again. For the limits on commands, see commands.ftl.

command-durak-puzzle = Solve the daily puzzle. Everyone gets the same one, and only you see your try
command-durak-leaderboard-by-puzzle = Daily puzzles solved in a row

## Any position that is played in private

practice-lead = Your turn to attack
practice-busy = The computer is playing…
practice-partner = partner
practice-held = You hold { $cards }
practice-you-beat = You defended
practice-you-took =
    { $count ->
        [one] You took { $count } card
       *[other] You took { $count } cards
    }
practice-team-won = Your team is out, so you are safe 🎉
practice-team-lost = Your team are the fools, this time
# Two buttons. The first transfers by showing a trump, and the second lets the defender answer before you throw in.
practice-wait = Wait

## Try it again

review-retry = Try it again
retry-caption = 🔁 This try does not count. The Bear plays for everyone else.
retry-start-over = Start over
retry-lapsed = I have lost this try, probably because I restarted. It did not count anyway. You can start over from the marked move.

## The daily puzzle

puzzle-unscored = This try does not count
puzzle-task = You attack. Find the win
    .rules = Only one first card wins. Attacks come one card at a time, and a draw is not enough.
puzzle-solved = Solved! 🎉
puzzle-lost = Not solved: you are the fool
puzzle-drawn = Not solved: only a draw
puzzle-streak =
    { $count ->
        [one] 🔥 { $count } day in a row
       *[other] 🔥 { $count } days in a row
    }
puzzle-try = Try { $number } of { $tries }
puzzle-tries-left =
    { $count ->
        [one] You have { $count } try left.
       *[other] You have { $count } tries left.
    }
puzzle-stands = Your result is still { $grid }
puzzle-forgiven = You missed { $day }, but one day a week is forgiven.
puzzle-still-open = Yesterday's is still open, and counts for your streak.
puzzle-streak-lost = Your streak is over. Only one missed day a week is forgiven.
puzzle-another = Another puzzle
    .text = How hard should it be? It does not count for your streak.
    .gone = That puzzle is too old to go on with.
puzzle-extra = Extra puzzle
    .easy = Easy
    .medium = Medium
    .hard = Hard
puzzle-next = The next puzzle comes { $when }.
puzzle-lapsed = This puzzle is too old to count, but you can still finish it.
# Why?, Again and Share share a row on a phone.
puzzle-button =
    .why = Why?
    .again = Try again
    .another = Another one
    .share = Share
    .board = Streaks
    .solution = Solution
    .today = Today's puzzle
    .yesterday = Finish yesterday's
puzzle-shared = { $name } solved the daily puzzle
    .missed = The daily puzzle stumped { $name }. Can you do better?
    .already = You have already shared that result on this server.
    .later = You have already shared a later result on this server.

## Why a try missed. Each bout is told in a few of these sentences.

puzzle-slip = Playing { $card } cost you the win
    .take = Taking cost you the win
    .pass = Passing cost you the win
puzzle-refuted =
    .lost = After that the computer wins, whatever you do. For example:
    .lost-end = You are left holding { $cards }
    .drawn = After that the computer can force a draw, even if you play perfectly:
    .drawn-end = You both run out together: a draw.
puzzle-solution = How to win from here
    .claim = The first move wins, whatever the computer does. For example:
    .end = You are out, and the computer is left holding { $cards }
puzzle-you = You
    .lead = You lead { $card }.
    .attack = You throw in { $card }.
    .cover = You beat it with { $card }.
    .take = You take.
    .must-take = You cannot beat it, so you take.
    .pass = You pass.
puzzle-computer = Computer
    .lead = The computer leads { $card }.
    .attack = The computer throws in { $card }.
    .cover = The computer beats it with { $card }.
    .take = The computer chooses to take.
    .must-take = The computer cannot beat it, so it takes.
    .pass = The computer passes.
puzzle-beaten = Defended.
