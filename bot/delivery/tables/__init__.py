"""A table's live messages."""
