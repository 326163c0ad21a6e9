"""Commands and buttons of a table."""
