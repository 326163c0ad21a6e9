"""Hints: a good move, and its reason as a code that a screen turns into one line."""

from enum import StrEnum
from typing import NamedTuple

from bot.ai.budget import Budget, BudgetMeter
from bot.ai.levels import by_habit, hard, medium
from bot.ai.search.ending import SolvedMove, is_ending, solve
from bot.ai.search.habits import FIRST_KING, LATE
from bot.ai.search.masks import BITS, COVERS, PLAIN, SAME_RANK, can_cover
from bot.ai.search.playout import DRAW, SAFE
from bot.ai.search.position import Position
from bot.engine import Action, Move, View


class Reason(StrEnum):
    """Why a move is advised. Each is a fact about the move and what the seat has seen, and takes no values."""

    ONLY_MOVE = "only-move"  # nothing else is legal, and the table waits for this seat
    SOLVED_WIN = "solved-win"  # the ending is solved: this wins whatever the opponent does
    SOLVED_DRAW = "solved-draw"  # the ending is solved: this holds a draw, and nothing forces a win
    LAST_CARD = "last-card"  # it plays the seat's last card, and the stock is gone
    UNBEATABLE = "unbeatable"  # an attack that no card which the defender may hold can cover
    LEAD_PAIR = "lead-pair"  # a lead of a rank that the seat holds more of, and will be advised to throw in
    PARTNER_FOLLOWS = "partner-follows"  # a lead of a rank that a partner who may throw in is known to hold
    CHEAPEST = "cheapest"  # no card in the hand is cheaper: plain before trump, then by rank
    CHEAPEST_COVER = "cheapest-cover"  # of several cards in the hand that cover this attack, the cheapest
    ONLY_COVER = "only-cover"  # no other card in the hand covers this attack
    PILE_ON = "pile-on"  # the defender has taken, so this card goes with the rest
    THROW_IN = "throw-in"  # a throw-in that sheds a plain card and gives the defender more to cover
    NO_NEW_RANK = "no-new-rank"  # a cover of a rank already on the table, so it opens no new throw-in
    TRANSFER = "transfer"  # it hands the attack on, so that the next player must defend
    TEAM_TRANSFER = "team-transfer"  # it hands the attack on, so that the other team must defend
    SHOW = "show"  # it hands the attack on, and the trump stays in the hand
    CANNOT_COVER = "cannot-cover"  # a take: the hand cannot cover all the attacks, so covering some is wasted
    TAKE_KEEP_TRUMPS = "take-keep-trumps"  # a take: covering everything would cost a trump
    PASS_KEEP_TRUMPS = "pass-keep-trumps"  # a pass: only trumps could be thrown in
    HOLD_BACK = "hold-back"  # a pass that keeps the cards which could be thrown in for later
    WAIT = "wait"  # the move is an early throw-in, and the advice is not to make it before the defender answers
    BEST_ODDS = "best-odds"  # none of the above: it is the computer's best estimate of the way not to be the fool


class Advice(NamedTuple):
    """A hint's move and its reason."""

    move: Move
    reason: Reason


def advise(view: View, budget: Budget, seed: int) -> Advice:
    """Return hard's move and its reason. Proving an ending, or checking a high trump, may double the search's time."""
    if _may_wait(view):
        return _advise_early(view, budget, seed)
    move, position = hard(_following_up(view), budget, seed), Position.of(view)
    if is_ending(position):
        meter = BudgetMeter(budget)
        solved = solve(position, move, meter)
        if solved == SolvedMove(result=SAFE, certain=True):
            return Advice(move, Reason.SOLVED_WIN)
        if solved == SolvedMove(result=DRAW, certain=True):
            others = (solve(position, other, meter) for other in view.legal if other != move)
            if all(other and other.certain and other.result != SAFE for other in others):
                return Advice(move, Reason.SOLVED_DRAW)
    return explain(view, move)


def _advise_early(view: View, budget: Budget, seed: int) -> Advice:
    """Advise a seat that may throw in before the defender answers. Unlike hard, a person may also wait."""
    position = Position.of(view)
    if is_ending(position):
        move = hard(view, budget, seed)
        wins = solve(position, move, BudgetMeter(budget)) == SolvedMove(result=SAFE, certain=True)
        return Advice(move, Reason.SOLVED_WIN if wins else Reason.WAIT)
    return _throw_or_wait(view, hard(_following_up(_with_pass(view)), budget, seed))


