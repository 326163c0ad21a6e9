### Invitations, calls, the queue, bars, and help. For the limits on commands, see commands.ftl.
### $when is a countdown that Discord words itself, such as "in 30 seconds".

# In the Apps menu of a member. At most 32 characters.
command-challenge = Challenge to Durak
command-durak-start-invite = A friend to ping. I hold a seat for them
    .name = invite
command-durak-start-invite-2 = A second friend
    .name = invite_2
command-durak-start-invite-3 = A third friend. Invite more from the lobby
    .name = invite_3
command-durak-start-invited-only = Only let in the people you invite
    .name = invited_only
command-durak-help = See what this bot can do
command-durak-admin-bar = Stop a member from playing on this server
command-durak-admin-bar-member = Leave this empty to see who is barred, or to let them back in
    .name = member
command-durak-admin-hide = Hide a member from this server's leaderboards
command-durak-admin-hide-member = Leave this empty to see who is hidden, or to show them again
    .name = member

greeting = Hello! I deal Durak, the card game with one loser. Play with friends or against the computer, or learn it in two minutes. An admin can make this the Durak channel, for one silent post each morning. `/durak help` lists the rest.
help = Durak { $version }
    .challenge = To challenge someone, open their profile and choose Apps → { $name }.
    .others = Also: { $commands }

button-next = I'm next
button-unqueue = Leave the queue
button-decline = Decline
button-call = Call players
seat-invited = ⏳ { $name } · invited
seat-held = ⏳ { $name } · seat held
seat-held-host = ⏳ { $name } · host · seat held
lobby-held = Held seats open up { $when }.

invite = Invite friends…
    .meaning = I ping each of them once, and hold their seat for five minutes.
    .host-only = This table is invite-only, and only the host can invite people.
    .done = { $name } is invited.
    .quiet = I am holding a seat for { $name }, but did not ping them: too many invitations have gone unanswered.
    .private-thread = I am holding a seat for { $name }, but did not ping them: only moderators can add people to this private thread.
invitation = { $mention }, { $name } invites you to play Durak. The invitation runs out { $when }.
    .off = `/durak settings` turns invitations off.
declined = You declined, so I am no longer holding your seat.
button-ping-me = Ping me for games
button-ping-stop = Stop pinging me
pings-on = 🔔 I will ping you when someone in this server calls for players, at most once an hour.
pings-off = 🔕 I will not ping you when someone in this server calls for players.
call = { $name } is looking for Durak players. { $mentions }
    .meaning = Pings everyone who tapped Ping me for games, at most once an hour.
    .reach =
        { $count ->
            [0] Nobody to call just now. Calls go to people who tapped Ping me for games.
            [one] A call would ping { $count } member who wants a game.
           *[other] A call would ping { $count } members who want a game.
        }
    .failed = ⚠️ Discord would not send the call. Invite people by name instead.
    .done =
        { $count ->
            [0] There is nobody to call right now.
            [one] ✓ Called { $count } member.
           *[other] ✓ Called { $count } members.
        }
queue = Next: { $names }
    .for-you = 👋 Waiting for your next game: { $names }
queued = You are number { $place } in the queue. I will ping you when you have a seat.
unqueued = You have left the queue.
summons = { $mention }, you were next, and now you have a seat.

option-invited-only-off = Anyone may join
    .meaning = Free seats go to whoever comes first.
option-invited-only-on = Invited only
    .meaning = Only people the host invites can join.
option-fool-leaves = The fool's seat
option-fool-leaves-off = The fool keeps the seat
    .meaning = People in the queue wait until someone leaves.
option-fool-leaves-on = The fool gives up the seat
    .meaning = In a rematch, the fool's seat goes to whoever is waiting.

refusal-barred = An admin has barred you from this server's tables.
refusal-stats-hidden = An admin has hidden that member from the leaderboards, so only they can see their stats.
refusal-removed = The host has removed you from this table. You can start your own in another channel.
refusal-invited-only = This table is invite-only. Ask the host, or start your own in another channel.
refusal-not-yourself = You cannot invite yourself. To play on your own, use `/durak start` and take on the computer.
refusal-cannot-come = You cannot invite { $name }. Invite a person who can see this channel, not a bot.
refusal-not-invitable = { $name } cannot be invited here.
refusal-declined = { $name } has declined your invitation. You can ask again tomorrow.
refusal-already-invited = { $name } already has a seat or an invitation.
refusal-invited-was-removed = { $name } was removed, and only the host can invite them back.
refusal-no-seat-to-hold = Every seat is taken or held.
refusal-queue-full = The queue is full. `/durak start` in another channel opens a second table.
refusal-not-awaited = You have no invitation to this table, and you are not in the queue.
refusal-not-your-invitation = That invitation is for someone else.
refusal-no-calls-here = You cannot call players to a private thread, because the ping would let them in.

admin-bar = Barred from the tables
    .meaning = They lose their place in any lobby, queue or night. They can finish a game or match that has already started.
    .empty = Nobody is barred.
    .undo = Let a member back…
admin-hide = Hidden from the leaderboards
    .meaning = They can still play, and their games still count for the others.
    .empty = Nobody is hidden.
    .undo = Show a member again…
changed-bar = { $member } is barred from this server's tables.
changed-unbar = { $member } can play here again.
changed-hide = { $member } is hidden from the leaderboards.
changed-unhide = { $member } is back on the leaderboards.

practice = Not on the leaderboards
    .result = A practice game: it does not count on the leaderboards.
