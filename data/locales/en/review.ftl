### Review: a finished game, one bout a page. The moves are worded by moved-* and advice-* in game.ftl.

review-title = Review · bout { $bout } of { $bouts }
# In place of the name of someone who has had their data erased.
review-erased = Someone
review-passed = { $name } passed
review-beaten = { $name } defended

# $move is a whole sentence, such as "Play 9♦."
review-better = Better: { $move }
# $percent is in percentage points.
review-estimate = From what you could see, your move added about { $percent }% to your chance of being the fool.
review-waste = You used a high trump that you could have kept.
review-certain = That wins, whatever they do.
review-certain-draw = That makes sure of a draw. Your move loses if they play perfectly.

# $bouts is a list of numbers, such as "3, 7", and $count is how many it has.
review-marked =
    { $count ->
        [1] The coach found a better move for you in bout { $bouts }.
       *[other] The coach found better moves for you in bouts { $bouts }.
    }
review-clean = The coach found no big mistakes in your play.
review-busy = The coach is busy and has not checked your moves yet. Turn the page to try again.

# Three buttons share a row on a phone. The last jumps to the next bout that has a marked move.
review-back = Back
review-next = Next
review-mark = Next ⚠️

refusal-no-review = I cannot find that game. You can only review finished games from this server.
