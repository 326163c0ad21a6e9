### /durak privacy. Translate this closely: it is a promise. For the limits on commands, see commands.ftl.

command-durak-privacy = See what is stored about you, download it or erase it

privacy = Your data
    .download = Download my data
    .erase = Erase my data…
    .file = What is stored about you, on every server. Only you can see this.
privacy-stored = What is stored
    .text = Your Discord id, the names you played under, your latest name and username, and your games: cards, moves, times and results. Your scored try at each daily ending, and the servers where you opened or shared one. Your language, while you are seated or signed up for a night. The titles that you won at nights. The fool role, until it has been taken back. Your settings, a day's unanswered invitations, and for a week a table's host, queue and removals. Whether an admin has hidden or barred you. Any change you made as an admin.
privacy-not-stored = What is not
    .text = Your messages. The bot cannot read them.
privacy-seen = Who sees it
    .text = A server's members see its boards and stats, with your daily endings if you opened one there, and its admins can export its results. Whoever runs this bot holds the database.
privacy-kept = For how long
    .text = Until you erase it, or until 30 days after a server removes the bot. The bot's own backups go after a week, or at its next start if it is off then. Copies that its host makes by hand are up to them. Once you erase your data, a note of your bare id stays as long as the backups, so that none can bring it back.
privacy-bar = One exception
    .text = If an admin has barred you from a server's tables, your bare id stays on that list after you erase your data.

erase = Erase your data?
    .text = On every server, your name and id leave your past games, and your counts, rating and daily endings are deleted. Other players keep theirs. Messages already posted stay. The bot's backups go within a week. **This cannot be undone.**
    .cancel = Keep it
    .confirm = Erase
erased = Erased
    .role = Discord has not let me take back your fool role yet. I keep your id for that alone, and keep trying until it is gone.
    .text =
        { $count ->
            [0] You had no games, and nothing about you is stored now, apart from any bar.
            [one] Your seat in { $count } game is now anonymous. If you play again, you start afresh.
           *[other] Your seats in { $count } games are now anonymous. If you play again, you start afresh.
        }

# $tables is a list of channels.
refusal-still-seated = Nothing was erased: a table in { $tables } still holds your seat or your name. Leave the lobby there with `/durak leave`, or let the game end, and try again there.
