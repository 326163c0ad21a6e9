"""Why a card in a hand cannot be played just now. It needs only the seat's view."""

from enum import StrEnum

from bot.engine.cards import Card
from bot.engine.rules import Throwers
from bot.engine.view import View


class Objection(StrEnum):
    """A reason why a card cannot be played. Screens turn it into a sentence."""

    NOT_YOUR_LEAD = "not-your-lead"
    # The defender's
    TAKEN = "taken"
    ALL_COVERED = "all-covered"
    DOES_NOT_BEAT = "does-not-beat"
    NO_FIRST_TRANSFER = "no-first-transfer"  # this and the next two do not beat the attack either, but have its rank
    TOO_LATE_TO_TRANSFER = "too-late-to-transfer"
    NO_ROOM_TO_TRANSFER = "no-room-to-transfer"
    # Everyone else's
    PARTNER_DEFENDS = "partner-defends"
    ONLY_NEIGHBOURS = "only-neighbours"
    ONLY_THE_ATTACKER = "only-the-attacker"
    BOUT_FULL = "bout-full"
    OTHER_RANK = "other-rank"
    PASSED = "passed"
    ONE_AT_A_TIME = "one-at-a-time"
    NOT_ANSWERED = "not-answered"
    ATTACKER_FIRST = "attacker-first"  # the rules allow it, but a table has left it out of the view's legal moves


def objection(view: View, card: Card) -> Objection | None:
    """Return the reason why the card cannot be played, or None if it can."""
    bout, seat = view.bout, view.seat
    assert seat is not None
    if any(move.card == card for move in view.legal):
        return None
    if not bout.pairs:
        return Objection.NOT_YOUR_LEAD
    return _of_the_defender(view, card) if seat == bout.defender else _of_a_thrower(view, seat, card)


def _of_the_defender(view: View, card: Card) -> Objection:
    bout = view.bout
    if bout.taken:
        return Objection.TAKEN
    if not bout.uncovered:
        return Objection.ALL_COVERED
    if not view.rules.transfer or card.rank != bout.uncovered[0].rank:
        return Objection.DOES_NOT_BEAT
    if bout.number == 1 and not view.rules.first_transfer:
        return Objection.NO_FIRST_TRANSFER
    return Objection.TOO_LATE_TO_TRANSFER if bout.answered else Objection.NO_ROOM_TO_TRANSFER


def _of_a_thrower(view: View, seat: int, card: Card) -> Objection:
    bout = view.bout
    if bout.defender in view.partners(seat):
        return Objection.PARTNER_DEFENDS
    if seat not in view.throwers:
        neighbours = view.rules.throwers is Throwers.NEIGHBOURS
        return Objection.ONLY_NEIGHBOURS if neighbours else Objection.ONLY_THE_ATTACKER
    if len(bout.pairs) >= bout.limit:
        return Objection.BOUT_FULL
    if card.rank not in bout.ranks:
        return Objection.OTHER_RANK
    if seat in bout.passed:
        return Objection.PASSED
    if bout.turn is not None and view.rules.one_at_a_time:
        return Objection.ONE_AT_A_TIME
    return Objection.ATTACKER_FIRST if bout.answered else Objection.NOT_ANSWERED
