"""How storage fails. No message holds a password."""


class StorageError(Exception):
    """The database could not do what was asked, and nothing was changed."""


class DatabaseRefused(StorageError):
    """The database cannot be opened, for a reason that its operator can put right."""


class Unavailable(StorageError):
    """The database is locked, full or out of reach, so any other write would fail too."""


class StillSeated(Exception):
    """A person cannot be erased while an open table holds them."""


class NoSuchGame(LookupError):
    """The server has no game of that number that could count on a board."""
