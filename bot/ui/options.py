"""The options in House rules: each one's values, and how to read it from a setup and write it back."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any, NamedTuple

from bot.engine import DECK_SIZES, PRESETS, HouseRules, Limit, Throwers
from bot.engine.rules import FirstLead, Redeal, Turned
from bot.tables import Pace, Setup
from bot.ui.translator import languages

_SWITCH = {"off": False, "on": True}
FIRST_PAGE, SECOND_PAGE = "main", "game"
_BEGINNER = PRESETS["night-one"]


class Option(NamedTuple):
    """One house rule. Its text is the message `option-NAME`, and each value's is `option-NAME-VALUE`."""

    name: str
    path: str  # dotted attributes, from the setup
    values: Mapping[str, object]
    applies: Callable[[Setup], bool] = lambda setup: True  # otherwise it would do nothing, and is not offered

    def chosen(self, setup: Setup) -> str | None:
        current = self._read(setup)
        return next((name for name, value in self.values.items() if value == current), None)

    def set(self, setup: Setup, name: str) -> Setup:
        """Return the setup with this value. An option that no longer applies is reset, so nothing hidden stays on."""
        setup = self._write(setup, self.values[name])
        for option in (each for page in pages().values() for each in page if not each.applies(setup)):
            setup = option._write(setup, option._read(Setup()))
        return setup

    def _read(self, setup: Setup) -> object:
        return attrgetter(self.path)(setup)

    def _write(self, setup: Setup, value: Any) -> Setup:
        changed: Setup = _replaced(setup, self.path, value)
        return changed


class _Preset(Option):
    """The preset option. It keeps the deck and the next lead, and only Classic and Teams switch teams on or off.

    Beginner also turns on hints, the relaxed pace and practice, and another preset undoes that. A slow game stays slow.
    """

    def _read(self, setup: Setup) -> HouseRules | None:
        house = replace(setup.house, deck=None, against_fool=False)
        house = house if house in PRESETS.values() else replace(house, rules=replace(house.rules, teams=False))
        return house if (house == _BEGINNER) == setup.practice else None

    def _write(self, setup: Setup, value: HouseRules) -> Setup:
        house, rules = setup.house, value.rules
        if value == _BEGINNER:
            setup = replace(
                setup, practice=True, hints=True, pace=Pace.SLOW if setup.pace is Pace.SLOW else Pace.RELAXED
            )
        elif setup.practice:
            pace = Pace.NORMAL if setup.pace is Pace.RELAXED else setup.pace
            setup = replace(setup, practice=False, hints=False, pace=pace)
        if value not in (PRESETS["classic"], PRESETS["teams"]):
            rules = replace(rules, teams=house.rules.teams)
        return replace(setup, house=replace(value, rules=rules, deck=house.deck, against_fool=house.against_fool))


class _NextLead(Option):
    def _read(self, setup: Setup) -> tuple[bool, bool]:
        return setup.fool_deals, setup.house.against_fool

    def _write(self, setup: Setup, value: tuple[bool, bool]) -> Setup:
        fool_deals, against_fool = value
        return replace(setup, fool_deals=fool_deals, house=replace(setup.house, against_fool=against_fool))


def _replaced(parent: Any, path: str, value: object) -> Any:
    first, _, rest = path.partition(".")
    return replace(parent, **{first: _replaced(getattr(parent, first), rest, value) if rest else value})


def _rule(attribute: str, values: Mapping[str, object]) -> Option:
    return Option(attribute.replace("_", "-"), f"house.rules.{attribute}", values)


def _transfers(setup: Setup) -> bool:
    return setup.house.rules.transfer


PRESET: Option = _Preset("preset", "house", PRESETS)
DECK = Option("deck", "house.deck", {"auto": None} | {str(size): size for size in DECK_SIZES})
PACE = Option("pace", "pace", {str(each): each for each in Pace})
TEAMS = _rule("teams", _SWITCH)
ADMISSION = Option("invited-only", "invited_only", _SWITCH)  # for one lobby, so it is on no page
FOOL_LEAVES = Option("fool-leaves", "fool_leaves", _SWITCH, applies=lambda setup: not setup.match)
NEXT_LEAD = _NextLead("dealer", "", {"fool": (True, False), "against": (True, True), "clockwise": (False, False)})
HINTS = Option("hints", "hints", _SWITCH)
_TRANSFERS = (
    _rule("transfer", _SWITCH),
    _rule("show_trump", _SWITCH)._replace(applies=_transfers),
    _rule("first_transfer", _SWITCH)._replace(applies=_transfers),
)
_THROWING = (
    _rule("throwers", {str(each): each for each in Throwers}),
    _rule("limit", {str(each): each for each in Limit}),
    _rule("throw_after_take", _SWITCH),
    _rule("one_at_a_time", _SWITCH),
)
RULES = (*_TRANSFERS, *_THROWING)
DEALING = (
    Option("turned", "house.turned", {str(each): each for each in Turned}),
    _rule("trump_swap", _SWITCH)._replace(applies=lambda setup: setup.house.turned is not Turned.LOWEST),
    Option("redeal", "house.redeal", {str(each): each for each in Redeal}),
    Option("first-lead", "house.first_lead", {str(each): each for each in FirstLead}),
)


def pages() -> dict[str, tuple[Option, ...]]:
    return {
        FIRST_PAGE: (PRESET, PACE),
        SECOND_PAGE: (TEAMS, Option("length", "match", {"single": False, "match": True})),
        "transfers": _TRANSFERS,
        "rules": _THROWING,
        "deal": (DECK, *DEALING),
        "table": (
            NEXT_LEAD,
            FOOL_LEAVES,
            HINTS,
            Option("language", "language", {name: name for name in languages()}),
        ),
    }


def differences(before: Setup, after: Setup) -> list[Option]:
    """Return the options whose value differs, apart from the preset."""
    listed = (option for page in pages().values() for option in page if option is not PRESET)
    return [option for option in listed if option.chosen(before) != option.chosen(after)]


def side_effects(option: Option, before: Setup, after: Setup) -> list[Option]:
    """Return the other options that changed with this one. The rules that two presets differ in go unsaid."""
    changed = [each for each in differences(before, after) if each.name != option.name]
    if option is PRESET and PRESET.chosen(before):
        return [each for each in changed if each in (PACE, HINTS) or (each is TEAMS and before.house.rules.teams)]
    return changed


def find(name: str) -> tuple[str, Option]:
    """Return the page that an option is on, and the option."""
    return {option.name: (page, option) for page, listed in pages().items() for option in listed}[name]
