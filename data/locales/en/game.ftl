### The table, the hands and the result.
### $when is a countdown that Discord words itself, such as "in 30 seconds". A name may be anyone's, of any gender.

trump = Trump { $trump }
stock =
    { $count ->
        [0] no stock
       *[other] stock { $count }
    }
seat-out = out
seat-away = 💤 away, the computer plays
seat-left = left, the computer plays
seat-sitting-out = sits this game out
seat-gone = left
seat-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }

## The public table

table-leading = { $attacker } attacks { $defender }
table-defending = { $defender } is defending
table-covered = { $defender } has covered. Any more?
table-taking = { $defender } takes. Any more?
table-paused = Paused: everyone is away
table-paused-until = Tap My cards to go on, or the computer finishes the game { $when }
# The picture's alt text.
table-picture = On the table: { $bout }
table-reposted = The table is at the bottom of { $channel }.

first-lead = { $name } leads first, with the lowest trump: { $card }
last-bout-beaten = { $name } beat off the last attack
last-bout-taken =
    { $count ->
        [one] { $name } took { $count } card
       *[other] { $name } took { $count } cards
    }
moved-lead = { $name } led { $card }
moved-attack = { $name } threw in { $card }
moved-cover = { $name } covered { $target } with { $card }
moved-transfer = { $name } transferred with { $card }
moved-show = { $name } showed { $card } to transfer
moved-take = { $name } takes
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
vote-called-off = The game will have no result, unless someone is out or away by then: the computer would play it out.
vote-played-out = The computer will play the game out, and the result will count.
vote-no-winner = The match will have no winner.
vote-unanswered = If only those who still hold cards agree, it does so when the vote closes, and the match goes on.
vote-how = `/durak end` agrees. The vote closes { $when }.

button-hand = My cards
button-end = Agree to end

## A hand's first line

prompt-lead = Attack { $defender }
prompt-leading = { $attacker } is about to attack
prompt-leading-at-you = { $attacker } is about to attack you
prompt-beat = Beat { $cards } or take
prompt-beat-or-transfer = Beat { $cards }, transfer or take
prompt-transfer = Transfer { $cards } or take
prompt-must-take = Nothing beats { $cards }: take
prompt-which = Beat which card with { $card }?
prompt-how = What should { $card } do?
prompt-throw = Throw in or pass
prompt-throw-taken = { $defender } takes. Throw in or pass
prompt-may-add = { $defender } is defending. You may throw in
prompt-held-back = Wait a moment: { $attacker } may throw in first
prompt-defending = { $defender } is defending
prompt-covered = { $defender } has covered
prompt-taking = { $defender } takes
prompt-you-covered = Covered. Wait for throw-ins
prompt-you-take = You take
prompt-out = You are out, and safe 🎉
prompt-left = The computer is finishing your seat

## The line under it, in a player's first three games

lesson-lead = Tap any card, usually a low one
lesson-cover = It needs a higher { $suit }, or any { $trump }
lesson-cover-trump = Only a higher { $trump } beats a trump
lesson-cover-ace = Only a trump { $trump } beats an ace
lesson-cover-top = Nothing beats the ace of trumps
lesson-cover-each = Each needs a higher card of its suit. Any { $trump } also beats the other suits
lesson-transfer = Another { $rank } sends the attack on to the next player
lesson-throw = You may add any rank that is on the table
lesson-window = Any rank that is on the table may still be thrown in

## The rest of a hand

hand-waiting = Waiting for the deal
hand-waiting-host = Tap Deal at the table when everyone has joined.
hand-waiting-guest = Your cards will appear here. Only you can see them.
hand-in-thread = The table is in { $thread }.
hand-unseated = You no longer have a seat at this table.
hand-sitting-out = You sit this game out
hand-sitting-out-away = You keep your points. Tap My cards, and the next game will wait for you.
hand-sitting-out-back = You keep your points. Tap Ready when this game ends.
hand-asleep = 💤 This message has stopped updating. Tap My cards for a new one.
hand-parked = I cannot post the table in its channel. Ask an admin to check my permissions there.
    .permissions = I cannot post the table here. Ask an admin to give me these permissions in this channel: { $permissions }.
    .locked = I cannot post the table, because this thread is locked. A moderator can unlock it.
    .private-thread = I cannot post the table until I am in this private thread. Mention { $bot } here to add me.
    .voice = I cannot post the table in this voice chat. Ask an admin to let me Connect to the channel, or play in a text channel.
interrupted = ⏸️ Play was interrupted on my side or Discord’s, so the clock was stopped. Nobody has lost any time.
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
reason-solved-win = From here it wins, whatever they do.
reason-solved-draw = It holds a draw, and nothing forces a win.
reason-last-card = It is your last card.
reason-unbeatable = The defender can hold nothing that beats it.
reason-lead-pair = You hold more of that rank to follow it with.
reason-partner-follows = A partner holds that rank too.
reason-cheapest = You hold no cheaper card.
reason-cheapest-cover = No cheaper card of yours beats it.
reason-only-cover = No other card of yours beats it.
reason-pile-on = The defender has to pick it up.
reason-throw-in = It sheds a card, and gives the defender more to beat.
reason-no-new-rank = Its rank is on the table already, so it invites nothing new.
reason-transfer = The next player has to defend in your place.
reason-team-transfer = The other team has to defend in your place.
reason-show = It sends the attack on, and you keep the trump.
reason-cannot-cover = You cannot beat this attack off, so save your cards.
reason-take-keep-trumps = Beating it off would cost a trump.
reason-pass-keep-trumps = Keep your trumps for later.
reason-hold-back = Keep what you could throw in for later.
reason-wait = See what the defender does first.
reason-best-odds = It is the coach’s best guess.

## Reminders

remind-turn = { $mention }, it is your turn in Durak. Time runs out { $when }.
remind-hand = { $mention }, your Durak hand has stopped updating. Open it again to keep up.
remind-deal = { $mention }, Durak is about to be dealt. Tap My cards to keep your seat. Time runs out { $when }.
remind-ready = { $mention }, the match is waiting for you. Tap My cards, then Ready. It stops waiting { $when }.
remind-direct-turn = It is your turn in Durak. Time runs out { $when }.
remind-direct-throw = You can throw in a card in Durak. Time runs out { $when }.
button-table = Go to the table

## Leaving and ending

left-table = You have left the table.
left-game = You have left. The computer plays any cards that you still hold, and the result stays yours.
left-match = You have left the match.
left-match-game = You have left the match. The computer plays any cards that you still hold, and this game's result stays yours.
ended = The table is closed.
ended-match = The match is over.
ended-played-out = The computer has played the game out.
voted = Your vote is in. The game ends when everyone who is playing agrees.
voted-match = Your vote is in. The match ends when everyone who is not away agrees.
ask-concede-solo = Stopping now makes you the fool. Concede the game?
ask-concede-match = Stopping now makes you the fool, and takes you out of the match. Concede the game and the match?
ask-end-match = Someone is out, away or has left, so the computer will play this game out, and the result will count. End the match?
ask-leave-match = Leaving now gives up the match. Leave?
ask-leave-match-game = If you leave now, you are out of the match, and the computer plays any cards that you still hold. This game's result counts. Leave?
button-concede = Concede
button-play-out = Play it out
