### Games in teams, and shown or swapped trumps. A $name that stands for a team is its mark and its
### players, such as "🟦 Ann + Chen".

trump-swapped = { $name } swapped { $gave } for the turned card, { $got }
# Under the other team.
teams-against = against { $name }
# Joins the last name of a list to those before it.
teams-and = { $first } and { $last }

## A hand's first line, and the line under it in a player's first three games

teams-prompt-out = You are out. Your team plays on
teams-lesson-partner = Nobody throws in against a partner
teams-lesson-window = The other team may add any rank that is on the table
teams-lesson-transfer = Another { $rank } sends the attack on to the other team
lesson-show = Showing { $card } sends the attack on, and you keep it

## Leaving and ending

teams-ask-concede = You are the last of your team with cards, so stopping now makes all of you the fools. Concede the game?
teams-ask-concede-match = You are the last of your team with cards, so stopping now makes all of you the fools, and takes you out of the match. Concede the game and leave?
teams-ask-end = The computer will play the game out, and the result will count for your whole team. End the game?
teams-ask-end-match = The computer will play this game out, and the result will count for your whole team. End the match?
