"""A table to and from its stored form. The game is stored as a record; the rest is one JSON object."""

import json
from typing import Any

from bot.ai import Level
from bot.engine import Card, Record
from bot.storage import NewGame, Player, RematchState, StoredTable, TableChange
from bot.tables.events import Closed, Dealt, Event, Finished, Opened
from bot.tables.gathering import rematch
from bot.tables.playing import readiness
from bot.tables.setup import Setup
from bot.tables.table import Clocked, Closing, Gathering, Hold, MessageIds, Phase, Place, Reminder, Seat, Table

FORMAT = 1
_PLAIN = (
    *("host", "touched", "aside", "rematch_of", "round", "step"),
    *("deadline", "overdue", "beat", "reserved_until", "votes_until"),
)
_encode = json.JSONEncoder(separators=(",", ":")).encode


def state_of(table: Table) -> str:
    return _encode(
        {name: getattr(table, name) for name in (*_PLAIN, "phase", "closing", "called", "votes", "public", "night")}
        | {
            "format": FORMAT,
            "channel": table.place.channel,
            "parent": table.place.parent,
            "setup": table.setup.to_json(),
            "seats": list(map(_unusual, table.seats)),
            "gathering": _gathering_state(table.gathering),
            "posting": table.posting._asdict() | {"reminders": [each._asdict() for each in table.posting.reminders]},
            "interrupted": table.interrupted,
            "declined": [str(card) for card in table.declined],
        }
    )


def change_between(before: Table | None, after: Table) -> TableChange:
    """What to store for the events that `after` has gained. With no `before`, the whole table is new to storage."""
    events = after.events
    if before is not None and events[: len(before.events)] == before.events:
        events = events[len(before.events) :]
    dealt_at = next((event.at for event in reversed(events) if isinstance(event, Dealt)), None)
    finished = any(isinstance(event, Finished) for event in events)
    players = tuple(
        Player(user=seat.user, name=seat.name, level=seat.level, username=seat.username) for seat in after.dealt_in
    )
    new_game = None
    if after.game is not None and (before is None or dealt_at is not None):
        new_game = NewGame(
            record=Record(after.game.rules, after.game.deal),
            players=players,
            setup=after.setup.to_json(),
            match=after.id,
            at=after.touched if dealt_at is None else dealt_at,
        )
    return TableChange(
        table=after.id,
        guild=after.place.guild,
        state=state_of(after),
        game=after.game_id,
        new_game=new_game,
        moves=after.unsaved,
        outcome=after.outcome if before is None or finished else None,
        players=players,
        company=_company(after, events),
        channel=after.place.channel,
        dequeued=_taken_in(after) if before is None and after.public else (),
    )


def restored(stored: StoredTable) -> Table:
    """Raises ValueError, LookupError or TypeError for one that cannot be read."""
    state, game = json.loads(stored.state), stored.game
    if state["format"] != FORMAT:
        raise ValueError(f"its format is {state['format']!r}, not {FORMAT}")
    posting = state["posting"]
    table = Table(
        id=stored.id,
        place=Place(guild=stored.guild, channel=state["channel"], parent=state["parent"]),
        setup=Setup.from_json(state["setup"]),
        seats=tuple(map(_seat, state["seats"])),
        phase=Phase(state["phase"]),
        closing=Closing(state["closing"]) if state["closing"] else None,
        posting=MessageIds(**posting | {"reminders": tuple(Reminder(**each) for each in posting["reminders"])}),
        called=tuple(state["called"]),
        votes=tuple(state["votes"]),
        gathering=_gathering(state.get("gathering", {})),
        interrupted=state.get("interrupted"),
        night=state.get("night"),
        public=state.get("public", True),
        declined=tuple(map(Card.parse, state["declined"])),
        **{name: state[name] for name in _PLAIN},
    )
    if game is not None:
        table = table._replace(game_id=game.id, game=game.record.replay(), outcome=game.outcome, recorded=game.recorded)
    if table.phase is Phase.PLAYING and (
        table.game is None or table.game.over or len(table.game.hands) != len(table.dealt_in)
    ):
        raise ValueError("its game does not match it")
    if "public" not in state and table.phase is Phase.BETWEEN and table.deadline and readiness.too_few(table):
        # The release that stored this set a short wait for the next deal, which must not forfeit the match.
        table = table._replace(deadline=table.touched + readiness.wait(table))
    return table


def _company(table: Table, events: tuple[Event, ...]) -> RematchState | None:
    """An open rematch has taken the last game's queue, and gives back what is left if it closes without a deal."""
    if not table.public or not any(isinstance(each, Opened | Finished | Closed) for each in events):
        return None
    closed = table.phase is Phase.CLOSED
    if game := table.game_id or table.rematch_of:
        return rematch.handed_on(table, game, with_queue=closed)
    if closed and table.gathering.queue:  # with no game there is no rematch, so only the queue is kept
        return RematchState(table.id, table.touched, queue=rematch.waiting(table))
    return None


def _taken_in(table: Table) -> tuple[int, ...]:
    return tuple(seat.user for seat in (*table.seats, *table.gathering.queue) if seat.user)


def _unusual(value: Seat | Gathering) -> dict[str, Any]:
    return {name: each for name, each in value._asdict().items() if each != value._field_defaults[name]}


def _gathering_state(gathering: Gathering) -> dict[str, Any]:
    if gathering == Gathering():
        return {}
    holds, queue = [hold._asdict() for hold in gathering.holds], list(map(_unusual, gathering.queue))
    return _unusual(gathering) | {"holds": holds, "queue": queue}


def _gathering(data: dict[str, Any]) -> Gathering:
    return Gathering(
        holds=tuple(Hold(**each) for each in data.get("holds", ())),
        queue=tuple(map(_seat, data.get("queue", ()))),
        summoned=tuple(data.get("summoned", ())),
        welcome=tuple(data.get("welcome", ())),
        removed=tuple(data.get("removed", ())),
        size=data.get("size", 0),
    )


def _seat(data: dict[str, Any]) -> Seat:
    seat = Seat(**data)
    return seat._replace(
        level=Level(seat.level) if seat.level else None, clocked=Clocked(seat.clocked) if seat.clocked else None
    )
