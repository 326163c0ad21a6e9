"""Private play with no table and no clock: the daily puzzle, and trying a reviewed move again."""
