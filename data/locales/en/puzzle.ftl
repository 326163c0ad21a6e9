### The daily ending, and Review's Try it again. For the limits on commands, see commands.ftl.

command-durak-puzzle = Solve today's ending, in private. Everyone gets the same one
command-durak-leaderboard-by-puzzle = Daily endings solved in a row

## Any position that is played in private

practice-lead = Your lead
practice-busy = The computer is playing…
practice-partner = partner
practice-held = You hold { $cards }
practice-you-beat = You beat it off
practice-you-took =
    { $count ->
        [one] You took { $count } card
       *[other] You took { $count } cards
    }
practice-team-won = Your team is out, and safe 🎉
practice-team-lost = Your team are the fools, this time
# Two buttons. The first transfers by showing a trump, and the second lets the defender answer before you throw in.
practice-wait = Wait

## Try it again

review-retry = Try it again
retry-caption = 🔁 A second try, not recorded. The hard computer plays every other seat.
retry-start-over = Start over
retry-lapsed = This try has lapsed. It was never recorded, and I no longer have it, most likely because I restarted. You can start over from the marked move.

## The daily ending

puzzle-unscored = This try is not scored
puzzle-task = Your lead. Force a win
    .scored = Only one lead wins. Attacks come one card at a time. You have one scored try, and a draw is a miss.
    .again = Only one lead wins.
puzzle-solved = Solved! 🎉
puzzle-lost = Missed: you are the fool
puzzle-drawn = Missed: only a draw
puzzle-streak =
    { $count ->
        [one] 🔥 { $count } day in a row
       *[other] 🔥 { $count } days in a row
    }
puzzle-next = The next ending comes { $when }.
puzzle-lapsed = This ending is too old to be scored now, but you can play it out.
# Why?, Again and Share share a row on a phone.
puzzle-button =
    .why = Why?
    .again = Try again
    .share = Share
    .board = Streaks
    .solution = Solution
    .today = Today's ending
    .yesterday = Finish yesterday's
puzzle-shared = { $name } solved the daily ending at the first try
    .missed = { $name } missed the daily ending. Can you do better?
    .already = You have already shared that result on this server.
    .later = You have already shared a later result on this server.

## Why a try missed. Each bout is told in a few of these sentences.

puzzle-slip = { $card } let the win go
    .take = Taking let the win go
    .pass = Passing let the win go
puzzle-refuted =
    .lost = After that the computer wins, whatever you do. For example:
    .lost-end = You are left holding { $cards }
    .drawn = After that the computer can hold a draw. With best play on both sides:
    .drawn-end = You both run out together: a draw.
puzzle-solution = How to win from here
    .claim = The first move wins against any defence. Here is one:
    .end = You are out, and the computer is left holding { $cards }
puzzle-you = You
    .lead = You lead { $card }.
    .attack = You throw in { $card }.
    .cover = You beat it with { $card }.
    .take = You take.
    .must-take = You cannot beat it, and take.
    .pass = You throw in no more.
puzzle-computer = Computer
    .lead = The computer leads { $card }.
    .attack = The computer throws in { $card }.
    .cover = The computer beats it with { $card }.
    .take = The computer chooses to take.
    .must-take = The computer cannot beat it, and takes.
    .pass = The computer throws in no more.
puzzle-beaten = Beaten off.

## The board's tab

board-tab-puzzle = Puzzle
puzzle-board = The daily ending
    .meaning = days in a row solved at the first try
    .empty = Nobody here has played one yet. `/durak puzzle` opens today's.
    .record = solved { $solved } of { $played } · longest streak { $longest }
