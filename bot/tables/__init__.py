"""Lobbies, seats, clocks and matches.

A `Table` is an immutable value. The modules `lobby`, `play`, `throwing`, `presence`, `voting`, `readiness`, `matches`
and `alarms` are pure steps from one table to the next. The `Hall` has each table's `Keeper` run them under its lock and
save them.
"""

from bot.runtime.clock import Clock, Moment, SystemClock
from bot.runtime.refusals import Refusal, Refused
from bot.tables.service.table_service import Hall, Listener
from bot.tables.setup import Pace, Setup
from bot.tables.table import Clocked, Closing, Person, Phase, Place, Posting, Reminder, Seat, Table
from bot.tables.table_view import Sight, sight_of

__all__ = [
    "Clock",
    "Clocked",
    "Closing",
    "Hall",
    "Listener",
    "Moment",
    "Pace",
    "Person",
    "Phase",
    "Place",
    "Posting",
    "Refusal",
    "Refused",
    "Reminder",
    "Seat",
    "Setup",
    "Sight",
    "SystemClock",
    "Table",
    "sight_of",
]
