### /durak-admin check. Use Discord's own names for permissions and menus.

command-durak-admin-check = Check that the bot has everything it needs in this channel

check = Durak check
    .waiting = Waiting for Discord…
    .passed = Everything I tried works here.
    .doubtful = Nothing failed, but see the warnings.
    .failed = Failed: { $count }. Each one says how to fix it.
check-running = A check is already running on this server. Wait for it to end.
check-sample = An admin is checking the bot. This message will disappear in a moment.
check-took = { $ms } ms
check-private = Editing a private message
check-post = Posting
check-picture = Editing with a picture
check-emojis = Card emojis
check-thread = Opening a thread
check-role = Fool role
check-tidy = Cleaning up
check-not-allowed = Tables are not allowed in this channel. `/durak-admin channels` changes that.
check-needs-post = Not tried, since posting failed.
check-no-threads = Not tried: no thread can be opened here, so tables stay where they start.
check-no-role = Not tried: no role is set.
check-nothing-left = There was nothing to clean up.
check-emojis-missing = I have not uploaded them all yet, so cards are shown as text. If this keeps happening, whoever runs the bot can find the reason in its log.
check-emojis-partial = Games of 52 cards are shown as text until I have uploaded the rest.
check-thread-closed = I closed { $thread }. To delete it I would need Manage Threads, but games work without that.
check-mend-later = Discord is having problems, or I cannot reach it. Try again in a few minutes.
check-mend-permissions = In Edit Channel → Permissions, allow me: { $permissions }.
check-mend-locked = This thread is locked. Unlock it, or play elsewhere.
check-mend-private-thread = Add me to this private thread by mentioning { $bot } in it.
check-mend-voice = A voice channel's chat also needs Connect. Allow me that in Edit Channel → Permissions.
check-mend-two-factor = This server requires 2FA for moderators, so whoever runs the bot must turn on 2FA for their own Discord account.
check-mend-other = My permissions look fine. Check AutoMod and whether I am timed out, or show Discord's reason to whoever runs the bot.
check-mend-leftovers = Delete my test message or thread by hand.
check-mend-storage = My database is failing. Tell whoever runs the bot.
