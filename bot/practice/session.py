"""One person's line of play against computers. Nothing waits for anyone, so whose move it is follows from the game."""

from typing import NamedTuple

from bot.engine import Action, Card, Game, Move

_NO_CARD = (True, 99)  # dearer than any card


def mover(game: Game) -> int:
    """In the window, the throwers have their say clockwise from the attacker."""
    turn = game.bout.turn
    return next(seat for seat in game.throwers if seat not in game.bout.passed) if turn is None else turn


def price(card: Card, trump: str) -> tuple[bool, int]:
    """Plain cards before trumps, then by rank."""
    return card.suit == trump, card.rank


def cheapest_first(game: Game) -> list[Move]:
    """The mover's moves, with Take or Pass last."""
    return sorted(game.legal(mover(game)), key=lambda move: price(move.card, game.trump) if move.card else _NO_CARD)


class Line(NamedTuple):
    game: Game
    seat: int
    before: Game  # as it stood when the person last chose, or at the start
    last: Move | None = None  # what they chose then
    laid: frozenset[Card] = frozenset()  # the `places` that they chose from

    @staticmethod
    def start(game: Game, seat: int) -> "Line":
        return Line(game, seat, game)

    @property
    def begun(self) -> bool:
        return self.game is not self.before

    @property
    def places(self) -> frozenset[Card]:
        """The hand and the cards played from it, which keep their places until it grows, so that nothing moves."""
        hand = self.game.hands[self.seat]
        return self.laid if hand <= self.laid else hand

    @property
    def over(self) -> bool:
        """Someone who is out is safe, unless a partner can still lose the game for them."""
        return self.game.over or not (self.seat in self.game.playing or self.game.rules.teams)

    @property
    def awaited(self) -> int | None:
        """The seat whose move is not the person's to choose: a computer's, or their own with nothing to throw."""
        if self.over:
            return None
        seat = mover(self.game)
        return None if seat == self.seat and self.game.legal(seat) != [Move(seat, Action.PASS)] else seat

    def chosen(self, move: Move) -> "Line":
        return Line(self.game.play(move), self.seat, before=self.game, last=move, laid=self.places)

    def answered(self, move: Move) -> "Line":
        return self._replace(game=self.game.play(move))
