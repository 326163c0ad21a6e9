"""A seat's costliest moves, each judged by what the seat could know at the time."""

from typing import NamedTuple

from bot.ai.budget import Budget
from bot.engine import Move, Record


class Verdict(NamedTuple):
    number: int  # of the move in the record, from 1
    bout: int  # from 1
    played: Move
    better: Move
    cost: float  # the added chance of being the fool, from 0 to 1, a draw counting half
    certain: bool  # the position was solved


def review(record: Record, seat: int, budget: Budget, seed: int) -> list[Verdict]:
    return []
