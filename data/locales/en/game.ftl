### The table, the hands and the result.
### $when is a countdown that Discord words itself, such as "in 30 seconds". A name may be anyone's, of any gender.

trump = Trump { $trump }
stock =
    { $count ->
        [0] deck empty
       *[other] { $count } in the deck
    }
seat-out = out
seat-away = 💤 away, computer playing
seat-left = left, computer playing
seat-sitting-out = sitting this game out
seat-gone = left
seat-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## The public table

table-leading = { $attacker } attacks { $defender }
table-defending = { $defender } is defending
table-covered = { $defender } beat them all. Any more?
table-taking = { $defender } is taking. Any more?
table-paused = Paused: everyone is away
table-paused-until = Tap My cards to keep playing, or the computer finishes the game { $when }
# The picture's alt text.
table-picture = On the table: { $bout }
table-reposted = The table is now at the bottom of { $channel }.

first-lead = { $name } has the lowest trump, { $card }, and goes first
last-bout-beaten = { $name } defended against the last attack
last-bout-taken =
    { $count ->
        [one] { $name } took { $count } card
       *[other] { $name } took { $count } cards
    }
# A move's .you is for the reader's own.
moved-lead = { $name } led { $card }
    .you = You led { $card }
moved-attack = { $name } threw in { $card }
    .you = You threw in { $card }
moved-cover = { $name } beat { $target } with { $card }
    .you = You beat { $target } with { $card }
moved-transfer = { $name } transferred with { $card }
    .you = You transferred with { $card }
moved-show = { $name } showed { $card } to transfer
    .you = You showed { $card } to transfer
moved-take = { $name } is taking
# A vote is one of the first two messages, then what it will do, then vote-how.
vote =
    { $count ->
        [one] 🏳️ { $names } wants to end the game.
       *[other] 🏳️ { $names } want to end the game.
    }
vote-match =
    { $count ->
        [one] 🏳️ { $names } wants to end the match.
       *[other] 🏳️ { $names } want to end the match.
    }
vote-called-off = The game will not count. But if someone is out or away by then, the computer will finish it.
vote-played-out = The computer will finish the game, and the result will count.
vote-no-winner = The match will have no winner.
vote-unanswered = If only the players with cards agree, that happens when the vote closes, and the match goes on.
vote-how = To agree, use `/durak end`. The vote closes { $when }.

button-hand = My cards
button-end = Agree to end

## A hand's first line

prompt-lead = Attack { $defender }
prompt-leading = { $attacker } is about to attack
prompt-leading-at-you = { $attacker } is about to attack you
prompt-beat = Beat { $cards } or take
prompt-beat-or-transfer = Beat { $cards }, transfer or take
prompt-transfer = Transfer { $cards } or take
prompt-must-take = You cannot beat { $cards }, so take
prompt-which = Beat which card with { $card }?
prompt-how = How do you want to play { $card }?
prompt-throw = Throw in or pass
prompt-throw-taken = { $defender } is taking. Throw in or pass
prompt-may-add = { $defender } is defending. You can throw in
prompt-held-back = One moment: { $attacker } gets to throw in first
prompt-defending = { $defender } is defending
prompt-covered = { $defender } has beaten every card so far
prompt-taking = { $defender } is taking
prompt-you-covered = All beaten. They may throw in more
prompt-you-take = You are taking
prompt-out = You are out, so you are safe 🎉
prompt-left = The computer is playing your cards

## The line under it, in a player's first three games

lesson-lead = Tap any card. A low one is usually best
lesson-cover = You need a higher { $suit }, or any { $trump }
lesson-cover-trump = Only a higher { $trump } beats a trump
lesson-cover-ace = Only a trump { $trump } beats an ace
lesson-cover-top = Nothing beats the ace of trumps
lesson-cover-each = Beat each card with a higher one of its suit. Any { $trump } beats the other suits
lesson-transfer = Play another { $rank } to send the attack on to the next player
lesson-throw = You can add a card of the same rank as any on the table
lesson-window = They can still add cards of the same rank as any on the table

## The rest of a hand

