"""Converts a table to and from its stored form. The game is stored as a record, and the rest as one JSON object."""

from bot.engine import Card, Record, view_of
from bot.runtime import saved_state
from bot.storage import NewGame, Player, RematchState, StoredGame, StoredTable, TableChange
from bot.stories import Story, from_play
from bot.tables import ladder
from bot.tables.events import Closed, Dealt, Event, Finished, Opened
from bot.tables.gathering import rematch
from bot.tables.playing import readiness
from bot.tables.setup import Pace, Setup
from bot.tables.table import Phase, PlaceKind, Seat, Table, Venue

FORMAT = 1
# The table's row holds the first two, and the game's rows the next four. The last two last only for one step.
NOT_IN_JSON = ("id", "venue", "game_id", "game", "outcome", "recorded", "unsaved", "events")
_FIRST_RELEASE_KEYS = {
    *("phase", "closing", "posting", "called", "votes", "declined", "aside", "rematch_of", "round", "step"),
    *("deadline", "overdue", "beat", "reserved_until", "votes_until"),
}
saved_state.save_as_text(Card, str, Card.parse)
_TABLE = saved_state.Codec(Table, left_out=NOT_IN_JSON, required=_FIRST_RELEASE_KEYS)


def state_of(table: Table) -> str:
    """Return the table's JSON."""
    state: dict[str, object] = {"format": FORMAT, "channel": table.venue.channel, "parent": table.venue.parent}
    if not table.venue.has_bot:
        state["kind"] = table.venue.kind
    return saved_state.encode(state | _TABLE.write(table))


def change_between(before: Table | None, after: Table) -> TableChange:
    """Return what to store for the events that `after` has gained, or for the whole table if there is no `before`."""
    events = after.events
    if before is not None and events[: len(before.events)] == before.events:
        events = events[len(before.events) :]
    dealt_at = next((event.at for event in reversed(events) if isinstance(event, Dealt)), None)
    finished = any(isinstance(event, Finished) for event in events)
    players = tuple(
        Player(user=seat.user, name=seat.name, level=seat.level, username=seat.username) for seat in after.dealt_in
    )
    here = tuple(seat.user for seat in (*after.seats, *after.guest_list.queue) if seat.user)
    new_game = None
    if after.game is not None and (before is None or dealt_at is not None):
        new_game = NewGame(
            record=Record(after.game.rules, after.game.deal),
            players=players,
            setup=after.setup.to_json(),
            match=after.id,
            at=after.touched if dealt_at is None else dealt_at,
            follows=(before and before.game_id) or after.rematch_of,
        )
    return TableChange(
        table=after.id,
        guild=after.venue.guild,
        state=state_of(after),
        game=after.game_id,
        new_game=new_game,
        moves=after.unsaved,
        outcome=after.outcome if before is None or finished else None,
        players=players,
        stories=_stories(after) if before is None or finished else (),
        last_story=after.last_story,
        ladder=ladder.finished(after) if finished else None,
        practice=after.setup.practice,
        rematch_state=_rematch_state(after, events),
        channel=after.venue.channel,
        dequeued=here if before is None and after.public else (),
        without_bot_at=after.touched if not after.venue.has_bot and (before is None or new_game or finished) else None,
    )


def restored(stored: StoredTable) -> Table:
    """Read a table back with its game. Raises ValueError, LookupError or TypeError if it is damaged."""
    return with_game(restored_without_game(stored), stored.game)


def restored_without_game(stored: StoredTable) -> Table:
    """Read a table back from its JSON alone. No step may run on it until `with_game` has completed it."""
    state = saved_state.decode(stored.state, FORMAT)
    venue = Venue(
        stored.guild, state.pop("channel"), state.pop("parent"), PlaceKind(state.pop("kind", PlaceKind.SERVER))
    )
    table = _TABLE.read(state, id=stored.id, venue=venue)
    if "public" not in state and table.phase is Phase.BETWEEN and table.deadline and readiness.too_few(table):
        # The release that stored this set a short wait for the next deal, which must not forfeit the match.
        table = table._replace(deadline=table.touched + readiness.wait(table))
    if table.phase is Phase.PLAYING and table.deadline and table.setup.pace is Pace.SLOW:
        # Earlier releases allowed less time to throw in than a hand now says.
        table = table._replace(deadline=max(table.deadline, table.touched + Pace.SLOW.allows.window))
    return table


def of_finished_game(game: StoredGame, venue: Venue) -> Table:
    """Rebuild as much of a retired table as its result needs. The game must be one that had only people."""
    seats = tuple(Seat(each.user, each.name, username=each.username) for each in game.players)
    table = Table(game.id, venue, None, Setup.from_json(game.setup), seats, touched=0, phase=Phase.CLOSED, round=1)
    return with_game(table, game)


def with_game(table: Table, game: StoredGame | None) -> Table:
    """Replay a table's latest game into it. Raises ValueError if a table in play lacks its game, or has a wrong one."""
    if game is not None:
        table = table._replace(game_id=game.id, game=game.record.replay(), outcome=game.outcome, recorded=game.recorded)
    if table.phase is Phase.PLAYING and (
        table.game is None or table.game.over or len(table.game.hands) != len(table.dealt_in)
    ):
        raise ValueError("its game does not match it")
    return table


def _stories(table: Table) -> tuple[Story, ...]:
    if table.game is None or table.outcome is None or table.outcome.result is None:
        return ()
    computers = [number for number, seat in enumerate(table.dealt_in) if seat.level]
    away = [number for number, seat in enumerate(table.dealt_in) if seat.away]
    return tuple(from_play(view_of(table.game, None), table.outcome.result, computers, away))


def _rematch_state(table: Table, events: tuple[Event, ...]) -> RematchState | None:
    """Return what the channel's next table takes over from this one, if these events changed it.

    An open rematch has taken the last game's queue, and gives back what is left if it closes without a deal.
    """
    if not table.public or not any(isinstance(each, Opened | Finished | Closed) for each in events):
        return None
    queue = rematch.waiting(table) if table.phase is Phase.CLOSED else ()
    if game := table.game_id or table.rematch_of:
        return RematchState(game, table.touched, table.host, queue, table.guest_list.removed)
    # With no game there is no rematch, so only the queue is kept.
    return RematchState(table.id, table.touched, queue=queue) if queue else None
