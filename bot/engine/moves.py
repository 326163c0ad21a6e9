"""Moves and their notation: `0 attack 9c`, `1 cover 9c Jc`, `1 transfer 9h`, `1 show 9h`, `1 take`, `0 pass`."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import Card, NotationError


class Action(StrEnum):
    """The kinds of move."""

    ATTACK = "attack"  # a lead or a throw-in
    COVER = "cover"
    TRANSFER = "transfer"
    TAKE = "take"
    PASS = "pass"
    SHOW = "show"  # a transfer by a trump that stays in the hand


_CARDS_NAMED = {"attack": 1, "cover": 2, "transfer": 1, "take": 0, "pass": 0, "show": 1}


class Move(NamedTuple):
    """One action by one seat."""

    seat: int
    action: Action
    card: Card | None = None  # the card that is played or shown
    target: Card | None = None  # the attack that it covers

    @staticmethod
    def parse(text: str) -> Move:
        match text.lower().split():
            case [seat, action, *cards] if (
                len(seat) == 1 and seat in "0123456789" and _CARDS_NAMED.get(action) == len(cards)
            ):
                card = Card.parse(cards.pop()) if cards else None
                return Move(int(seat), Action(action), card=card, target=Card.parse(cards.pop()) if cards else None)
        raise NotationError(
            "not a move; write moves like '0 attack 9c', '1 cover 9c Jc', '1 transfer 9h', '1 show 9h', '1 take' "
            "or '0 pass'"
        )

    def __str__(self) -> str:
        return " ".join(str(part) for part in (self.seat, self.action, self.target, self.card) if part is not None)