def _following_up(view: View) -> View:
    """Narrow the legal moves to the throw-ins that LEAD_PAIR promised, if the seat led this bout and has any."""
    seat, bout, bits = view.legal[0].seat, view.bout, BITS[view.trump]
    lead = bout.moves[0].card if bout.moves and seat == bout.opener else None
    promised = _followers(Position.of(view), bits[lead]) if lead else 0
    moves = tuple(
        move for move in view.legal if move.action is Action.ATTACK and move.card and bits[move.card] & promised
    )
    return view._replace(legal=moves) if moves else view


def _followers(position: Position, lead: int) -> int:
    """Return the seat's other cards of the lead's rank that are worth throwing in: low, plain, early in the game."""
    low = (1 << FIRST_KING) - 1 if position.stock > LATE else 0
    return position.hands[position.seat] & SAME_RANK[lead.bit_length()] & low & ~lead


def guess(view: View) -> Advice:
    """Return medium's move and its reason, for when there is no worker to search."""
    if _may_wait(view):
        return _throw_or_wait(view, by_habit(_following_up(_with_pass(view)), Position.of(view)))
    return explain(view, medium(_following_up(view)))


def is_forced(view: View) -> bool:
    return len(view.legal) == 1 and not _may_wait(view)


def _may_wait(view: View) -> bool:
    """Say whether the defender has yet to answer, so that the seat's only moves are early throw-ins."""
    return view.bout.turn not in (None, view.seat)


def _with_pass(view: View) -> View:
    """Add a pass to the legal moves, which to a search stands for waiting."""
    return view._replace(legal=(*view.legal, Move(view.legal[0].seat, Action.PASS)))


def _throw_or_wait(view: View, move: Move) -> Advice:
    return explain(view, move) if move.card else Advice(view.legal[0], Reason.WAIT)


def explain(view: View, move: Move) -> Advice:
    """Give the move the best reason that needs no search."""
    if is_forced(view):
        return Advice(move, Reason.ONLY_MOVE)
    return Advice(move, next((reason for reason, true in _facts(view, move).items() if true), Reason.BEST_ODDS))


def _facts(view: View, move: Move) -> dict[Reason, bool]:
    """Return the reasons that this kind of move can have, best first, and whether each is true."""
    position = Position.of(view)
    hand = position.hands[position.seat]
    card = BITS[view.trump][move.card] if move.card else 0
    last = hand == card and not view.stock
    match move.action:
        case Action.ATTACK:
            rank = SAME_RANK[card.bit_length()]
            may_follow = not position.table and position.room > 1
            helpers = (seat for seat in view.partners(move.seat) if seat in view.throwers)
            return {
                Reason.LAST_CARD: last,
                Reason.PILE_ON: position.taken,
                Reason.UNBEATABLE: not position.threats(position.defender) & COVERS[card.bit_length()],
                Reason.LEAD_PAIR: may_follow and bool(_followers(position, card)),
                Reason.PARTNER_FOLLOWS: may_follow and any(position.hands[seat] & rank for seat in helpers),
                Reason.THROW_IN: bool(position.table and card & PLAIN),
                Reason.CHEAPEST: not hand & card - 1 & ~(rank if card & PLAIN else 0),
            }
        case Action.COVER:
            assert move.target
            covers = hand & COVERS[BITS[view.trump][move.target].bit_length()]
            return {
                Reason.LAST_CARD: last,
                Reason.NO_NEW_RANK: bool(card & position.ranks),
                Reason.ONLY_COVER: covers == card,
                Reason.CHEAPEST_COVER: covers & -covers == card,
            }
        case Action.PASS:
            return {Reason.PASS_KEEP_TRUMPS: not hand & position.ranks & PLAIN, Reason.HOLD_BACK: True}
        case Action.TAKE:
            return {
                Reason.CANNOT_COVER: not can_cover(hand, position.attacks),
                Reason.TAKE_KEEP_TRUMPS: not can_cover(hand & PLAIN, position.attacks),
            }
        case Action.TRANSFER:
            return {Reason.LAST_CARD: last, Reason.TEAM_TRANSFER: view.rules.teams, Reason.TRANSFER: True}
        case Action.SHOW:
            return {Reason.SHOW: True}
