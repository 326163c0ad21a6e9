"""Each server's settings, restrictions, fool role and weekly post."""
