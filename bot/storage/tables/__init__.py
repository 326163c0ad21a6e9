"""Open tables, games and results."""
