"""A table as one person sees it. Screens are drawn from this alone, so they cannot show a hidden card."""

from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.engine import Action, Bout, Move, View, view_of
from bot.tables.playing import auto_throw, voting
from bot.tables.playing.multi_card import MultiCardPlay, offers
from bot.tables.playing.voting import VoteEffect
from bot.tables.table import Phase, Seat, Table

NEWCOMER_GAMES = 3

# A field that is not listed here reaches no screen: a view holds its default.
_OF_THE_TABLE = (
    *("id", "venue", "host", "setup", "public", "night", "hand_only", "guest_list"),
    *("phase", "close_reason", "touched", "deadline", "overdue", "called"),
    *("round", "game_id", "outcome", "recorded", "votes", "votes_until", "wait_number", "interrupted"),
)
_seen_fields = attrgetter(*_OF_THE_TABLE)
_OF_EVERY_SEAT = (
    *("user", "name", "username", "level", "away", "left", "removed"),
    *("deals", "points", "ready", "sitting_out", "order", "side", "beaten", "hinted"),
)
_OF_ONES_OWN_SEAT = (*_OF_EVERY_SEAT, "language", "games", "clock_action", "auto_throw", "auto_thrown")


class TableView(NamedTuple):
    """What one player or spectator may see of a table, and what they may do there."""

    table: Table  # only the fields that may be seen
    seat: int | None
    view: View | None  # its legal moves are those that the table allows just now
    paused: bool
    held_back: bool = False  # they could throw in, but the attacker has first claim on the last place
    auto_passing: bool = False  # the table is about to pass or throw in for them, or has passed
    vote_effect: VoteEffect | None = None  # of the vote in progress
    outvotes: bool = False  # the vote would have the game played out even if those who are out do not answer
    multi_card_plays: tuple[MultiCardPlay, ...] = ()  # the sets of cards that one tap can play

    @property
    def may_pass(self) -> bool:
        """Whether to offer Pass. It is withheld while a throw is held back, or it would be the only button lit."""
        if self.view is None or self.seat is None or self.auto_passing or self.held_back:
            return False
        return Move(self.seat, Action.PASS) in self.view.legal

    @property
    def must_act(self) -> bool:
        """Whether the table is waiting for this player."""
        view = self.view
        return view is not None and bool(view.legal) and (view.bout.turn == self.seat or self.may_pass)

    @property
    def has_move(self) -> bool:
        """Whether this player must act, or may throw in."""
        return self.must_act or (self.view is not None and any(move.card for move in self.view.legal))

    @property
    def newcomer(self) -> bool:
        return self.seat is not None and self.table.seats[self.seat].games < NEWCOMER_GAMES

    @property
    def may_hint(self) -> bool:
        return self.table.solo or self.table.setup.hints


def table_view_of(table: Table, user: int | None) -> TableView:
    """Return the table as this user sees it. None, or a user with no seat, gets the spectators' view."""
    _, seen = _spectators_view(table)
    if user is None or (seat := table.seat_of(user)) is None:
        return seen
    seats = seen.table.seats
    own = seen.table._replace(seats=(*seats[:seat], _seen_seat(table.seats[seat], own=True), *seats[seat + 1 :]))
    if table.game is None or seen.view is None or table.seats[seat].sitting_out:
        return seen._replace(table=own, seat=seat)
    playing, game = table.phase is Phase.PLAYING and not table.seats[seat].left, table.game
    legal = tuple(game.legal(seat)) if playing else ()
    view = seen.view._replace(seat=seat, hand=game.hands[seat], legal=legal, bout=_seen_bout(game.bout, seat))
    if not playing:
        return seen._replace(table=own, seat=seat, view=view)
    throws = [move for move in view.legal if move.action is Action.ATTACK] if view.bout.pairs else []
    passing = view.bout.turn is None and (
        all(move.card in table.declined for move in throws) or auto_throw.is_on(table, seat)
    )
    held_back = bool(throws) and table.reserved_until is not None and seat != view.bout.attacker
    if held_back:
        view = view._replace(legal=tuple(move for move in view.legal if move not in throws))
    together = () if passing or held_back else offers(table, seat)
    return seen._replace(
        table=own, seat=seat, view=view, held_back=held_back, auto_passing=passing, multi_card_plays=together
    )


@cached(LRUCache(16), key=id)  # hashing a whole table would cost as much as the work
def _spectators_view(table: Table) -> tuple[Table, TableView]:
    """Return what everyone sees, with the table itself, whose `id` must stay taken while the view is cached."""
    seats = tuple(_seen_seat(each, own=False) for each in table.seats)
    public = Table(seats=seats, **dict(zip(_OF_THE_TABLE, _seen_fields(table), strict=True)))
    if queue := table.guest_list.queue:
        public = public.with_guest_list(queue=tuple(_seen_seat(each, own=False) for each in queue))
    view = view_of(table.game, None) if table.game else None
    if view:
        past = tuple([_seen_bout(each, None) for each in view.past])
        view = view._replace(bout=_seen_bout(view.bout, None), past=past)
    seen = TableView(table=public, seat=None, view=view, paused=table.paused and not table.night)
    if table.votes:
        seen = seen._replace(vote_effect=voting.vote_effect(table), outvotes=voting.outvotes_the_silent(table))
    return table, seen


@lru_cache(maxsize=4096)
def _seen_seat(seat: Seat, *, own: bool) -> Seat:
    return Seat(**{name: getattr(seat, name) for name in (_OF_ONES_OWN_SEAT if own else _OF_EVERY_SEAT)})


def _seen_bout(bout: Bout, seat: int | None) -> Bout:
    """Remove the other seats' passes. Who passed, and in what order, would show who had nothing to throw."""
    passing = Action.PASS  # looking up a member of an enum is slow, and this runs over the whole game for every hand
    moves = tuple([move for move in bout.moves if move.action is not passing or move.seat == seat])
    return bout if len(moves) == len(bout.moves) else bout._replace(moves=moves, passed=bout.passed & {seat})


def only_passes(before: Table, after: Table) -> set[int] | None:
    """Return who passed or switched Throw in for me, if that is all that changed. Nobody else needs a redraw."""
    old, new = before.game, after.game
    if old is new:
        return _only_switches(before, after)
    if old is None or new is None or old.bout.passed >= new.bout.passed:
        return None
    unseen = {name: getattr(before, name) for name in ("game", "declined", "message_ids", "unsaved", "events")}
    if after._replace(**unseen) != before:
        return None
    if (old.bout.number, old.bout.pairs, old.bout.taken) != (new.bout.number, new.bout.pairs, new.bout.taken):
        return None
    return {user for seat in new.bout.passed - old.bout.passed if (user := after.seats[seat].user)}


def _only_switches(before: Table, after: Table) -> set[int] | None:
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=False)):
        if new.user and old.auto_throw != new.auto_throw:
            unswitched = after.with_seat(number, auto_throw=old.auto_throw)._replace(message_ids=before.message_ids)
            return {new.user} if unswitched == before else None
    return None
