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

## The result

teams-fools = { $names } are the fools!
    .picture = Cheerful jesters in caps with bells, beside the losing team's last cards
teams-you-lose = Your team are the fools, this time
teams-you-win = Your team wins!
teams-held = { $name } was left holding { $cards }
# $caps is each fool's name and count, such as "Boris 3 · Dara 1".
teams-caps = Caps worn here: { $caps }
teams-caps-solo = Caps worn against the computer: { $caps }
# Milestones that partners reach together.
teams-top-fools = 👑 { $name } are this server's new top fools.
teams-round-count = 🎂 A jubilee: cap number { $count } for { $name }.

## Matches

teams-match-won = 🏆 { $name } win the match
teams-dealt-without = ⏳ It is dealt { $when }. The computer stands in for whoever is not ready.
teams-match-goes-to = ⏳ Unless one of the other team is ready, { $name } win the match { $when }.
teams-forfeited = Nobody of the other team stayed to finish the match.

## Leaving and ending

teams-ask-concede = You are the last of your team with cards, so stopping now makes all of you the fools. Concede the game?
teams-ask-concede-match = You are the last of your team with cards, so stopping now makes all of you the fools, and takes you out of the match. Concede the game and leave?
teams-ask-end = The computer will play the game out, and the result will count for your whole team. End the game?
teams-ask-end-match = The computer will play this game out, and the result will count for your whole team. End the match?
