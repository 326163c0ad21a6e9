"""Remembers the players' reactions until the bout ends. They are no part of a table's state, and are never saved."""

from bot.tables import Table
from bot.ui import opponents
from bot.ui.reactions import Reaction


class Reactions:
    """The reactions at one table, or at the tables of one night."""

    def __init__(self) -> None:
        self._latest: dict[int, tuple[object, dict[int, Reaction]]] = {}  # by table: the bout, and each seat's

    def add(self, table: Table, seat: int, reaction: Reaction) -> None:
        self._latest[table.id] = _bout(table), self._in_this_bout(table) | {seat: reaction}

    def at(self, table: Table, only: int | None = None) -> tuple[Reaction | None, ...]:
        """Return each seat's reaction, a computer's too, or `only` that user's. It is empty if there are none."""
        if not (made := opponents.reactions(table) | self._in_this_bout(table)):
            return ()
        shown = tuple(made.get(n) if only in (None, seat.user) else None for n, seat in enumerate(table.seats))
        return shown if any(shown) else ()

    def _in_this_bout(self, table: Table) -> dict[int, Reaction]:
        latest = self._latest.get(table.id)
        return latest[1] if latest and latest[0] == _bout(table) else {}


def _bout(table: Table) -> object:
    return table.phase, table.round, table.game and table.game.bout.number
