"""A table as one person sees it. Screens are drawn from this alone, so they cannot show a hidden card."""

from typing import NamedTuple

from bot.engine import Action, View, view_of
from bot.tables.table import Phase, Table

NEWCOMER_GAMES = 3


class Sight(NamedTuple):
    table: Table  # without its game or any other secret
    seat: int | None
    view: View | None  # its legal moves are those that the table allows just now
    paused: bool
    held_back: bool = False  # they could throw in, but the attacker has first claim on the last place
    passing: bool = False  # the table is about to pass for them, or has

    @property
    def newcomer(self) -> bool:
        return self.seat is not None and self.table.seats[self.seat].games < NEWCOMER_GAMES

    @property
    def may_hint(self) -> bool:
        return self.table.solo or self.table.setup.hints


def sight_of(table: Table, user: int | None) -> Sight:
    """A spectator's sight for None, or for a user who has no seat."""
    seat = None if user is None else table.seat_of(user)
    public = table._replace(game=None, declined=(), events=())
    if table.game is None:
        return Sight(public, seat, None, False)
    view = view_of(table.game, seat)
    if seat is None or table.phase is not Phase.PLAYING or table.seats[seat].left:
        return Sight(public, seat, view._replace(legal=()), table.paused)
    throws = [move for move in view.legal if move.action is Action.ATTACK] if view.bout.pairs else []
    passing = view.bout.turn is None and all(move.card in table.declined for move in throws)
    held_back = bool(throws) and table.reserved_until is not None and seat != view.bout.attacker
    if held_back:
        view = view._replace(legal=tuple(move for move in view.legal if move not in throws))
    return Sight(public, seat, view, table.paused, held_back, passing)


def only_passes(before: Table, after: Table) -> set[int] | None:
    """If all that happened is that some seats passed, their people. Nobody else sees any change."""
    old, new = before.game, after.game
    if old is None or new is None or old.bout.passed >= new.bout.passed:
        return None
    unseen = {name: getattr(before, name) for name in ("game", "declined", "posting", "unsaved", "events")}
    if after._replace(**unseen) != before:
        return None
    if (old.bout.number, old.bout.pairs, old.bout.taken) != (new.bout.number, new.bout.pairs, new.bout.taken):
        return None
    return {user for seat in new.bout.passed - old.bout.passed if (user := after.seats[seat].user)}
