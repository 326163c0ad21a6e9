"""Shuffling and dealing. All of a game's chance is here."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from bot.engine.cards import Card, full_deck
from bot.engine.rules import MAX_SEATS, MIN_SEATS, FirstLead, HouseRules, Redeal, Turned

HAND_SIZE = 6
LONG_SUIT = 5


class Deal(NamedTuple):
    """The order of the deck, and who leads."""

    seats: int
    deck: tuple[Card, ...]  # top first; the last card is turned up
    lead: int
    announced: Card | None = None  # the lowest trump, when it earned the lead

    def hands(self) -> tuple[frozenset[Card], ...]:
        dealt = self.deck[: self.seats * HAND_SIZE]
        return tuple(frozenset(dealt[seat :: self.seats]) for seat in range(self.seats))


def shuffle(house: HouseRules, seats: int, rng: Random, dealer: int | None = None) -> Deal:
    """Deal a game. In a rematch the lead is on the `dealer`'s left, or with `against_fool` on their right."""
    size = house.deck_size(seats)
    if not MIN_SEATS <= seats <= min(MAX_SEATS, size // HAND_SIZE):
        raise ValueError(f"{size} cards cannot be dealt to {seats} seats")
    if seats not in house.rules.seat_counts:
        raise ValueError(f"teams need 4 or 6 seats, not {seats}")
    deck = _shuffled(size, house.turned, rng)
    while house.redeal is Redeal.FIVE_OF_A_SUIT and any(map(_has_long_suit, Deal(seats, deck, 0).hands())):
        deck = _shuffled(size, house.turned, rng)
    if dealer is not None:
        return Deal(seats, deck, (dealer - 1 if house.against_fool else dealer + 1) % seats)
    trumps = [card for card in deck[: seats * HAND_SIZE] if card.suit == deck[-1].suit]
    if house.first_lead is FirstLead.LOWEST_TRUMP and trumps:
        return Deal(seats, deck, deck.index(min(trumps)) % seats, min(trumps))
    return Deal(seats, deck, rng.randrange(seats))


def lowest_trump(deck: Sequence[Card]) -> Card:
    return min(card for card in deck if card.suit == deck[-1].suit)


def _shuffled(size: int, turned: Turned, rng: Random) -> tuple[Card, ...]:
    deck = list(full_deck(size))
    rng.shuffle(deck)
    if turned is Turned.LOWEST:
        place = deck.index(lowest_trump(deck))
        deck[place], deck[-1] = deck[-1], deck[place]
    return tuple(deck)


def _has_long_suit(hand: frozenset[Card]) -> bool:
    return max(Counter(card.suit for card in hand).values()) >= LONG_SUIT
