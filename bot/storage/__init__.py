"""The bot's only SQL: tables, games, results, boards and settings, in SQLite or PostgreSQL."""

from bot.storage.boards.periods import zone_of
from bot.storage.boards.rows import (
    RATE_NEEDS,
    AdminAction,
    AdminEntry,
    BoardPage,
    BoardRow,
    Form,
    GameSummary,
    Measure,
    MemberStats,
    Period,
    SettingsChange,
)
from bot.storage.errors import DatabaseRefused, NoSuchGame, StillSeated, StillSignedUp, StorageError
from bot.storage.lifecycle.location import describe, is_path, is_postgres
from bot.storage.lifecycle.opening import open_reader, open_store
from bot.storage.lifecycle.transfer import back_up, move_to_postgres
from bot.storage.nights import NightChange, StoredNight
from bot.storage.people.pings import InviteStatus
from bot.storage.people.preferences import Preferences
from bot.storage.servers.fool_roles import Wearer
from bot.storage.servers.restrictions import Restriction
from bot.storage.store import ReadOnlyStore, Store
from bot.storage.tables.rows import (
    RUNGS,
    WINS_A_RUNG,
    Author,
    Climb,
    Ending,
    LadderGame,
    LadderNews,
    LoggedMove,
    Milestone,
    NewGame,
    Outcome,
    Player,
    Progress,
    QueuedPlayer,
    RecordedResult,
    RematchState,
    ServerSettings,
    StoredGame,
    StoredTable,
    TableChange,
)
