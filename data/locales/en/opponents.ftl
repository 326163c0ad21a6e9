### The six computer opponents

# Each name starts with the mark that no member's name can have. .meaning is its manner of play, in the lobby's menu.
level-hare = 🤖 Hare
    .meaning = Rushes out its high cards, and never throws in
level-goat = 🤖 Goat
    .meaning = Throws in everything that fits, even trumps
level-easy = 🤖 Magpie
    .meaning = Plays its cheapest card, and saves the best for last
level-medium = 🤖 Badger
    .meaning = Hoards trumps: would rather take than spend a big one
level-wolf = 🤖 Wolf
    .meaning = Hunts your weak suit, and counts out the endgame
level-hard = 🤖 Bear
    .meaning = Thinks ahead from the first card
opponent-level = level { $number } of 6

# Closing lines, under a result. Any may follow any game, and several people may be reading.
opponent-says = { $name }: “{ $line }”
closing-hare-won = I won? Are you sure?
    .second = Can I open my eyes now?
    .third = I must run and tell everyone!
closing-hare-lost = Should I have kept those aces?
    .second = At least the cap keeps my ears warm.
    .third = I was in a hurry, that's all.
closing-goat-won = If it fits, I throw it!
    .second = Plan? What plan?
    .third = Head down, horns first. It works!
closing-goat-lost = Next time I'll throw even more.
    .second = Is this cap edible?
    .third = That gate was harder than it looked.
closing-magpie-won = A shiny win for my nest!
    .second = Small change adds up.
    .third = Why pay more?
closing-magpie-lost = Ooh, it has bells on. Mine!
    .second = These cards were too pretty to play.
    .third = I was saving those for later.
closing-badger-won = A trump saved is a game won.
    .second = Slow and steady. Mostly slow.
    .third = Good. Now back to my burrow.
closing-badger-lost = Hmph. I was saving for winter.
    .second = If anyone asks, I'm underground.
    .third = One can keep too many cards, it seems.
closing-wolf-won = Every card leaves a trail.
    .second = A fine hunt. Another?
    .third = I love the smell of an endgame.
closing-wolf-lost = I followed the wrong trail.
    .second = Excuse me while I howl.
    .third = Not a word of this to the pack.
closing-bear-won = Just as I planned. Time for a nap.
    .second = Sweet as honey.
    .third = Come again. I have all winter.
closing-bear-lost = Well played. I am awake now.
    .second = Does this cap come in a bigger size?
    .third = I thought of everything but that.
