"""Hard's play in a two-seat ending, and what can be proved there."""

from typing import NamedTuple

from bot.ai.budget import BudgetMeter
from bot.ai.search.playout import DRAW, FOOL, SAFE
from bot.ai.search.position import Position
from bot.ai.search.solver import PlayStyle, Solver
from bot.engine import Move

FIRST_NODES = 256
ALL_NODES = 1 << 40


class SolvedMove(NamedTuple):
    """The result that a move leads to with best play on both sides."""

    result: int  # FOOL, DRAW or SAFE
    certain: bool  # false when it may hang on who taps first, or on cards going round in a circle


def is_ending(position: Position) -> bool:
    return not position.stock and position.playing.bit_count() == 2


def quick_win(position: Position, moves: list[Move], meter: BudgetMeter) -> Move | None:
    """Return the first move that is found to force a win before the budget runs out."""
    solver = Solver(position, PlayStyle.PERFECT, False, meter)
    wins = (move for move in moves if not meter.used_up() and solver.succeeds(position.after(move), ALL_NODES))
    return next(wins, None)


def best_in_ending(position: Position, moves: list[Move], simple: bool, meter: BudgetMeter) -> Move:
    """Choose a forced win, else a forced draw, else the move that beats the likeliest mistakes.

    Ties go to the earlier move. `simple` is whether the opponent has so far always played the cheapest card.
    """
    likely, unlikely = (PlayStyle.SIMPLE, PlayStyle.MEDIUM) if simple else (PlayStyle.MEDIUM, PlayStyle.SIMPLE)
    afters = {move: position.after(move) for move in moves}

    def ask(asked: list[Move], play: PlayStyle, draw_will_do: bool, share: float) -> dict[Move, bool]:
        """Take the moves in turn with ever more nodes, so that one deep line cannot use up the budget."""
        solver, nodes = Solver(position, play, draw_will_do, meter), FIRST_NODES
        answers: dict[Move, bool] = {}
        while len(answers) < len(asked):
            for move in (move for move in asked if move not in answers):
                if meter.used_up(share):
                    return answers
                if (answer := solver.succeeds(afters[move], nodes)) is not None:
                    answers[move] = answer
                    if answer and play is PlayStyle.PERFECT:
                        return answers
            nodes = min(2 * nodes, ALL_NODES)
        return answers

    def rank(*answers: dict[Move, bool]) -> list[Move]:
        return sorted(moves, key=lambda move: [-answer.get(move, 0.5) for answer in answers])

    # These searches are far smaller than the exact one, and a move that fails either cannot be a forced win.
    beats = ask(moves, likely, False, 0.2), ask(moves, unlikely, False, 0.3)
    moves = rank(*beats)
    hopeful = [move for move in moves if all(answer.get(move, True) for answer in beats)]
    for asked, draw_will_do, share in ((hopeful, False, 0.9), (moves, True, 1)):
        for move, answer in ask(asked, PlayStyle.PERFECT, draw_will_do, share).items():
            if answer:
                return move
    if True not in beats[0].values():
        moves = rank(ask(moves, likely, True, 1))
    return moves[0]


def solve(position: Position, move: Move, meter: BudgetMeter) -> SolvedMove | None:
    """Solve one move, or return None if the budget runs out first."""
    rules, after = position.rules, position.after(move)
    winning = Solver(position, PlayStyle.PERFECT, False, meter)
    drawing = Solver(position, PlayStyle.PERFECT, True, meter)
    wins = winning.succeeds(after, ALL_NODES)
    survives = None if wins is None else wins or drawing.succeeds(after, ALL_NODES)
    if survives is None:
        return None
    result = SAFE if wins else DRAW if survives else FOOL
    solvers = [winning, drawing]

    def holds(play: PlayStyle, draw_will_do: bool, expected: bool) -> bool:
        solvers.append(Solver(position, play, draw_will_do, meter))
        return solvers[-1].succeeds(after, ALL_NODES) is expected

    # An early throw-in can block a transfer or slip in before a take. Otherwise it only tells the defender more.
    racy = not rules.one_at_a_time and (rules.transfer or not rules.throw_after_take)
    certain = not racy or (
        (result == FOOL or holds(PlayStyle.RUSHED, result == DRAW, True))
        and (result == SAFE or holds(PlayStyle.RUSHING, result == FOOL, False))
    )
    return SolvedMove(result, certain and not (result == DRAW and any(solver.cycled for solver in solvers)))
