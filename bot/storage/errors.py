"""The errors that storage raises. No message holds a password."""


class StorageError(Exception):
    """The database could not do what was asked, and nothing was changed."""


class DatabaseRefused(StorageError):
    """The database cannot be opened, for a reason that its operator can put right."""


class DatabaseUnavailable(StorageError):
    """The database is locked, full or out of reach, so any other write would fail too."""


def damaged(database: str, cause: str) -> DatabaseRefused:
    return DatabaseRefused(
        f"{database} is damaged ({' '.join(cause.split())}). Keep a copy of it, then restore a backup "
        "with `durak restore FILE`. With no backup, `durak export` prints the games that can still be read."
    )


class StillSeated(Exception):
    """A person cannot be erased while an open table holds them."""

    def __init__(self, *tables: int) -> None:
        super().__init__(*tables)
        self.tables = tables


class StillSignedUp(StillSeated):
    """A person cannot be erased while an open night holds them or their scores."""

    def __init__(self, channel: int) -> None:
        super().__init__()
        self.channel = channel


class NoSuchGame(LookupError):
    """The server has no game of that number that could count on a board."""
