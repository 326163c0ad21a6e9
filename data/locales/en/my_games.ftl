### Taps and commands in the bot's DM, and the list of a person's games.

refusal-not-a-member = That game belongs to a server that you or I have left.
refusal-try-later = I cannot reach that game just now. Try again in a minute.

my-games = Your games
    .none = You have no games going. To start one, use `/durak start`.
    .to-leave = Which game do you want to leave?
    .to-end = Which game do you want to end?
    .invited = You are invited
    .your-move = Your move
    .waiting = Waiting for the others
    .lobby = Not dealt yet
    .away = The computer is playing for you
    .paused = Paused
    .with = with { $names }
    .due = time runs out { $when }
    .stalled = paused until someone taps there
    .go = Go to the table
    .back = Back
    .more = More games
