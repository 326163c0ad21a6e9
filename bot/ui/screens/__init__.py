"""Pure functions that each draw one kind of message."""
