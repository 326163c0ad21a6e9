"""Finding a seat's mistakes in a finished game, each judged by what the seat could know at the time."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple
from zlib import crc32

from bot.ai.budget import Budget, BudgetMeter
from bot.ai.search.costs import LEAST_COST, Comparison, run_evenly, settle
from bot.ai.search.ending import is_ending, solve
from bot.ai.search.playout import DRAW, FOOL, SAFE
from bot.ai.search.position import Position
from bot.ai.search.sampling import candidates
from bot.ai.search.waste import thriftier, wasted
from bot.engine import Game, Move, Record, View, view_of

# A review's budget, in moves' worth of thinking: to try every move briefly, to measure those in doubt, and to
# solve the ending. What the first and the last leave over goes to measuring.
FINDING, MEASURING, SOLVING = 3, 8, 2
PLAYOUTS_A_SECOND = 9000  # turns a budget of time into work, at the same rate on every machine
MOST_TURNS = 120  # of a very long game, only the last are judged
MOST_SUSPECTS = 16  # and of the moves that look like waste
LEAST_MARGIN = 2.5  # standard errors by which the better move must be ahead


class Verdict(NamedTuple):
    """One mistake: the move that was played, a better one, and what it cost."""

    number: int  # of the move in the record, from 1
    bout: int  # from 1
    played: Move
    better: Move
    cost: float  # the added chance of being the fool, from 0 to 1, a draw counting half; 0 for unmeasured waste
    certain: bool  # the position was solved
    draws: bool = False  # in a solved position, the better move holds a draw; otherwise it wins there
    early: bool = False  # it was a throw-in before the defender had answered, so a better pass means waiting


class _Turn(NamedTuple):
    number: int
    played: Move
    view: View
    position: Position

    @property
    def rivals(self) -> list[Move]:
        return candidates(self.view, self.played)[1:]

    def verdict(self, better: Move, cost: float, certain: bool = False, draws: bool = False) -> Verdict:
        return Verdict(self.number, self.view.bout.number, self.played, better, cost, certain, draws)


def seed_of(record: Record) -> int:
    return crc32(" ".join(map(str, record.moves)).encode())


def review(record: Record, seat: int, think: Budget, seed: int, skipped: Collection[int] = ()) -> list[Verdict]:
    """Return the seat's mistakes, the most worth showing first. Moves whose numbers are `skipped` are not judged.

    `think` is the budget of one move. It is spent as work and never as time, so the answer does not depend on the load.
    """
    work = think.seconds * PLAYOUTS_A_SECOND if think.playouts is None else think.playouts
    own = [turn for turn in _turns(record, seat) if turn.number not in skipped]
    turns = [turn for turn in own if turn.rivals][-MOST_TURNS:]
    return _in_order(_costly(turns, work, seed), _waste(own, seed))


def _costly(turns: list[_Turn], work: float, seed: int) -> list[Verdict]:
    verdicts, left = [], SOLVING * work

    # The last turns are the quickest to solve, and leave their share to the deeper ones.
    endings = [turn for turn in turns if is_ending(turn.position)]
    while endings:
        meter = _meter(left / min(len(endings), 3))
        verdicts.append(_solved(endings.pop(), meter))
        left -= meter.spent

    earlier = [turn for turn in turns if not is_ending(turn.position)]
    compared = [Comparison(turn.view, turn.played, turn.rivals, Random(f"{seed} {turn.number}")) for turn in earlier]
    meter = _meter(FINDING * work)
    run_evenly(compared, meter)
    settle(compared, _meter((FINDING + MEASURING) * work + left - meter.spent))
    verdicts += [
        turn.verdict(each.better, each.cost)
        for turn, each in zip(earlier, compared, strict=True)
        if each.cost >= LEAST_COST and each.margin >= LEAST_MARGIN
    ]
    return [verdict for verdict in verdicts if verdict]


def _waste(turns: list[_Turn], seed: int) -> list[Verdict]:
    """Find the moves that wasted a trump, the highest trump first."""
    suspects = [turn for turn in turns if thriftier(turn.view, turn.played)][-MOST_SUSPECTS:]
    found = [
        turn.verdict(better, 0)._replace(early=better not in turn.view.legal)
        for turn in suspects
        if (better := wasted(turn.view, turn.played, Random(f"{seed} waste {turn.number}")))
    ]
    return sorted(found, key=lambda verdict: -verdict.played.card.rank if verdict.played.card else 0)


def _in_order(costly: list[Verdict], waste: list[Verdict]) -> list[Verdict]:
    """Put the costliest move first, then all waste, then the rest by cost. Waste keeps any cost that was measured."""
    measured = {verdict.number: verdict for verdict in costly}
    waste = [measured.get(verdict.number, verdict) for verdict in waste]
    # Later moves of a bout follow from its waste, and are no new mistake.
    others = _one_for_each_mistake(
        [each for each in costly if not any(one.bout == each.bout and one.number <= each.number for one in waste)]
    )
    return [*others[:1], *waste, *others[1:]]


def _meter(playouts: float) -> BudgetMeter:
    return BudgetMeter(Budget(playouts=round(playouts)))


def _turns(record: Record, seat: int) -> Iterator[_Turn]:
    game = Game.start(record.rules, record.deal)
    for number, move in enumerate(record.moves, 1):
        if move.seat == seat:
            view = view_of(game, seat)
            yield _Turn(number, move, view, Position.of(view))
        game = game.play(move)


def _solved(turn: _Turn, meter: BudgetMeter) -> Verdict | None:
    played = solve(turn.position, turn.played, meter)
    if played is None:
        return None
    verdict, best = None, played.result
    for move in turn.rivals:
        if best == SAFE or meter.used_up():
            break
        other = solve(turn.position, move, meter)
        if other and other.result > best:
            best = other.result
            cost = (best - played.result) / (SAFE - FOOL)
            verdict = turn.verdict(move, cost, played.certain and other.certain, best == DRAW)
    return verdict


def _one_for_each_mistake(verdicts: list[Verdict]) -> list[Verdict]:
    """Keep each mistake's first move, or a later one that was plainly worse. The worst comes first."""
    kept: list[Verdict] = []
    for verdict in sorted(verdicts, key=lambda verdict: verdict.number):
        earlier = [other for other in kept if _same_mistake(verdict, other)]
        if all(verdict.cost >= other.cost + LEAST_COST for other in earlier):
            kept = [*(other for other in kept if other not in earlier), verdict]
    return sorted(kept, key=lambda verdict: -verdict.cost)


def _same_mistake(one: Verdict, other: Verdict) -> bool:
    """Say whether two moves are one mistake: they are in one bout, or both missed the same play of a card."""
    same_card = one.better.card is not None and one.better.card == other.better.card
    return one.bout == other.bout or (same_card and one.better.action is other.better.action)
