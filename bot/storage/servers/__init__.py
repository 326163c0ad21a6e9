"""Each server's settings, restrictions, fool role and home channel."""
