"""Measuring what a move cost while cards were hidden, by playing it and the other moves out on the same deals."""

from collections.abc import Sequence
from itertools import islice
from math import factorial, prod, sqrt
from random import Random

from bot.ai.budget import BudgetMeter
from bot.ai.search.beliefs import Beliefs, deals
from bot.ai.search.playout import FOOL, SAFE, play_out
from bot.ai.search.position import Position
from bot.ai.search.sampling import DOUBT
from bot.engine import Move, View

LEAST_COST = 0.06  # of a move that is worth a mark
BATCH = 16  # deals between two checks of a comparison
BEHIND = 2.0  # standard errors behind the best rival, or below LEAST_COST, at which a rival drops out
NEAR = 0.02  # a cost so near to LEAST_COST may fall on either side, and must not draw all the work
FAR = 0.08  # a cost further above LEAST_COST is measured as long as this one, since the reader is told its size
SETTLED = 4.0  # standard errors between a cost and LEAST_COST at which a comparison is over


class Comparison:
    """Compares the move that was played with its rivals. A cost is an added chance of being the fool, from -1 to 1."""

    def __init__(self, view: View, played: Move, rivals: Sequence[Move], rng: Random) -> None:
        self.count = 0  # of deals
        self._position = position = Position.of(view)
        beliefs = Beliefs(view, position)
        self._simple, self._deals = beliefs.simple(), deals(beliefs, position, rng)
        self._played = position.after(played)
        self._afters = {move: position.after(move) for move in rivals}
        # For each rival, the sum of its gains over the played move, and of their squares.
        self._gains, self._squares = dict.fromkeys(rivals, 0), dict.fromkeys(rivals, 0)
        hidden = [count - known.bit_count() for count, known in zip(position.counts, position.hands, strict=True)]
        self._possible = factorial((position.unseen & ~position.to_swap).bit_count()) // prod(map(factorial, hidden))
        # Work follows the time taken. Its unit is a playout of a whole game of 36 cards at two seats.
        cards = sum(position.counts) + position.stock
        self._playout_work = (cards + 4) / 40 * (position.playing.bit_count() + 2) / 4
        self._deal_work = (sum(hidden) + 4) / 40

    @property
    def better(self) -> Move:
        return max(self._gains, key=self._gains.__getitem__)

    @property
    def cost(self) -> float:
        return self._gain(self.better)

    @property
    def margin(self) -> float:
        """Return the cost in standard errors. Few deals are possible late on, and repeating one is no new evidence."""
        squares = self._squares[self.better]
        return self._gains[self.better] * sqrt(min(self._possible / self.count, 1) / squares) if squares else 0

    @property
    def clarity(self) -> float:
        """Return how clear it is, in standard errors, on which side of LEAST_COST the cost lies."""
        if self.count >= BATCH * DOUBT * self._possible:
            return SETTLED
        return min(
            (NEAR + abs(min(self._gain(move) - LEAST_COST, FAR))) / self._error(move)
            for move in ([self.better] if self.cost >= LEAST_COST else self._gains)
        )

    def run(self, count: int, meter: BudgetMeter) -> None:
        """Play `count` more deals, then drop the rivals that can no longer be best."""
        seat, gains, squares = self._position.seat, self._gains, self._squares
        for hands, stock in islice(self._deals, count):
            self.count += 1
            simple = self._simple if self.count % DOUBT else 0
            hands[seat] = self._played.hands[seat]
            played = play_out(self._played, hands.copy(), stock, simple)
            for move in gains:
                after = self._afters[move]
                hands[seat] = after.hands[seat]
                gain = play_out(after, hands.copy(), stock, simple) - played
                gains[move] += gain
                squares[move] += gain * gain
        meter.spent += count * (self._deal_work + self._playout_work * (len(gains) + 1))
        better, bar = self.better, max(self.cost, LEAST_COST)
        self._gains = {
            move: gain
            for move, gain in gains.items()
            if move == better or self._gain(move) + BEHIND * self._error(move) > bar
        }

    def _gain(self, move: Move) -> float:
        return self._gains[move] / self.count / (SAFE - FOOL)

    def _error(self, move: Move) -> float:
        """Return the gain's standard error. A few wide results are added, so that early ties prove nothing."""
        return sqrt(self._squares[move] / (SAFE - FOOL) ** 2 + 3) / self.count


def run_evenly(comparisons: Sequence[Comparison], meter: BudgetMeter) -> None:
    """Give every comparison the same few deals: a batch, or fewer if the budget runs out, but at least one."""
    for _ in range(BATCH):
        for comparison in comparisons:
            comparison.run(1, meter)
        if meter.used_up():
            return


def settle(comparisons: Sequence[Comparison], meter: BudgetMeter) -> None:
    """Spend the budget on whichever comparison is least clear, until all are settled."""
    clarities = {comparison: comparison.clarity for comparison in comparisons}
    while clarities and not meter.used_up():
        comparison = min(clarities, key=clarities.__getitem__)
        if clarities[comparison] >= SETTLED:
            return
        comparison.run(BATCH, meter)
        clarities[comparison] = comparison.clarity
