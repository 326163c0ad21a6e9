## Slow games by direct message

setting-direct-messages-off = Langsame Spiele im Thread
    .meaning = Du wirst dort erwähnt, wenn du dran bist.
setting-direct-messages-on = Langsame Spiele per Direktnachricht
    .meaning = Deine Karten kommen zu dir, wenn du dran bist.
