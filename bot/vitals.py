"""A running bot's figures, for whoever watches it."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Vitals:
    tables: int
    moves: int
    backlog: int  # requests waiting for a turn under Discord's global limit
    refusals: Mapping[int, int]  # by HTTP status
    search_fallbacks: int
