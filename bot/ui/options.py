"""The options in House rules: each one's values, and how to read it from a setup and write it back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from bot.engine import DECK_SIZES, PRESETS, FirstLead, Limit, Throwers, Turned
from bot.tables import Pace, Setup
from bot.ui.words import languages

_SWITCH = {"off": False, "on": True}


class Option(NamedTuple):
    """Worded as `option-NAME`, and each of its values as `option-NAME-VALUE` with a `.meaning`."""

    name: str
    path: tuple[str, ...]  # of attributes, from the setup
    values: Mapping[str, object]

    def chosen(self, setup: Setup) -> str | None:
        current: Any = setup
        for attribute in self.path:
            current = getattr(current, attribute)
        if self.name == "preset":
            current = replace(current, deck=None)
        return next((name for name, value in self.values.items() if value == current), None)

    def set(self, setup: Setup, name: str) -> Setup:
        value: Any = self.values[name]
        changed: Setup = _replaced(
            setup, self.path, replace(value, deck=setup.house.deck) if self.name == "preset" else value
        )
        return changed


def _replaced(parent: Any, path: tuple[str, ...], value: object) -> Any:
    first, *rest = path
    return replace(parent, **{first: _replaced(getattr(parent, first), tuple(rest), value) if rest else value})


def _rule(attribute: str, values: Mapping[str, object]) -> Option:
    return Option(attribute.replace("_", "-"), ("house", "rules", attribute), values)


PRESET = Option("preset", ("house",), {name: house for name, house in PRESETS.items() if not house.rules.teams})
DECK = Option("deck", ("house", "deck"), {"auto": None} | {str(size): size for size in DECK_SIZES})
PACE = Option("pace", ("pace",), {str(each): each for each in Pace})
RULES = (
    _rule("transfer", _SWITCH),
    _rule("throwers", {str(each): each for each in Throwers}),
    _rule("limit", {str(each): each for each in Limit}),
    _rule("throw_after_take", _SWITCH),
    _rule("one_at_a_time", _SWITCH),
)
DEALING = (
    Option("first-lead", ("house", "first_lead"), {str(each): each for each in FirstLead}),
    Option("turned", ("house", "turned"), {str(each): each for each in Turned}),
)


def pages() -> dict[str, tuple[Option, ...]]:
    return {
        "rules": (PRESET, *RULES),
        "deal": (DECK, *DEALING, Option("dealer", ("fool_deals",), {"fool": True, "clockwise": False})),
        "table": (
            PACE,
            Option("length", ("match",), {"single": False, "match": True}),
            Option("hints", ("hints",), _SWITCH),
            Option("language", ("language",), {name: name for name in languages()}),
        ),
    }


def find(name: str) -> tuple[str, Option]:
    """An option, and the page that it is on."""
    return {option.name: (page, option) for page, listed in pages().items() for option in listed}[name]
