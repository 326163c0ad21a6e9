### /durak-admin check. Use Discord's own names for permissions and menus.

command-durak-admin-check = Try out, in this channel, everything that the bot relies on

check = Durak check
    .waiting = Waiting for Discord…
    .passed = Everything that I tried works here.
    .doubtful = Nothing failed, but see the warnings.
    .failed = Failed: { $count }. Each says how to mend it.
check-running = A check is already running on this server. Wait for it to end.
check-sample = An admin is checking the bot. This message will go in a moment.
check-took = { $ms } ms
check-private = Editing a private message
check-post = Posting
check-picture = Editing with a picture
check-emojis = Card emojis
check-thread = Opening a thread
check-role = Fool role
check-tidy = Clearing up
check-not-allowed = Tables are not allowed in this channel. `/durak-admin channels` changes that.
check-needs-post = Not tried, since posting failed.
check-no-threads = Not tried: no thread can be opened here, so tables stay where they start.
check-no-role = Not tried: none is set.
check-nothing-left = There was nothing to clear.
check-emojis-missing = They are not all uploaded, so cards are shown as text. I upload them myself. If this lasts, whoever runs the bot will find why in its log.
check-emojis-partial = Games of 52 cards are shown as text until I have uploaded the rest.
check-thread-closed = I closed { $thread }. Deleting it takes Manage Threads, which games do not need.
check-mend-later = Discord is failing or out of reach. Try again in a few minutes.
check-mend-permissions = In Edit Channel → Permissions, allow me: { $permissions }.
check-mend-locked = This thread is locked. Unlock it, or play elsewhere.
check-mend-private-thread = Add me to this private thread by mentioning { $bot } in it.
check-mend-voice = A voice channel's chat also needs Connect. Allow me that in Edit Channel → Permissions.
check-mend-two-factor = This server requires 2FA for moderators, so whoever runs the bot must turn on 2FA for their own Discord account.
check-mend-other = I see no missing permission. Check AutoMod and whether I am timed out, or show Discord's reason to whoever runs the bot.
check-mend-leftovers = Delete my test message or thread by hand.
check-mend-storage = My database is failing. Tell whoever runs the bot.
