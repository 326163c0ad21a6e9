"""Opens, checks, migrates and copies a database."""
