"""A seat's costliest moves, each judged by what the seat could know at the time."""

from collections.abc import Iterator
from math import factorial, prod, sqrt
from random import Random
from typing import NamedTuple

from bot.ai.budget import Budget, Meter
from bot.ai.ending import is_ending, solve
from bot.ai.playout import FOOL, SAFE
from bot.ai.position import Position
from bot.ai.search import best_by_playouts, candidates, lead_over, trials
from bot.engine import Game, Move, Record, View, view_of

# A review's budget, in moves' worth of thinking: to find suspects, to measure them, and to solve the ending.
FINDING, MEASURING, SOLVING = 5, 4, 4
REVIEW_THINKS = FINDING + MEASURING + SOLVING
MOST_TURNS = 120  # of a very long game, only the last are judged
LEAST_COST = 0.03
LEAST_LEAD = 2.5  # standard errors


class Verdict(NamedTuple):
    number: int  # of the move in the record, from 1
    bout: int  # from 1
    played: Move
    better: Move
    cost: float  # the added chance of being the fool, from 0 to 1, a draw counting half
    certain: bool  # the position was solved


class _Turn(NamedTuple):
    number: int
    played: Move
    view: View
    position: Position

    def verdict(self, better: Move, gain: float, certain: bool) -> Verdict:
        return Verdict(self.number, self.view.bout.number, self.played, better, gain / (SAFE - FOOL), certain)


def review(record: Record, seat: int, think: Budget, seed: int) -> list[Verdict]:
    """The costliest moves, worst first. `think` is the budget of one move."""
    rng = Random(seed)
    turns = list(_choices(record, seat))[-MOST_TURNS:]
    endings = [turn for turn in turns if is_ending(turn.position)]
    earlier = [turn for turn in turns if not is_ending(turn.position)]

    def share(thinks: int, among: int) -> Meter:
        return Meter(think.times(min(thinks / among, 1)))

    suspects = []
    for turn in earlier:
        moves = candidates(turn.view, turn.played)
        better = best_by_playouts(turn.view, turn.position, moves, share(FINDING, len(earlier)), rng)
        if better != turn.played:
            suspects.append((turn, better))
    verdicts = [_measured(turn, better, share(MEASURING, len(suspects)), rng) for turn, better in suspects]
    verdicts += [_solved(turn, share(SOLVING, len(endings))) for turn in endings]
    return sorted(filter(None, verdicts), key=lambda verdict: -verdict.cost)


def _choices(record: Record, seat: int) -> Iterator[_Turn]:
    game = Game.start(record.rules, record.deal)
    for number, move in enumerate(record.moves, 1):
        if move.seat == seat and len(game.legal(seat)) > 1:
            view = view_of(game, seat)
            yield _Turn(number, move, view, Position.of(view))
        game = game.play(move)


def _measured(turn: _Turn, better: Move, meter: Meter, rng: Random) -> Verdict | None:
    """On fresh deals, because the deals that picked the better move flatter it."""
    results: dict[Move, list[int]] = {better: [], turn.played: []}
    count = max(trials(turn.view, turn.position, results, meter, rng))
    ahead, behind = results.values()
    verdict = turn.verdict(better, (sum(ahead) - sum(behind)) / count, False)
    # Near the stock's end few deals are possible, and playing one out again is no new evidence.
    lead = lead_over(ahead, behind) * sqrt(min(_possible_deals(turn.position), count) / count)
    return verdict if verdict.cost >= LEAST_COST and lead >= LEAST_LEAD else None


def _possible_deals(position: Position) -> int:
    hidden = (count - known.bit_count() for count, known in zip(position.counts, position.hands, strict=True))
    return factorial((position.unseen & ~position.to_swap).bit_count()) // prod(map(factorial, hidden))


def _solved(turn: _Turn, meter: Meter) -> Verdict | None:
    played = solve(turn.position, turn.played, meter)
    if played is None:
        return None
    verdict, best = None, played.result
    for move in candidates(turn.view, turn.played)[1:]:
        if best == SAFE or meter.past():
            break
        other = solve(turn.position, move, meter)
        if other and other.result > best:
            best = other.result
            verdict = turn.verdict(move, best - played.result, played.certain and other.certain)
    return verdict
