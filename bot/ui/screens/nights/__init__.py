"""A night's public message, private messages and panels."""
