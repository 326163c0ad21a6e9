"""Pure functions that say what falls due at a table, and when."""
