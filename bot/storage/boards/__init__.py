"""Leaderboards, stats and all else that is derived from results."""
