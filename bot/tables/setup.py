"""The options that a host chooses in House rules."""

from __future__ import annotations

import json
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from bot.engine import HouseRules
from bot.runtime import saved_state

MINUTE, HOUR = 60, 3600


class TimeLimits(NamedTuple):
    """The time that a pace allows, in seconds."""

    turn: int
    window: int
    idle: int


class Pace(StrEnum):
    """How fast a table's clocks run."""

    QUICK = "quick"
    NORMAL = "normal"
    RELAXED = "relaxed"
    SLOW = "slow"

    @property
    def allows(self) -> TimeLimits:
        return _TIME_LIMITS[self]


_TIME_LIMITS = {
    Pace.QUICK: TimeLimits(turn=20, window=6, idle=15 * MINUTE),
    Pace.NORMAL: TimeLimits(turn=60, window=10, idle=30 * MINUTE),
    Pace.RELAXED: TimeLimits(turn=3 * MINUTE, window=30, idle=30 * MINUTE),
    Pace.SLOW: TimeLimits(turn=24 * HOUR, window=12 * HOUR, idle=48 * HOUR),
}


@dataclass(frozen=True, slots=True)
class Setup:
    """A table's rules, pace, language and other options."""

    house: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)
    pace: Pace = Pace.NORMAL
    language: str = "en"
    match: bool = False
    fool_deals: bool = True  # otherwise the deal passes clockwise
    hints: bool = False  # a game with one person has hints regardless
    invited_only: bool = False
    fool_leaves: bool = False  # the fool gives up their seat in the rematch, if someone is waiting
    practice: bool = False  # its games stay off the boards, as the Beginner preset's do

    def __post_init__(self) -> None:
        # When the deal passes clockwise the dealer is not the fool, so there is nobody to lead against.
        if self.house.against_fool and not self.fool_deals:
            object.__setattr__(self, "house", replace(self.house, against_fool=False))

    @property
    def usual_pace(self) -> Pace:
        """Return the pace to use where the slow one cannot be."""
        return Pace.RELAXED if self.practice else Pace.NORMAL

    @lru_cache(maxsize=256)  # noqa: B019 (equal setups share an entry)
    def to_json(self) -> str:
        return saved_state.encode(_SETUP.write(self))

    @staticmethod
    @lru_cache(maxsize=256)
    def from_json(text: str | None) -> Setup:
        """Read a stored setup. None, from a server that has set no defaults, gives the standard one."""
        return Setup() if text is None else _SETUP.read(json.loads(text))


_SETUP = saved_state.Codec(Setup, required={"house", "pace"})
saved_state.save_as_text(Setup, Setup.to_json, Setup.from_json)
