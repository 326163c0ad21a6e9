"""Hard's search while cards are hidden: every move is played out on the same sampled deals, and losers drop out."""

from math import dist
from random import Random

from bot.ai.budget import BudgetMeter
from bot.ai.search.beliefs import Beliefs, deals
from bot.ai.search.masks import BITS, can_cover, mask_of
from bot.ai.search.playout import play_out
from bot.ai.search.position import Position
from bot.engine import Move, View

FIRST_CUT = 24  # deals before any move is dropped
CUT = 2.0  # standard errors behind the leader at which a move is dropped
DOUBT = 4  # one deal in this many gives medium's habits even to seats that have played simply
HABIT = 0.5  # standard errors of head start for medium's move


def candidates(view: View, habit: Move) -> list[Move]:
    """Return the moves worth a search: medium's, then the others, cheapest first."""
    bits = BITS[view.trump]
    attacks = mask_of(view.bout.uncovered, view.trump)
    # Covers can be made in any order, and it is no use to begin unless all can be made.
    first = attacks & -attacks if can_cover(mask_of(view.hand, view.trump), attacks) else 0
    others = [move for move in view.legal if move != habit and (not move.target or bits[move.target] == first)]
    return [habit, *sorted(others, key=lambda move: bits[move.card] if move.card else 0)]


def _margin(ahead: list[int], behind: list[int]) -> float:
    """Return by how many standard errors one move's results beat another's on the same deals."""
    return (sum(ahead) - sum(behind)) / (dist(ahead, behind) or 1)


def best_by_playouts(view: View, position: Position, moves: list[Move], meter: BudgetMeter, rng: Random) -> Move:
    """Choose the best of `moves`. The first has a head start, since a small margin over it is mostly luck."""
    results: dict[Move, list[int]] = {move: [] for move in moves}
    afters = {move: position.after(move) for move in moves}
    seat, cost = position.seat, position.playing.bit_count() / 2
    beliefs = Beliefs(view, position)
    simple, cut_at = beliefs.simple(), FIRST_CUT
    for count, (hands, stock) in enumerate(deals(beliefs, position, rng), 1):
        for move, outcomes in results.items():
            after = afters[move]
            hands[seat] = after.hands[seat]
            outcomes.append(play_out(after, hands.copy(), stock, simple if count % DOUBT else 0))
        meter.spent += cost * len(results)
        if count == cut_at:
            cut_at += cut_at // 3
            best = max(results.values(), key=sum)
            for move in list(results):
                if _margin(best, results[move]) > CUT + (HABIT if move == moves[0] else 0):
                    del results[move]
        if len(results) == 1 or meter.used_up():
            break
    leader = max(results, key=lambda move: sum(results[move]))
    return moves[0] if moves[0] in results and _margin(results[leader], results[moves[0]]) < HABIT else leader
