"""The only SQL: open tables, games, results and boards, in SQLite or PostgreSQL."""

from bot.storage.errors import DatabaseRefused, NoSuchGame, StillSeated, StorageError
from bot.storage.location import describe, is_postgres
from bot.storage.rows import (
    Author,
    Ending,
    LoggedMove,
    Milestone,
    NewGame,
    Outcome,
    Player,
    Recorded,
    ServerSettings,
    StoredGame,
    StoredTable,
    TableChange,
)
from bot.storage.store import Reader, Store, open_reader, open_store

__all__ = [
    "Author",
    "DatabaseRefused",
    "Ending",
    "LoggedMove",
    "Milestone",
    "NewGame",
    "NoSuchGame",
    "Outcome",
    "Player",
    "Reader",
    "Recorded",
    "ServerSettings",
    "StillSeated",
    "StorageError",
    "Store",
    "StoredGame",
    "StoredTable",
    "TableChange",
    "describe",
    "is_postgres",
    "open_reader",
    "open_store",
]
