"""What each `durak` command does."""
