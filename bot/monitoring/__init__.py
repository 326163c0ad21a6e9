"""Metrics and the health check. They read the bot and change nothing."""
