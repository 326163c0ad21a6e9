"""Sets of cards as bit masks, in which a lower bit is a cheaper card.

Plain cards come first, three to a rank, and the trumps follow. So `cards & -cards` is the cheapest of a set, and
the tables below are indexed by a card's `bit_length()`.
"""

from collections.abc import Iterable, Iterator

from bot.engine import SUITS, Card, full_deck

FIRST_TRUMP = 39
PLAIN = (1 << FIRST_TRUMP) - 1
TRUMPS = (1 << 52) - 1 - PLAIN
SUIT_A = PLAIN // 0b111  # every third bit
SUIT_B = SUIT_A << 1
SUIT_C = SUIT_A << 2


def _bit(card: Card, trump: str) -> int:
    if card.suit == trump:
        return 1 << FIRST_TRUMP + card.rank - 2
    return 1 << 3 * (card.rank - 2) + [suit for suit in SUITS if suit != trump].index(card.suit)


BITS = {trump: {card: _bit(card, trump) for card in full_deck(52)} for trump in SUITS}


def mask_of(cards: Iterable[Card], trump: str) -> int:
    return sum(map(BITS[trump].__getitem__, cards))


def each(cards: int) -> Iterator[int]:
    """Yield the cards of a set, cheapest first."""
    while cards:
        card = cards & -cards
        yield card
        cards ^= card


_CARDS = sorted(full_deck(52), key=BITS["s"].__getitem__)
SAME_RANK = [0, *(mask_of((other for other in _CARDS if other.rank == card.rank), "s") for card in _CARDS)]
COVERS = [0, *(mask_of((other for other in _CARDS if other.beats(card, "s")), "s") for card in _CARDS)]
BEATS = [0, *(mask_of((other for other in _CARDS if card.beats(other, "s")), "s") for card in _CARDS)]


def ranks_of(cards: int) -> int:
    """Return every card that shares a rank with one of these."""
    ranks = 0
    while cards:
        ranks |= SAME_RANK[cards.bit_length()]
        cards &= ~ranks
    return ranks


def beaten_by(cards: int) -> int:
    """Return every card that one of these covers."""
    if cards > PLAIN:
        return BEATS[cards.bit_length()]
    first, second, third = cards & SUIT_A, cards & SUIT_B, cards & SUIT_C
    return BEATS[first.bit_length()] | BEATS[second.bit_length()] | BEATS[third.bit_length()]


def covering(attacks: int) -> int:
    """Return every card that covers one of these."""
    covers = 0
    while attacks:
        covers |= COVERS[(attacks & -attacks).bit_length()]
        attacks &= attacks - 1
    return covers


def can_cover(hand: int, attacks: int) -> bool:
    """Say whether the hand can cover all of these at once."""
    while attacks:
        attack = attacks & -attacks
        covers = hand & COVERS[attack.bit_length()]
        if not covers:
            return False
        hand ^= covers & -covers
        attacks ^= attack
    return True
