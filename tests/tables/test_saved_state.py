"""Every field of a table or a night is saved, under the key that earlier releases used."""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from itertools import count
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import pytest

from bot.engine import Card, Record
from bot.nights import Night, NightPhase
from bot.nights.service import saving as night_saving
from bot.storage import StoredGame, StoredNight, StoredTable
from bot.tables import Setup, Table, Venue
from bot.tables.service import saving
from tests.support.night_steps import SteppedNight
from tests.support.table_steps import SteppedTable

SEAT = "user name language level games tapped missed away left clocked deals points ready username sitting_out order"
SEAT += " side removed"
POSTING = {"posting": "channel message at serial reminders", "reminders": "user step channel message"}
TABLE_KEYS = POSTING | {
    "": "format channel parent host setup seats touched phase closing aside posting rematch_of called round step"
    " deadline overdue beat reserved_until declined votes votes_until interrupted public night gathering"
    " last_story kind",
    "seats": SEAT,
    "queue": SEAT,
    "gathering": "holds queue summoned welcome removed size",
    "holds": "user name username until order by ping",
}
NIGHT_KEYS = POSTING | {
    "": "format organiser entrants touched last_round phase closing ended_by removed called round sittings deadline"
    " hurried posting barred",
    "entrants": "user name language username games lot tapped away left removed ready",
    "sittings": "id round users final done places fool played_for void",
}


def unusual(kind, default=None, skip=(), numbers=None):
    """Return a value of this type in which no field, however deep, is at its default."""
    numbers = numbers or count(100)
    if isinstance(kind, UnionType):
        return unusual(get_args(kind)[0], default, numbers=numbers)
    if get_origin(kind) is tuple:
        return (unusual(get_args(kind)[0], numbers=numbers),)
    if kind is Card:
        return Card.parse("10d")
    if kind is bool:
        return not default
    if kind in (int, float, str):
        return kind(next(numbers) + 0.5)
    if issubclass(kind, Enum):
        return next(each for each in reversed(kind) if each is not default)
    defaults = {each.name: each.default for each in fields(kind)} if is_dataclass(kind) else kind._field_defaults
    types = {name: each for name, each in get_type_hints(kind).items() if name not in skip}
    return kind(**{name: unusual(each, defaults.get(name), numbers=numbers) for name, each in types.items()})


def unusual_table():
    return unusual(Table, skip=("game_id", "game", "outcome", "recorded", "unsaved", "events"))


def stored_table(table, state=None, game=None):
    return StoredTable(table.id, table.venue.guild, state or saving.state_of(table), game)


def unusual_night():
    """Return one that is not over, which would need results that make sense, and is not in a thread."""
    return unusual(Night)._replace(phase=NightPhase.BREAK, venue=Venue(1, 2))


def keys(value, under=""):
    """Return the keys of each object in the JSON, by the key that it is stored under."""
    value = value[0] if isinstance(value, list) else value
    if not isinstance(value, dict):
        return {}
    return {under: set(value)} | {name: found for key in value for name, found in keys(value[key], key).items()}


def test_every_field_of_a_table_survives_with_its_type():
    table = unusual_table()
    assert repr(saving.restored(stored_table(table))) == repr(table)


def test_every_field_of_a_night_survives_with_its_type():
    night = unusual_night()
    assert repr(night_saving.restored(night_saving.change_between(None, night).night)) == repr(night)


def test_no_stored_key_is_renamed_or_dropped():
    night = night_saving.change_between(None, unusual_night()).night
    for state, expected in (
        (saving.state_of(unusual_table()), TABLE_KEYS),
        (night.state, NIGHT_KEYS),
        (night.plan, {"": "setup rounds starts"}),
    ):
        found = keys(json.loads(state))
        assert {name: set(each.split()) - found[name] for name, each in expected.items()} == {
            n: set() for n in expected
        }


def test_a_seat_is_stored_without_its_defaults():
    computer = json.loads(saving.state_of(SteppedTable(1, 1).deal().table))["seats"][1]
    assert computer == {"level": "easy", "order": 1}


def test_a_table_in_play_can_be_read_first_and_given_its_game_later():
    table = SteppedTable(3).deal().table._replace(events=())
    game = StoredGame(table.game_id, table.venue.guild, Record.of(table.game), (), Setup().to_json(), ())
    bare = saving.restored_without_game(stored_table(table))
    assert bare == table._replace(game=None, game_id=None)
    assert saving.with_game(bare, game) == saving.restored(stored_table(table, game=game)) == table
    with pytest.raises(ValueError, match="does not match"):
        saving.restored(stored_table(table))


DAMAGE = [
    {"format": 2},
    {"phase": "lunch"},
    {"touched": "soon"},
    {"round": float("inf")},
    {"called": 5},
    {"posting": []},
    {"posting": {"colour": 1}},
    {"seats": [7], "entrants": [7]},
]


def damaged(text):
    state = json.loads(text)
    changed = [state | {key: value for key, value in each.items() if key in state} for each in DAMAGE]
    lacking = [{key: value for key, value in state.items() if key != lost} for lost in ("phase", "round", "touched")]
    return ["{", "[]", "null", "{}", *map(json.dumps, changed + lacking)]


def test_a_damaged_table_raises_only_the_errors_that_start_up_expects():
    table = SteppedTable(2).table
    for text in damaged(saving.state_of(table)):
        with pytest.raises((ValueError, LookupError, TypeError)):
            saving.restored(stored_table(table, text))


def test_a_damaged_night_raises_only_the_errors_that_start_up_expects():
    night = night_saving.change_between(None, SteppedNight(4).night).night
    for text in damaged(night.state):
        with pytest.raises((ValueError, LookupError, TypeError)):
            night_saving.restored(StoredNight(night.id, night.guild, night.channel, night.plan, text))
