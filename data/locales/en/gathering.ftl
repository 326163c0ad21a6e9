### Invitations, calls, the queue, bars, and help. For the limits on commands, see commands.ftl.
### $when is a countdown that Discord words itself, such as "in 30 seconds".

# In the Apps menu of a member. At most 32 characters.
command-challenge = Challenge to Durak
command-durak-start-invite = A friend to ping. Their seat is held for five minutes
    .name = invite
command-durak-start-invite-2 = A second friend
    .name = invite_2
command-durak-start-invite-3 = A third friend. Invite more from the lobby
    .name = invite_3
command-durak-start-invited-only = Let only those you invite sit down
    .name = invited_only
command-durak-help = What this bot can do
command-durak-admin-bar = Keep a member from this server's tables
command-durak-admin-bar-member = Leave it out to see who is barred, and to let them back
    .name = member
command-durak-admin-hide = Leave a member off this server's boards
command-durak-admin-hide-member = Leave it out to see who is hidden, and to show them again
    .name = member

greeting = Hello! I deal Durak, the card game with one loser. `/durak start` opens a table, for friends or against the computer. `/durak help` lists the rest.
help = Durak { $version }
    .challenge = To play one member, open their profile and choose Apps → { $name }.
    .others = Also: { $commands }

button-next = I'm next
button-unqueue = Leave the queue
button-decline = Decline
button-call = Call players
seat-invited = ⏳ { $name } · invited
seat-held = ⏳ { $name } · seat held
seat-held-host = ⏳ { $name } · host · seat held
lobby-held = Held seats are freed { $when }.

invite = Invite friends…
    .meaning = Each gets one ping, and a seat held for five minutes.
    .host-only = This table is for the invited only, and only its host invites.
    .done = { $name } is invited.
    .quiet = A seat is held for { $name }, with no ping: too many invitations have gone unanswered.
    .private-thread = A seat is held for { $name }, with no ping: only moderators may add people to this private thread.
invitation = { $mention }, { $name } invites you to Durak. Your seat is freed { $when }.
    .off = `/durak settings` turns invitations off.
declined = You have declined, and your seat is free.
call = { $name } has called for Durak players. { $mentions }
    .off = You asked to be called. `/durak settings` turns it off.
    .meaning = Pings those who turned on calls in `/durak settings`, each once an hour at most.
    .failed = ⚠️ Discord did not take the call. Invite people by name instead.
    .done =
        { $count ->
            [0] Nobody can be called just now.
            [one] ✓ { $count } member was called.
           *[other] ✓ { $count } members were called.
        }
queue = Next: { $names }
queued = You are number { $place } in the queue. I will ping you when you have a seat.
unqueued = You have left the queue.
summons = { $mention }, the queue has reached you, and you have a seat.

option-invited-only-off = Anyone may join
    .meaning = Free seats go to whoever comes first.
option-invited-only-on = Invited only
    .meaning = Only those whom the host invites may sit down.
option-fool-leaves = The fool's seat
option-fool-leaves-off = The fool keeps the seat
    .meaning = The queue waits until a seat is free.
option-fool-leaves-on = The fool gives up the seat
    .meaning = In a rematch, the fool's seat goes to whoever is waiting.

refusal-barred = An admin has barred you from this server's tables.
refusal-stats-hidden = An admin has hidden that member from this server's boards, so only they can see their stats.
refusal-removed = The host has removed you from this table. You can start your own in another channel.
refusal-invited-only = This table is for the invited only. Ask its host, or start your own in another channel.
refusal-not-yourself = You cannot invite yourself. `/durak start` opens a table, and the computer is always willing.
refusal-cannot-come = { $name } cannot come: only members who can see this channel may be invited, and no bots.
refusal-not-invitable = { $name } cannot be invited here.
refusal-declined = { $name } has declined your invitation. You can ask again tomorrow.
refusal-already-invited = { $name } already has a seat, or one held.
refusal-invited-was-removed = { $name } was removed, and only the host can invite them back.
refusal-no-seat-to-hold = Every seat is taken or held.
refusal-queue-full = The queue is full. `/durak start` in another channel opens a second table.
refusal-not-awaited = No seat is held for you here, and you are not in the queue.
refusal-not-your-invitation = That invitation is for someone else.
refusal-no-calls-here = Players cannot be called to a private thread, since a ping would let them in.

admin-bar = Barred from the tables
    .meaning = They lose any place in a lobby, a queue or a night. A game or match that has begun is played to its end.
    .empty = Nobody is barred.
    .undo = Let a member back…
admin-hide = Hidden from the boards
    .meaning = They can still play, and their games still count for the others.
    .empty = Nobody is hidden.
    .undo = Show a member again…
changed-bar = { $member } is barred from this server's tables.
changed-unbar = { $member } may play here.
changed-hide = { $member } is hidden from the boards.
changed-unhide = { $member } is shown on the boards.
