### Slash commands. Discord allows 100 characters a description.
### An option's .name is in lower case, with no spaces, and at most 32 characters long.

command-durak = Play Durak, the card game with one loser
command-durak-start = Start a game with friends or against the computer
command-durak-start-rules = Which rules to play by. You can change each rule in the lobby
    .name = rules
command-durak-start-rules-classic = Classic
command-durak-start-rules-transfer = Transfer
command-durak-start-rules-night-one = Beginner
command-durak-start-rules-teams = Teams
command-durak-start-deck = How many cards. By default 36, or 52 for five or six players
    .name = deck
command-durak-start-deck-24 = 24 cards
command-durak-start-deck-36 = 36 cards
command-durak-start-deck-52 = 52 cards
command-durak-hand = Show your cards again, or list your games
command-durak-table = Move the table to the bottom of the channel
command-durak-leave = Leave your seat
command-durak-end = Close the lobby, or vote to end the game. If anyone is out or away, the computer finishes it
