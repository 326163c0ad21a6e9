"""The only SQL: open tables, games, results and boards, in SQLite or PostgreSQL."""

from bot.storage.board_rows import (
    RATE_NEEDS,
    AdminAction,
    AdminEntry,
    BoardPage,
    BoardRow,
    Form,
    GameSummary,
    Measure,
    MemberStats,
    Nemesis,
    Partner,
    Period,
    Rivalry,
    SettingsChange,
    Wearer,
)
from bot.storage.errors import DatabaseRefused, NoSuchGame, StillSeated, StillSignedUp, StorageError
from bot.storage.fool_roles import RoleChanges
from bot.storage.location import describe, is_path, is_postgres
from bot.storage.nights import NightChange, StoredNight
from bot.storage.opening import open_reader, open_store
from bot.storage.periods import zone_of
from bot.storage.pings import Reach
from bot.storage.preferences import Preferences
from bot.storage.restrictions import Restriction
from bot.storage.rows import (
    Author,
    Company,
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
    Waiting,
)
from bot.storage.store import Reader, Store
from bot.storage.transfer import back_up, move_to_postgres

__all__ = [
    "RATE_NEEDS",
    "AdminAction",
    "AdminEntry",
    "Author",
    "BoardPage",
    "BoardRow",
    "Company",
    "DatabaseRefused",
    "Ending",
    "Form",
    "GameSummary",
    "LoggedMove",
    "Measure",
    "MemberStats",
    "Milestone",
    "Nemesis",
    "NewGame",
    "NightChange",
    "NoSuchGame",
    "Outcome",
    "Partner",
    "Period",
    "Player",
    "Preferences",
    "Reach",
    "Reader",
    "Recorded",
    "Restriction",
    "Rivalry",
    "RoleChanges",
    "ServerSettings",
    "SettingsChange",
    "StillSeated",
    "StillSignedUp",
    "StorageError",
    "Store",
    "StoredGame",
    "StoredNight",
    "StoredTable",
    "TableChange",
    "Waiting",
    "Wearer",
    "back_up",
    "describe",
    "is_path",
    "is_postgres",
    "move_to_postgres",
    "open_reader",
    "open_store",
    "zone_of",
]
