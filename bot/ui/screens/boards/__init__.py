"""Leaderboards, stats and the weekly post."""
