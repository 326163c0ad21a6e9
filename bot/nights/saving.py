"""A night to and from its stored form, which is one JSON object and another for its plan."""

import json

from bot.nights import standings
from bot.nights.night import Entrant, Night, NightClosing, NightPhase, Plan, Sitting
from bot.storage import NightChange, StoredNight
from bot.tables import Place, Posting, Reminder, Setup

FORMAT = 1
_PLAIN = ("organiser", "touched", "last_round", "ended_by", "round", "deadline", "hurried")
_encode = json.JSONEncoder(separators=(",", ":")).encode


def change_between(before: Night | None, after: Night) -> NightChange:
    state = {name: getattr(after, name) for name in (*_PLAIN, "phase", "closing", "removed", "called")} | {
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
    )


def plan_of(stored: StoredNight) -> Plan:
    plan = json.loads(stored.plan)
    return Plan(**plan | {"setup": Setup.from_json(plan["setup"])})


def restored(stored: StoredNight) -> Night:
    """Raises ValueError, LookupError or TypeError for one that cannot be read."""
    state = json.loads(stored.state or "")
    if state["format"] != FORMAT:
        raise ValueError(f"its format is {state['format']!r}, not {FORMAT}")
    posting = state["posting"]
    return Night(
        id=stored.id,
        place=Place(stored.guild, stored.channel),
        plan=plan_of(stored),
        entrants=tuple(Entrant(**each) for each in state["entrants"]),
        phase=NightPhase(state["phase"]),
        closing=NightClosing(state["closing"]) if state["closing"] else None,
        removed=tuple(state["removed"]),
        called=tuple(state["called"]),
        sittings=tuple(
            Sitting(**each | {"users": tuple(each["users"]), "places": tuple(map(tuple, each["places"]))})
            for each in state["sittings"]
        ),
        posting=Posting(**posting | {"reminders": tuple(Reminder(**each) for each in posting["reminders"])}),
        **{name: state[name] for name in _PLAIN},
    )
