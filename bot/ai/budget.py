"""How long a search may think."""

from time import perf_counter
from typing import NamedTuple


class Budget(NamedTuple):
    """A limit on one search, in seconds or in playouts."""

    seconds: float = 0.25
    # Work in place of the time, so that a seed always gives the same move. The unit is one playout at two seats:
    # a playout at six seats counts as three, and the solver's nodes count for about the time that they take.
    playouts: int | None = None


class BudgetMeter:
    """Tracks how much of a budget a search has used."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._started = perf_counter()
        self.spent = 0.0  # in playouts

    def used_up(self, share: float = 1) -> bool:
        """Say whether this share of the budget is gone."""
        if self._budget.playouts is None:
            return perf_counter() - self._started >= share * self._budget.seconds
        return self.spent >= share * self._budget.playouts
