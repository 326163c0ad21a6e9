"""All that a host chooses in House rules."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from bot.engine import FirstLead, HouseRules, Limit, Redeal, Rules, Throwers, Turned

MINUTE, HOUR = 60, 3600


class Allowance(NamedTuple):
    """Seconds."""

    turn: int
    window: int
    idle: int


class Pace(StrEnum):
    QUICK = "quick"
    NORMAL = "normal"
    SLOW = "slow"

    @property
    def allows(self) -> Allowance:
        return _ALLOWANCES[self]


_ALLOWANCES = {
    Pace.QUICK: Allowance(turn=20, window=6, idle=15 * MINUTE),
    Pace.NORMAL: Allowance(turn=60, window=10, idle=30 * MINUTE),
    Pace.SLOW: Allowance(turn=24 * HOUR, window=4 * HOUR, idle=48 * HOUR),
}


@dataclass(frozen=True, slots=True)
class Setup:
    house: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    pace: Pace = Pace.NORMAL
    language: str = "en"
    match: bool = False
    fool_deals: bool = True  # otherwise the deal passes clockwise
    hints: bool = False  # a game with one person always has them
    invited_only: bool = False
    fool_leaves: bool = False  # gives up their seat in the rematch, if someone is waiting

    def __post_init__(self) -> None:
        # When the deal passes clockwise the dealer is not the fool, so there is nobody to lead against.
        if self.house.against_fool and not self.fool_deals:
            object.__setattr__(self, "house", replace(self.house, against_fool=False))

    def to_json(self) -> str:
        return _to_json(self)

    @staticmethod
    @lru_cache(maxsize=256)
    def from_json(text: str | None) -> Setup:
        """None, as from a server that has set no defaults, is the standard setup."""
        if text is None:
            return Setup()
        data = json.loads(text)
        house = data["house"]
        rules = house["rules"]
        rules = Rules(**rules | {"throwers": Throwers(rules["throwers"]), "limit": Limit(rules["limit"])})
        kinds = {"first_lead": FirstLead, "turned": Turned, "redeal": Redeal}
        choices = {name: kind(house[name]) for name, kind in kinds.items() if name in house}
        house = HouseRules(**house | choices | {"rules": rules})
        return Setup(**data | {"house": house, "pace": Pace(data["pace"])})


@lru_cache(maxsize=256)
def _to_json(setup: Setup) -> str:
    return json.dumps(asdict(setup), separators=(",", ":"))
