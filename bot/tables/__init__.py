"""Tables, with their lobbies, seats, clocks and matches.

A `Table` is an immutable value. A step is a pure function from one table to the next, which `service` runs and saves.
"""

from bot.tables.setup import Pace, Setup
from bot.tables.table import (
    ClockAction,
    CloseReason,
    MessageIds,
    Person,
    Phase,
    PlaceKind,
    Reminder,
    Seat,
    Table,
    Venue,
)
from bot.tables.table_view import TableView, table_view_of
