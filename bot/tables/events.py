"""The events that say what a step did to a table. Who has passed is secret, so no event reaches a screen."""

from dataclasses import dataclass

from bot.engine import Move
from bot.storage import Author, Outcome


@dataclass(frozen=True, slots=True)
class Opened:
    """The table was created."""


@dataclass(frozen=True, slots=True)
class Dealt:
    """A game was dealt."""

    at: float


@dataclass(frozen=True, slots=True)
class Moved:
    """A move was made."""

    move: Move
    author: Author


@dataclass(frozen=True, slots=True)
class Finished:
    """A game is over, whether it was played out, conceded or called off."""

    game_id: int
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Closed:
    """The table closed."""


Event = Opened | Dealt | Moved | Finished | Closed
