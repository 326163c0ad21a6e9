"""Slash commands and taps in; calls on bot.tables and bot.ui out."""
