"""What a step did to a table. No event holds a hidden card, but who has passed is secret, so none reaches a screen."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.engine import Move
from bot.storage import Author, Outcome

if TYPE_CHECKING:
    from bot.tables.table import Closing


@dataclass(frozen=True, slots=True)
class Opened:
    pass


@dataclass(frozen=True, slots=True)
class Dealt:
    game_id: int
    round: int
    at: float


@dataclass(frozen=True, slots=True)
class Moved:
    move: Move
    author: Author


@dataclass(frozen=True, slots=True)
class BoutEnded:
    number: int
    taken: bool


@dataclass(frozen=True, slots=True)
class Finished:
    """A game is over, whether it was played out, conceded or called off."""

    game_id: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Closed:
    why: Closing | None  # None when it closed for a result


Event = Opened | Dealt | Moved | BoutEnded | Finished | Closed
