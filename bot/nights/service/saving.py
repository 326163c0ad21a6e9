"""A night to and from its stored form, which is one JSON object and another for its plan."""

import json
from typing import Any

from bot.nights import standings
from bot.nights.night import Entrant, Night, NightClosing, NightPhase, Plan, Sitting
from bot.storage import NightChange, StoredNight
from bot.storage.nights import Counted
from bot.tables import MessageIds, Place, Reminder, Setup

FORMAT = 1
_PLAIN = ("organiser", "touched", "last_round", "ended_by", "round", "deadline", "hurried")
_encode = json.JSONEncoder(separators=(",", ":")).encode


def change_between(before: Night | None, after: Night) -> NightChange:
    state = {name: getattr(after, name) for name in (*_PLAIN, "phase", "closing", "removed", "barred", "called")} | {
        "format": FORMAT,
        "entrants": [each._asdict() for each in after.entrants],
        "sittings": [each._asdict() for each in after.sittings],
        "posting": after.posting._asdict() | {"reminders": [each._asdict() for each in after.posting.reminders]},
    }
    plan = after.plan._asdict() | {"setup": after.plan.setup.to_json()}
    known = {sitting.id for sitting in before.sittings} if before else set()
    champion, fool = standings.titles(after)
    return NightChange(
        StoredNight(after.id, after.place.guild, after.place.channel, _encode(plan), _encode(state)),
        people=tuple(entrant.user for entrant in after.entrants),
        new_games=tuple((s.id, None if s.final else s.round) for s in after.sittings if s.id not in known),
        ended=after.touched if after.phase is NightPhase.OVER else None,
        champion=champion,
        fool=fool,
        counted=counted(after) if after.phase is NightPhase.OVER else (),
    )


def counted(night: Night) -> tuple[Counted, ...]:
    """What must outlast the night for its titles to be worked out again. It goes by seat, and so names nobody."""
    entrants = {entrant.user: entrant for entrant in night.entrants}

    def notes(sitting: Sitting, user: int) -> dict[str, Any]:
        return {"lot": entrants[user].lot, "left": entrants[user].left, "played_for": user in sitting.played_for}

    return tuple(Counted(s.id, s.void, _encode([notes(s, user) for user in s.users])) for s in night.sittings)


def plan_of(stored: StoredNight) -> Plan:
    plan = json.loads(stored.plan)
    return Plan(**plan | {"setup": Setup.from_json(plan["setup"])})


def restored(stored: StoredNight) -> Night:
    """Raises ValueError, LookupError or TypeError for one that cannot be read."""
    state = json.loads(stored.state or "")
    if state["format"] != FORMAT:
        raise ValueError(f"its format is {state['format']!r}, not {FORMAT}")
    posting, removed = state["posting"], tuple(state["removed"])
    return Night(
        id=stored.id,
        place=Place(stored.guild, stored.channel),
        plan=plan_of(stored),
        entrants=tuple(Entrant(**{"removed": each["user"] in removed} | each) for each in state["entrants"]),
        phase=NightPhase(state["phase"]),
        closing=NightClosing(state["closing"]) if state["closing"] else None,
        removed=removed,
        barred=tuple(state.get("barred", ())),
        called=tuple(state["called"]),
        sittings=tuple(map(_sitting, state["sittings"])),
        posting=MessageIds(**posting | {"reminders": tuple(Reminder(**each) for each in posting["reminders"])}),
        **{name: state[name] for name in _PLAIN},
    )


def _sitting(data: dict[str, Any]) -> Sitting:
    sitting = Sitting(**data)
    places = tuple(map(tuple, sitting.places))
    return sitting._replace(users=tuple(sitting.users), places=places, played_for=tuple(sitting.played_for))
