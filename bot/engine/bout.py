"""The cards on the table, and who attacks and defends. All of it is public."""

from typing import NamedTuple

from bot.engine.cards import Card
from bot.engine.moves import Action, Move


class Pair(NamedTuple):
    """An attack, and the card that covers it if there is one yet."""

    attack: Card
    cover: Card | None = None


class Bout(NamedTuple):
    """One lead and all that follows it, until the cards are taken or discarded."""

    number: int  # from 1
    opener: int  # who led; a transfer changes the attacker but not the opener
    attacker: int
    defender: int
    limit: int  # the most attacks that it may hold
    pairs: tuple[Pair, ...] = ()
    taken: bool = False
    passed: frozenset[int] = frozenset()
    moves: tuple[Move, ...] = ()

    @property
    def cards(self) -> list[Card]:
        return [card for pair in self.pairs for card in pair if card]

    @property
    def ranks(self) -> set[int]:
        return {card.rank for pair in self.pairs for card in pair if card}

    @property
    def uncovered(self) -> list[Card]:
        return [pair.attack for pair in self.pairs if pair.cover is None]

    @property
    def show(self) -> Move | None:
        """Return the move that showed a trump. There is one at most, since only one trump has the attack's rank."""
        return next((move for move in self.moves if move.action is Action.SHOW), None)

    @property
    def answered(self) -> bool:
        """Say whether the defender has covered a card or taken, which opens throw-ins to all and ends transfers."""
        return self.taken or any(pair.cover for pair in self.pairs)

    @property
    def turn(self) -> int | None:
        """Return the seat that must lead or defend, or None in the window, when the throwers add cards or pass."""
        if not self.pairs:
            return self.attacker
        if not self.taken:
            for pair in self.pairs:
                if pair.cover is None:
                    return self.defender
        return None
