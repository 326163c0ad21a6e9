### Review: a finished game, one bout a page. The moves are worded by moved-* and advice-* in game.ftl.

review-title = Review · bout { $bout } of { $bouts }
# In place of the name of someone who has had their data erased.
review-erased = Someone
review-passed = { $name } passed
review-beaten = { $name } beat it off

# $move is a whole sentence, such as "Play 9♦."
review-better = Better: { $move }
# $percent is in percentage points.
review-estimate = Going by what you could see, your move added about { $percent }% to your chance of being the fool.
review-waste = Your move spent a high trump that you could have kept.
review-certain = That wins for certain: the ending was solved.
review-certain-draw = That holds a draw for certain. Your move loses to best play.

# $bouts is a list of numbers, such as "3, 7", and $count is how many it has.
review-marked =
    { $count ->
        [1] The coach marked your play in bout { $bouts }.
       *[other] The coach marked your play in bouts { $bouts }.
    }
review-clean = The coach found no costly move of yours.
review-busy = The coach is busy, so no moves are marked yet. It tries again when you turn the page.

# Three buttons share a row on a phone. The last jumps to the next bout that has a marked move.
review-back = Back
review-next = Next
review-mark = Next ⚠️

refusal-no-review = Only a finished game of this server can be reviewed, and that one is not on record here.
