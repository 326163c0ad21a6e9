"""One person's private play against computers. It has no clock, so whose move it is follows from the game."""

from typing import NamedTuple

from bot.engine import Action, Card, Game, Move

_NO_CARD = (True, 99)  # dearer than any card


def price(card: Card, trump: str) -> tuple[bool, int]:
    """Return a key that sorts plain cards before trumps, then by rank."""
    return card.suit == trump, card.rank


def cheapest_first(game: Game) -> list[Move]:
    """Return the mover's moves, cheapest first, with Take or Pass last."""
    return sorted(game.legal(game.mover), key=lambda move: price(move.card, game.trump) if move.card else _NO_CARD)


class PracticeGame(NamedTuple):
    """A game that one person plays in private, with their last choice."""

    game: Game
    seat: int
    before: Game  # as it stood when the person last chose, or at the start
    last: Move | None = None  # what they chose then
    last_slots: frozenset[Card] = frozenset()  # the card slots that they chose from

    @staticmethod
    def start(game: Game, seat: int) -> "PracticeGame":
        return PracticeGame(game, seat, game)

    @property
    def begun(self) -> bool:
        return self.game is not self.before

    @property
    def slots(self) -> frozenset[Card]:
        """Return the hand and the cards played from it, whose slots stay until it grows, so that no button moves."""
        hand = self.game.hands[self.seat]
        return self.last_slots if hand <= self.last_slots else hand

    @property
    def over(self) -> bool:
        """Say whether the person has finished. One who is out has, unless a partner can still lose for them."""
        return self.game.over or not (self.seat in self.game.playing or self.game.rules.teams)

    @property
    def awaited(self) -> int | None:
        """Return the seat whose move the bot must make: a computer's, or the person's own with nothing to throw."""
        if self.over:
            return None
        seat = self.game.mover
        return None if seat == self.seat and self.game.legal(seat) != [Move(seat, Action.PASS)] else seat

    def chosen(self, move: Move) -> "PracticeGame":
        return PracticeGame(self.game.play(move), self.seat, before=self.game, last=move, last_slots=self.slots)

    def answered(self, move: Move) -> "PracticeGame":
        return self._replace(game=self.game.play(move))
