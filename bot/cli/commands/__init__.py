"""One module for each `durak` command."""
