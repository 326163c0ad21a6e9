### The private hand, beyond its prompt. A name may be anyone's, of any gender. A message's .you is for the reader.

## What has happened since the reader's last move. The moves themselves are moved-lead and those after it.

story-first-lead = { $name } had the lowest trump, { $card }
    .you = You had the lowest trump, { $card }
story-take = { $name } chose to take
    .you = You chose to take
story-beaten = { $name } defended: { $cards }
    .you = You defended: { $cards }
story-taken =
    { $count ->
        [one] { $name } took { $count } card: { $cards }
       *[other] { $name } took { $count } cards: { $cards }
    }
    .you =
        { $count ->
            [one] You took { $count } card: { $cards }
           *[other] You took { $count } cards: { $cards }
        }
story-out = { $name } went out
story-swap = { $name } swapped { $gave } for the face-up { $got }
    .you = You swapped { $gave } for the face-up { $got }

## The other players. All but the first and the last follow a name, in brackets.

hand-you = You
hand-partner = partner
hand-capped = last fool
hand-absent = away
hand-gone = left
hand-paused = ⏸️ Paused for { $names }. If nobody returns, the computer finishes the game { $when }.

## Time. $when is a countdown that Discord words itself, such as "in 30 seconds".

time-turn = ⏳ { $allowed } a move · ends { $when }
time-window = ⏳ { $allowed } · ends { $when }
time-short = ⏰ **Under { $seconds } seconds left** · { $when }
time-seconds =
    { $count ->
        [60] A minute
        [180] Three minutes
       *[other] { $count } seconds
    }
time-hours =
    { $count ->
        [24] A day
       *[other] { $count } hours
    }

## Several cards in one tap. $cards is like "7♣+7♦", or "4 cards".

button-lead-several = Lead { $cards }
button-transfer-several = Transfer { $cards }
button-attack-several = Throw in { $cards }
# The third answer to "cover or transfer": transfer by showing a trump, which stays in the hand.
button-show = Show and keep

moves-earlier = Earlier: { $cards }
