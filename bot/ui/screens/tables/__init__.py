"""The lobby, the public table, the hand and the result."""
