"""Throw in for me: at a slow table, a person's low plain cards are thrown in for them, and otherwise they pass."""

from collections.abc import Collection

from bot.engine import Move
from bot.runtime.clock import Moment
from bot.tables.setup import Pace
from bot.tables.table import Seat, Table

HIGHEST_RANK = 10


def is_offered(table: Table) -> bool:
    """Say whether the table has Throw in for me. With one person there is nobody to keep waiting."""
    return table.setup.pace is Pace.SLOW and not table.solo


def is_on(table: Table, seat: int) -> bool:
    return table.seats[seat].auto_throw and table.seats[seat].attended and is_offered(table)


def switch(table: Table, moment: Moment, user: int, on: bool) -> Table:
    """Turn it on or off for one person. Nothing that anyone else can see changes."""
    seat = table.require_seat(user)
    return table if table.seats[seat].auto_throw == on else table.with_seat(seat, auto_throw=on)


def switched_on(table: Table, users: Collection[int]) -> Table:
    """Turn it on for these people, who have just sat down or joined the queue."""

    def marked(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(seat._replace(auto_throw=True) if seat.user in users else seat for seat in seats)

    if not users:
        return table
    return table._replace(seats=marked(table.seats)).with_guest_list(queue=marked(table.guest_list.queue))


def throw(table: Table, seat: int) -> Move | None:
    """Return the throw to make for a seat: its lowest card that qualifies, unless its owner has passed that over."""
    game = table.live_game
    throws = {
        card: move
        for move in game.legal(seat)
        if (card := move.card) and card.rank <= HIGHEST_RANK and card.suit != game.trump and card not in table.declined
    }
    return throws[min(throws)] if throws else None
