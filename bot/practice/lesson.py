"""The lesson: a short game with set cards, in which the learner makes each kind of move. Hearts are trumps."""

from functools import cache
from typing import NamedTuple

from bot.engine import Card, Deal, Game, Move, Rules, full_deck
from bot.practice.session import PracticeGame

LEARNER, OPPONENT = 0, 1
_HANDS = ("6s 7d 8d 8s Jc 9h", "10s 10c Jd Ks Qd Ah")
_STOCK = "7c Kc 6c 9s Qh"


class Step(NamedTuple):
    """One tap of the lesson, with the moves that follow it by themselves."""

    name: str  # of its sentence
    move: Move
    answers: tuple[Move, ...]


def _step(name: str, move: str, *answers: str) -> Step:
    return Step(name, Move.parse(move), tuple(map(Move.parse, answers)))


STEPS = (
    _step("attack", "0 attack 6s", "1 cover 6s 10s", "0 pass", "1 attack 10c"),
    _step("defend", "0 cover 10c Jc", "1 attack Jd"),
    _step("trump", "0 cover Jd 9h", "1 pass"),
    _step("lead", "0 attack 8s", "1 cover 8s Ks"),
    _step("throw", "0 attack 8d", "1 cover 8d Qd"),
    _step("pass", "0 pass", "1 attack Ah"),
    _step("take", "0 take", "1 pass", "1 attack Kc"),
    _step("again", "0 cover Kc Qh", "1 pass"),
    _step("empty", "0 attack 7d", "1 take"),
    _step("more", "0 attack 7c"),
    _step("out", "0 attack Ah", "1 take"),
)


@cache
def after(steps: int) -> PracticeGame:
    """Return the game after this many steps."""
    if not steps:
        return PracticeGame.start(_dealt(), LEARNER)
    step = STEPS[steps - 1]
    line = after(steps - 1).chosen(step.move)
    for answer in step.answers:
        line = line.answered(answer)
    return line


def _dealt() -> Game:
    """Deal from the usual deck, and put aside all but a few of the cards that are left."""
    hands, stock = ([Card.parse(card) for card in each.split()] for each in (" ".join(_HANDS), _STOCK))
    dealt = [card for pair in zip(hands[:6], hands[6:], strict=True) for card in pair]
    aside = [card for card in full_deck(36) if card not in (*dealt, *stock)]
    return Game.start(Rules(), Deal(2, (*dealt, *aside, *stock), LEARNER))._replace(stock=tuple(stock))
