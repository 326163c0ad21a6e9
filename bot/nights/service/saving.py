"""Converts a night to and from its stored form, which is one JSON object for its state and another for its plan."""

import json
from typing import Any

from bot.nights import standings
from bot.nights.night import Night, NightGame, NightPhase, Plan
from bot.runtime.saved_state import Codec, decode, encode
from bot.storage import NightChange, StoredNight
from bot.storage.nights import CountedGame
from bot.tables import Venue

FORMAT = 1
NOT_IN_JSON = ("id", "venue", "plan")  # each has columns of its own
_FIRST_RELEASE_KEYS = {"phase", "closing", "ended_by", "called", "round", "sittings", "deadline", "hurried", "posting"}
_NIGHT, _PLAN = Codec(Night, left_out=NOT_IN_JSON, required=_FIRST_RELEASE_KEYS), Codec(Plan)


def change_between(before: Night | None, after: Night) -> NightChange:
    """Return what to store for `after`. Only the games that `before` lacks are new to storage."""
    plan, state = encode(_PLAN.write(after.plan)), encode({"format": FORMAT} | _NIGHT.write(after))
    known = {game.id for game in before.games} if before else set()
    champion, fool = (None, None) if after.plan.setup.practice else standings.titles(after)
    return NightChange(
        StoredNight(after.id, after.venue.guild, after.venue.channel, plan, state),
        people=tuple(entrant.user for entrant in after.entrants),
        new_games=tuple((s.id, None if s.final else s.round) for s in after.games if s.id not in known),
        ended=after.touched if after.phase is NightPhase.OVER else None,
        champion=champion,
        fool=fool,
        counted=counted(after) if after.phase is NightPhase.OVER else (),
    )


def counted(night: Night) -> tuple[CountedGame, ...]:
    """Return what must outlast the night for its titles to be worked out again. It goes by seat, and names nobody."""
    entrants = {entrant.user: entrant for entrant in night.entrants}

    def notes(game: NightGame, user: int) -> dict[str, Any]:
        return {"lot": entrants[user].lot, "left": entrants[user].left, "played_for": user in game.played_for}

    return tuple(CountedGame(s.id, s.void, encode([notes(s, user) for user in s.users])) for s in night.games)


def plan_of(stored: StoredNight) -> Plan:
    return _PLAN.read(json.loads(stored.plan))


def restored(stored: StoredNight) -> Night:
    """Read a night back. Raises ValueError, LookupError or TypeError if it is damaged."""
    state = decode(stored.state or "", FORMAT)
    # An earlier release marked a removal only in the night's own list.
    state["entrants"] = [{"removed": each["user"] in state["removed"]} | each for each in state["entrants"]]
    return _NIGHT.read(state, id=stored.id, venue=Venue(stored.guild, stored.channel), plan=plan_of(stored))
