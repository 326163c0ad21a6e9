"""Messages that keep themselves up to date, for a table or a night."""
