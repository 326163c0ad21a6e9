"""A night's live messages."""
