"""Writes cards for a message: as the bot's emojis if the whole deck has them, and otherwise as text."""

from collections.abc import Iterable, Mapping
from functools import cache

from bot.engine import SUITS, Card, Move, Pair, full_deck
from bot.ui.controls import Part, Style, button
from bot.ui.translator import Translator

# The mark after each symbol asks for its text form. The emoji forms of clubs and spades vanish on the dark theme.
_SYMBOLS = {"c": "♣\ufe0e", "d": "♦\ufe0e", "h": "♥\ufe0e", "s": "♠\ufe0e"}
TRUMP_MARK = "★"
BLANK = "\u2800"  # a label cannot be empty or a space
_USUAL_DECK = 36
_SUIT_ORDER = "cdsh"  # black and red in turn


def spelled(card: Card) -> str:
    """Write a card as its rank and suit symbol."""
    return card.face + _SYMBOLS[card.suit]


def in_order(cards: Iterable[Card], trump: str) -> list[Card]:
    """Sort cards by rank, with trumps last."""
    return sorted(cards, key=lambda card: (card.suit == trump, card))


@cache
def needed_for(deck: int) -> frozenset[str]:
    """Return the names of the emojis that a game with a deck of this size can show."""
    cards = [_name(card, trump) for card in full_deck(deck) for trump in (None, card.suit)]
    return frozenset([*cards, "card_back", *(f"suit_{suit}" for suit in SUITS)])


class CardLabels:
    """Turns cards into emojis, symbols or, for a screen reader, words in the language of `aloud`."""

    def __init__(
        self,
        emojis: Mapping[str, int] | None = None,
        deck: int = _USUAL_DECK,
        *,
        aloud: Translator | None = None,
        by_suit: bool = False,
    ) -> None:
        self._emojis, self._deck, self._aloud, self._by_suit = dict(emojis or {}), deck, aloud, by_suit
        self.pictorial = aloud is None and self._emojis.keys() >= needed_for(deck)
        self.per_row = 5 if self.pictorial else 4  # five labelled buttons wrap on a phone
        self._labelled: dict[tuple[Card, bool], str] = {}
        self._variants: dict[tuple[int, Translator | None, bool], CardLabels] = {(deck, aloud, by_suit): self}

    def for_deck(self, size: int) -> "CardLabels":
        """Return the labels for a deck of this size: all emojis or all text, so their form gives no card away."""
        return self._variant(size, self._aloud, self._by_suit)

    def for_reader(self, aloud: Translator | None, by_suit: bool) -> "CardLabels":
        return self._variant(self._deck, aloud, by_suit)

    def in_text(self) -> "CardLabels":
        """Return labels without emojis, which alt text, button labels and menus cannot hold."""
        return _in_text(self._aloud, self._by_suit)

    def in_order(self, cards: Iterable[Card], trump: str) -> list[Card]:
        """Sort cards by rank or by suit, as the reader likes, with trumps last."""
        if self._by_suit:
            return sorted(cards, key=lambda card: (card.suit == trump, _SUIT_ORDER.index(card.suit), card.rank))
        return in_order(cards, trump)

    def card(self, card: Card, trump: str | None = None) -> str:
        """Label a card, and mark it if it is of the `trump` suit."""
        if (label := self._labelled.get(key := (card, card.suit == trump))) is None:
            label = self._labelled[key] = self._label(card, trump)
        return label

    def _label(self, card: Card, trump: str | None) -> str:
        if words := self._aloud:
            rank, suit = words(f"aloud-rank.r{card.face}"), words(f"aloud-suit-{card.suit}.of")
            return words("aloud-trump" if card.suit == trump else "aloud-card", rank=rank, suit=suit)
        if self._shows(name := _name(card, trump)):
            return self._emoji(name)
        return spelled(card) + TRUMP_MARK if card.suit == trump else spelled(card)

    def cards(self, cards: Iterable[Card], trump: str) -> str:
        return self.listed(self.in_order(cards, trump), trump)

    def listed(self, cards: Iterable[Card], trump: str | None = None) -> str:
        """Label cards in the order given."""
        return (", " if self._aloud else " ").join(self.card(card, trump) for card in cards)

    def of_move(self, move: Move, trump: str | None = None) -> dict[str, str]:
        """Label a move's cards, as the `card` and `target` arguments of a message."""
        named = (("card", move.card), ("target", move.target))
        return {role: self.card(card, trump) for role, card in named if card}

    def suit(self, suit: str) -> str:
        if self._aloud:
            return self._aloud(f"aloud-suit-{suit}")
        return self._emoji(f"suit_{suit}") if self.pictorial else _SYMBOLS[suit]

    def bout(self, pairs: Iterable[Pair]) -> str:
        if words := self._aloud:
            return "; ".join(
                words("aloud-covered", attack=self.card(attack), cover=self.card(cover)) if cover else self.card(attack)
                for attack, cover in pairs
            )
        join = "" if self.pictorial else "→"
        return "\u2003".join(
            [self.card(pair.attack) + (join + self.card(pair.cover) if pair.cover else "") for pair in pairs]
        )

    def button(self, custom_id: str, card: Card, trump: str, style: Style, lit: bool, label: str = "") -> Part:
        if self._shows(name := _name(card, trump)):
            return button(custom_id, label, style, lit=lit, emoji={"id": str(self._emojis[name]), "name": name})
        return button(custom_id, f"{label} {self.card(card, trump)}".lstrip(), style, lit=lit)

    def gap(self, custom_id: str) -> Part:
        """Return a disabled button that keeps the slot of a played card."""
        if self.pictorial:
            return button(custom_id, None, lit=False, emoji={"id": str(self._emojis["card_back"]), "name": "card_back"})
        return button(custom_id, self._aloud("aloud-gap") if self._aloud else BLANK, lit=False)

    def _variant(self, deck: int, aloud: Translator | None, by_suit: bool) -> "CardLabels":
        """Return the same object each time for the same settings, so that an unchanged display compares equal."""
        if (deck, aloud, by_suit) not in self._variants:
            self._variants[deck, aloud, by_suit] = CardLabels(self._emojis, deck, aloud=aloud, by_suit=by_suit)
        return self._variants[deck, aloud, by_suit]

    def _shows(self, name: str) -> bool:
        return self.pictorial and name in self._emojis

    def _emoji(self, name: str) -> str:
        return f"<:{name}:{self._emojis[name]}>"


@cache
def _in_text(aloud: Translator | None, by_suit: bool) -> CardLabels:
    return CardLabels(aloud=aloud, by_suit=by_suit)


@cache
def _name(card: Card, trump: str | None) -> str:
    return f"card_{card}_trump" if card.suit == trump else f"card_{card}"
