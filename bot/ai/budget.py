"""How long a search may think."""

from typing import NamedTuple


class Budget(NamedTuple):
    seconds: float = 0.25
    playouts: int | None = None  # a count in place of the time, so that a seed always gives the same move
