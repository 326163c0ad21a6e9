table-asleep = 💤 This table has stopped updating. Tap any of its buttons to wake it.
table-made-private = Only you could see this table, so I closed it. Discord hides my messages when you may not use external apps in a channel. Try another channel, or ask a moderator for the Use External Apps permission.
ping-made-private = I could not ping { $mention }, because you may not use external apps in this channel. Please tell them that the game is waiting.
