"""All that a host chooses in House rules."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from bot.engine import FirstLead, HouseRules, Limit, Rules, Throwers, Turned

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
    Pace.QUICK: Allowance(20, 6, 15 * MINUTE),
    Pace.NORMAL: Allowance(60, 10, 30 * MINUTE),
    Pace.SLOW: Allowance(24 * HOUR, 4 * HOUR, 48 * HOUR),
}


@dataclass(frozen=True, slots=True)
class Setup:
    house: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    pace: Pace = Pace.NORMAL
    language: str = "en"
    match: bool = False
    fool_deals: bool = True  # otherwise the deal passes clockwise
    hints: bool = False  # a game with one person always has them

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
        house = HouseRules(rules, house["deck"], FirstLead(house["first_lead"]), Turned(house["turned"]))
        return Setup(**data | {"house": house, "pace": Pace(data["pace"])})


@lru_cache(maxsize=256)
def _to_json(setup: Setup) -> str:
    return json.dumps(asdict(setup), separators=(",", ":"))
