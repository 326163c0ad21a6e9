"""Decides who is offered Call players in their hand, and whom a call leaves in peace."""

from collections.abc import Iterable

from bot.tables.gathering import seating
from bot.tables.setup import Pace
from bot.tables.table import Phase, Table


def needs_players(table: Table) -> bool:
    """Say whether the host is the only person in an open lobby, and is expecting nobody."""
    alone = table.phase is Phase.LOBBY and list(table.people) == [table.host] and not table.guest_list.held_seats
    return (
        alone and table.venue.has_bot and not (table.setup.invited_only or table.hand_only) and seating.room(table) > 0
    )


def left_out(table: Table, in_server: Iterable[Table]) -> set[int]:
    """Return those whom a call to this table skips: its own people, and anyone who is playing live with others."""
    live = [each for each in in_server if each.setup.pace is not Pace.SLOW]
    busy = [seat.user for each in (table, *live) if not each.solo for seat in each.seats if not seat.left]
    return {each for each in (*busy, *table.people, *table.guest_list.awaited, *table.guest_list.removed) if each}
