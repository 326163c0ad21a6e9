"""Play in private, with no table and no clock: the daily ending, and a marked move tried again."""
