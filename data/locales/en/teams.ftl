### Games in teams, and shown or swapped trumps. A $name that stands for a team is its mark and its
### players, such as "🟦 Ann + Chen".

trump-swapped = { $name } swapped { $gave } for the face-up { $got }
# Under the other team.
teams-against = against { $name }
# Joins the last name of a list to those before it.
teams-and = { $first } and { $last }

## A hand's first line, and the line under it in a player's first three games

teams-prompt-out = You are out. Your team plays on
teams-lesson-partner = Nobody throws in against a partner
teams-lesson-window = The other team can add cards of the same rank as any on the table
teams-lesson-transfer = Play another { $rank } to send the attack on to the other team
lesson-show = Show { $card } to send the attack on. You keep the card

## Leaving and ending

teams-ask-concede = Only you still have cards on your team. If you stop now, you are all fools. Concede the game?
teams-ask-concede-match = Only you still have cards on your team. If you stop now, you are all fools, and you are out of the match. Concede the game and leave?
teams-ask-end = The computer will finish the game, and the result will count for your whole team. End the game?
teams-ask-end-match = The computer will finish this game, and the result will count for your whole team. End the match?
