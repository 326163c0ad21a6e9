"""The daily puzzle, Review and Try it again."""
