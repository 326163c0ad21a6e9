## What a chat, the bot's DM or a server without the bot cannot have

refusal-needs-bot = That works only in a server that has added me, because only there can I post on my own.
refusal-no-slow-here = Slow games need a server that has added me, because only there can I post on my own. Choose another pace.
refusal-no-guests-here = Only you and I can play here. To play with friends, start a game in your chat with them.
refusal-again-there = Tap Play again in the chat where you played. I cannot post there from here.
refusal-hosting-too-many-in-all = You are already hosting { $most } tables in all, and that is the limit. Finish or close one first. `/durak hand` in your direct messages with me lists them.
place-not-slow = Slow games need a server that has added me, so this table has a faster pace.
place-game-going = You already have a game here. Finish it before you start one with other rules.
place-chat = In a chat
place-bot-dm = In your DM with me
