### /durak privacy. Translate this closely: it is a promise. For the limits on commands, see commands.ftl.

command-durak-privacy = See what is stored about you, download it or erase it

privacy = Your data
    .download = Download my data
    .erase = Erase my data…
    .file = What is stored about you, wherever you played. Only you can see this.
privacy-stored = What is stored
    .text = Your Discord id, the names you played under, your latest name and username, and your games: cards, moves, times and results. Discord's code for your avatar. The picture itself is never saved. Your scored tries at each daily puzzle, and the servers and chats where you opened or shared one. Your language, while you are seated or signed up for a night. The titles that you won at nights. The fool role, until it has been taken back. Your settings, a day's unanswered invitations, and for a week a table's host, queue and removals. Whether an admin has hidden or barred you. Any change you made as an admin. The id and language of your direct messages with the bot, and whether you have refused one. Your wins on the ladder of computer opponents.
privacy-not-stored = What is not stored
    .text = Your messages. The bot cannot read them.
privacy-seen = Who sees it
    .text = The people in a server or chat see its leaderboards and stats, with your daily puzzles if you opened one there. A server's admins can export its results. Your avatar shows in pictures unless you hide it in your settings. Whoever runs this bot holds the database.
privacy-kept = For how long
    .text = Until you erase it, or until 30 days after a server removes the bot. A chat, or a server where people play without the bot, is kept for 180 days after its last table or puzzle. Your ladder wins belong to no server, and stay until you erase them. The bot deletes its own backups after a week, or at its next start if it is off then. Copies that its host makes by hand are up to the host. After you erase your data, the bot keeps only your Discord id until those backups are gone, so that restoring one cannot bring your data back.
privacy-bar = One exception
    .text = If an admin has barred you from a server's tables, your Discord id stays on that list, without your name, after you erase your data.

erase = Erase your data?
    .text = Wherever you played, your name and id leave your past games, and your counts, skill and daily puzzles are deleted. Other players keep theirs. Messages already posted stay. The bot's backups go within a week. **This cannot be undone.**
    .cancel = Keep it
    .confirm = Erase
erased = Erased
    .role = Discord has not let me take back your fool role yet. I am keeping your id only for that, and will keep trying until the role is gone.
    .text =
        { $count ->
            [0] You had no games. Nothing about you is stored now, unless an admin has barred you.
            [one] You are now anonymous in { $count } game. If you play again, you start from zero.
           *[other] You are now anonymous in { $count } games. If you play again, you start from zero.
        }

# $tables is a list of channels.
refusal-still-seated = Nothing was erased, because a table in { $tables } still has your seat or your name. If its game has begun, wait for the end. If not, use `/durak leave` there, and try again in that channel.
