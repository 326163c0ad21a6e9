"""Commands and buttons of a night."""
