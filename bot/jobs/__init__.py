"""Work that the bot does by itself, in the background."""