hand-waiting = Waiting for the deal
hand-waiting-host = Tap Deal at the table when everyone has joined.
hand-waiting-guest = Your cards will appear here. Only you can see them.
hand-in-thread = The table is in { $thread }.
hand-unseated = You no longer have a seat at this table.
hand-sitting-out = You are sitting this game out
hand-sitting-out-away = You keep your points. Tap My cards, and the next game will wait for you.
hand-sitting-out-back = You keep your points. Tap Ready when this game ends.
hand-asleep = 💤 This message has stopped updating. Tap My cards for a new one.
hand-parked = I cannot post the table in its channel. Ask an admin to check my permissions there.
    .permissions = I cannot post the table here. Ask an admin to give me these permissions in this channel: { $permissions }.
    .locked = I cannot post the table, because this thread is locked. A moderator can unlock it.
    .private-thread = I cannot post the table until I am in this private thread. Mention { $bot } here to add me.
    .voice = I cannot post the table in this voice chat. Ask an admin to let me Connect to the channel, or play in a text channel.
interrupted = ⏸️ Discord or I had a problem, so I stopped the clock. Nobody lost any time.
hand-away = 💤 The computer is playing for you. Tap My cards to take over.
hand-clock-passed = ⌛ Time ran out, so you passed.
hand-clock-played = ⌛ Time ran out, so the computer played for you.
hand-whole =
    { $count ->
        [one] Your { $count } card: { $cards }
       *[other] Your { $count } cards: { $cards }
    }

# Hint, Pass and Take share one row on a phone: about 18 letters between them.
button-pass = Pass
# $count is how many cards it costs.
button-take = Take { $count }
# Followed by the card that would be covered.
button-cover = Beat
button-transfer = Transfer
button-cancel = Cancel
button-more = More { $page }/{ $pages }
button-hint = Hint

## Hints

hint-thinking = 💡 Thinking…
hint = 💡 **{ $move }** { $reason }
advice-attack = Play { $card }.
advice-cover = Beat { $target } with { $card }.
advice-transfer = Transfer with { $card }.
advice-show = Show { $card }.
advice-take = Take.
advice-pass = Pass.
advice-wait = Wait.
reason-only-move = It is your only move.
reason-solved-win = This wins, whatever they do.
reason-solved-draw = This makes sure of a draw. There is no sure win.
reason-last-card = It is your last card.
reason-unbeatable = The defender has nothing that can beat it.
reason-lead-pair = You have more of that rank to throw in next.
reason-partner-follows = Your partner has that rank too.
reason-cheapest = It is the card you will miss least.
reason-cheapest-cover = It is your weakest card that beats it.
reason-only-cover = It is your only card that beats it.
reason-pile-on = The defender has to pick it up.
reason-throw-in = You get rid of a card, and the defender has more to beat.
reason-no-new-rank = That rank is already on the table, so it gives them nothing new to throw in.
reason-transfer = The next player has to defend instead of you.
reason-team-transfer = The other team has to defend instead of you.
reason-show = It sends the attack on, and you keep the trump.
reason-cannot-cover = You cannot beat every card, so save yours.
reason-take-keep-trumps = Defending would cost you a trump.
reason-pass-keep-trumps = Keep your trumps for later.
reason-hold-back = You could throw in, but those cards are worth keeping.
reason-wait = See what the defender does first.
reason-best-odds = It is the coach’s best guess.

## Reminders

remind-turn = { $mention }, your turn in Durak! Time runs out { $when }.
remind-hand = { $mention }, your Durak hand has stopped updating. Open it again to keep playing.
remind-deal = { $mention }, your Durak game is about to start. Tap My cards to keep your seat. Time runs out { $when }.
remind-ready = { $mention }, the match is waiting for you. Tap My cards, then Ready. Time runs out { $when }.

## Leaving and ending

left-table = You have left the table.
left-game = You have left. The computer plays any cards you still have, and the result still counts for you.
left-match = You have left the match.
left-match-game = You have left the match. The computer plays any cards you still have, and this game still counts for you.
ended = The table is closed.
ended-match = The match is over.
ended-played-out = The computer finished the game.
voted = Your vote is in. The game ends when everyone who is playing agrees.
voted-match = Your vote is in. The match ends when everyone who is here agrees.
ask-concede-solo = If you stop now, you are the fool. Concede the game?
ask-concede-match = If you stop now, you are the fool and you are out of the match. Concede the game and the match?
ask-end-match = Someone is already out, away or gone, so the computer will finish this game and the result will count. End the match?
ask-leave-match = If you leave now, you give up the match. Leave?
ask-leave-match-game = If you leave now, you are out of the match. The computer plays any cards you still have, and this game still counts. Leave?
button-concede = Concede
button-play-out = Play it out
