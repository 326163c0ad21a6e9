"""Cards, decks and their notation: `6c`, `10d`, `Qh`, `As`."""

from __future__ import annotations

from typing import NamedTuple

SUITS = ("c", "d", "h", "s")
DECK_SIZES = (24, 36, 52)
ACE = 14
_FACES = {11: "J", 12: "Q", 13: "K", ACE: "A"}
# Filled and outlined symbols are read as letters, and their text or emoji presentation marks are dropped.
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")


class NotationError(ValueError):
    """Text that is not a card or a move."""


class Card(NamedTuple):
    """A playing card. Cards sort by rank, then by suit."""

    rank: int  # 2 to 14
    suit: str

    @staticmethod
    def parse(text: str) -> Card:
        """Read a card in any letter case, with a suit letter or symbol."""
        card = _BY_NAME.get(text) or _BY_NAME.get(text.strip().translate(_SYMBOLS).lower())
        if card is None:
            raise NotationError(f"{text[:20]!r} is not a card; write cards like 6c, 10d, Qh or As")
        return card

    @property
    def face(self) -> str:
        """Return the rank as it is printed on the card."""
        return _FACES.get(self.rank) or str(self.rank)

    def beats(self, attack: Card, trump: str) -> bool:
        return self.rank > attack.rank if self.suit == attack.suit else self.suit == trump

    def __str__(self) -> str:
        return self.face + self.suit


def full_deck(size: int) -> tuple[Card, ...]:
    """Return the highest `size` cards, lowest first."""
    return tuple(Card(rank, suit) for rank in range(ACE + 1 - size // 4, ACE + 1) for suit in SUITS)


_BY_NAME = {name: card for card in full_deck(52) for name in (str(card), str(card).lower())}
