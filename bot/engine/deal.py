"""The deal: the order of the deck and who leads. All of a game's chance is here."""

from random import Random
from typing import NamedTuple

from bot.engine.cards import Card, full_deck
from bot.engine.rules import FirstLead, HouseRules, Turned

HAND_SIZE = 6
MIN_SEATS, MAX_SEATS = 2, 6


class Deal(NamedTuple):
    seats: int
    deck: tuple[Card, ...]  # top first; the last card is turned up
    lead: int
    announced: Card | None = None  # the lowest trump, when it earned the lead

    def hands(self) -> tuple[frozenset[Card], ...]:
        dealt = self.deck[: self.seats * HAND_SIZE]
        return tuple(frozenset(dealt[seat :: self.seats]) for seat in range(self.seats))


def shuffle(house: HouseRules, seats: int, rng: Random, dealer: int | None = None) -> Deal:
    """Deal a game. With a `dealer`, as in a rematch, the seat on their left leads."""
    deck = list(full_deck(house.deck_size(seats)))
    if not MIN_SEATS <= seats <= min(MAX_SEATS, len(deck) // HAND_SIZE):
        raise ValueError(f"{len(deck)} cards cannot be dealt to {seats} seats")
    rng.shuffle(deck)
    trump = deck[-1].suit
    if house.turned is Turned.LOWEST:
        place = deck.index(min(card for card in deck if card.suit == trump))
        deck[place], deck[-1] = deck[-1], deck[place]
    if dealer is not None:
        return Deal(seats, tuple(deck), (dealer + 1) % seats)
    trumps = [card for card in deck[: seats * HAND_SIZE] if card.suit == trump]
    if house.first_lead is FirstLead.LOWEST_TRUMP and trumps:
        return Deal(seats, tuple(deck), deck.index(min(trumps)) % seats, min(trumps))
    return Deal(seats, tuple(deck), rng.randrange(seats))
