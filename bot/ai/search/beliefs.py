"""Sampling the deals that fit all that a seat has seen.

The rules say which deals are possible. The others' moves say which are likely: someone who took probably had no cheap
cover. An unlikely deal gets less weight but is never excluded, since a player may be bluffing.
"""

from collections.abc import Iterator
from random import Random
from typing import assert_never

from bot.ai.search.masks import BITS, COVERS, PLAIN, SAME_RANK, TRUMPS, each, mask_of
from bot.ai.search.position import Position
from bot.engine import HAND_SIZE, Action, Bout, View, full_deck

# How much less likely a card is to be in a hand that could have played it, and did not.
CHEAPER_LEAD = 0.25
CHEAPER_COVER = 0.15
CHEAPER_THAN_OLD_RANK = 0.5  # a cover of a rank on the table is worth paying more for
UNUSED_COVER = 0.1
UNUSED_TRUMP = 0.25
UNTHROWN = 0.15
LEAST_ODDS = 0.02
BURN_IN = 20  # sweeps of swaps before the first deal

Odds = dict[int, float]  # for one unseen slot in a hand, the weight of each card; 1 for a card that is left out


class Beliefs:
    """The odds for each unseen card in the others' hands, worked out by following the game from the deal."""

    def __init__(self, view: View, position: Position) -> None:
        self._trump, self._position, self._bits = view.trump, position, BITS[view.trump]
        seats = len(view.counts)
        self._unseen: list[list[Odds]] = [[{} for _ in range(HAND_SIZE)] for _ in range(seats)]
        self._counts = [HAND_SIZE] * seats
        self._stock = view.deck_size - seats * HAND_SIZE
        self._deck = mask_of(full_deck(view.deck_size), view.trump)
        self._swap = view.swap
        self._shown = self._bits[view.swap.got if view.swap else view.turned]
        self._picked_up = [0] * seats  # the shown cards in each hand
        self._held_back = 1 << position.seat  # a bit for each seat that was caught holding a cheaper card back
        self._low_trumps = 0
        self._dealt = [HAND_SIZE] * seats  # how many of its first unseen cards each seat surely still holds
        if view.announced:
            self._shown |= self._bits[view.announced]
            self._low_trumps = TRUMPS & self._bits[view.announced] - 1
            self._unseen[view.lead].pop()
            self._dealt[view.lead] -= 1
        self._watch_swap(0)
        for bout in view.past:
            self._watch(bout)
            self._draw(bout)
            self._watch_swap(bout.number)
        self._watch(view.bout)
        if not position.stock:
            self._deduce()

    def simple(self) -> int:
        """Return the other seats, a bit each, whose every move so far may have been their cheapest card."""
        return self._position.playing & ~self._held_back

    def hands(self) -> list[list[Odds]]:
        """Return, for each seat, the odds for each card in its hand that this seat cannot name."""
        impossible = dict.fromkeys(each(self._low_trumps & self._position.unseen), 0.0)
        return [
            [odds | impossible if index < dealt else odds for index, odds in enumerate(self._slots(seat))]
            for seat, dealt in enumerate(self._dealt)
        ]

    def _slots(self, seat: int) -> list[Odds]:
        """Return the seat's unseen slots, cut to the view's count: drawing the turned card adds one too many."""
        count = self._position.counts[seat] - self._position.hands[seat].bit_count()
        return (self._unseen[seat] + [{} for _ in range(count)])[:count]

    def _deduce(self) -> None:
        """Check the earlier moves of a seat that must hold every unseen card, now that its hand is known."""
        for seat in range(len(self._unseen)):
            slots = self._slots(seat)
            if len(slots) == self._position.unseen.bit_count():
                for card in each(self._position.unseen):
                    self._fill_slot(seat, slots, card)

    def _fill_slot(self, seat: int, slots: list[Odds], card: int) -> None:
        """Remove the oldest of the slots that were likeliest to hold the card."""
        fits = [odds.get(card, 1) for odds in slots]
        self._held_back |= (max(fits) < 1) << seat
        del slots[fits.index(max(fits))]

    def _watch(self, bout: Bout) -> None:
        ranks = attacks = 0
        for move in bout.moves:
            seat, card = move.seat, self._bits[move.card] if move.card else 0
            match move.action:
                case Action.ATTACK:
                    self._play(seat, card)
                    cheaper = card - 1 & ~SAME_RANK[card.bit_length()]
                    self._lower_odds(seat, cheaper & ranks if ranks else cheaper, CHEAPER_LEAD)
                    self._held_back |= (ranks > 0 and card > PLAIN and self._stock > 0) << seat
                    attacks |= card
                case Action.COVER:
                    assert move.target
                    self._play(seat, card)
                    attack = self._bits[move.target]
                    attacks ^= attack
                    factor = CHEAPER_THAN_OLD_RANK if card & ranks else CHEAPER_COVER
                    self._lower_odds(seat, COVERS[attack.bit_length()] & card - 1, factor)
                case Action.PASS:
                    self._lower_odds(seat, ranks & PLAIN if self._stock else ranks, UNTHROWN)
                case Action.TAKE:
                    if attacks.bit_count() == 1:
                        self._lower_odds(seat, COVERS[attacks.bit_length()] & PLAIN, UNUSED_COVER)
                        self._lower_odds(seat, COVERS[attacks.bit_length()] & TRUMPS, UNUSED_TRUMP)
                case Action.TRANSFER:
                    self._play(seat, card)
                    attacks |= card
                case Action.SHOW:
                    self._see(seat, card)
                    self._shown |= card
                    self._picked_up[seat] |= card
                case _:
                    assert_never(move.action)
            ranks |= SAME_RANK[card.bit_length()]

    def _watch_swap(self, after_bout: int) -> None:
        swap = self._swap
        if swap and swap.after_bout == after_bout:
            self._see(swap.seat, self._bits[swap.gave])
            self._shown |= self._bits[swap.gave]
            self._picked_up[swap.seat] |= self._bits[swap.got]

    def _lower_odds(self, seat: int, cards: int, factor: float) -> None:
        if cards & self._picked_up[seat]:
            self._held_back |= 1 << seat
        if seat != self._position.seat:
            for card in each(cards & self._deck & ~self._shown):
                for odds in self._unseen[seat]:
                    odds[card] = max(odds.get(card, 1) * factor, LEAST_ODDS)

    def _play(self, seat: int, card: int) -> None:
        self._counts[seat] -= 1
        self._picked_up[seat] &= ~card
        self._see(seat, card)

    def _see(self, seat: int, card: int) -> None:
        """Record that the seat held this card."""
        if not card & self._shown:
            self._fill_slot(seat, self._unseen[seat], card)
            self._dealt[seat] -= not card & self._low_trumps

    def _draw(self, bout: Bout) -> None:
        if bout.taken:
            cards = mask_of(bout.cards, self._trump)
            self._shown |= cards
            self._picked_up[bout.defender] |= cards
            self._counts[bout.defender] += len(bout.cards)
        seats = len(self._counts)
        clockwise = ((bout.opener + step) % seats for step in range(seats))
        for seat in sorted(clockwise, key=lambda seat: seat == bout.defender):
            drawn = min(max(HAND_SIZE - self._counts[seat], 0), self._stock)
            self._unseen[seat] += [{} for _ in range(drawn)]
            self._counts[seat] += drawn
            self._stock -= drawn


def deals(beliefs: Beliefs, position: Position, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    """Yield hands and a stock for ever. Each deal comes from the last by swaps that follow the odds (Metropolis)."""
    slots = [(seat, odds) for seat, hand in enumerate(beliefs.hands()) for odds in hand]
    # The slots that cannot hold a low trump come first and trumps come last, so even the first deal is possible.
    slots.sort(key=lambda slot: 0 not in slot[1].values())
    barred = {card for _, odds in slots for card, weight in odds.items() if not weight}
    cards = list(each(position.unseen & ~position.to_swap))
    rng.shuffle(cards)
    cards.sort(key=barred.__contains__)
    held, size, random = len(slots), len(cards), rng.random
    weights = [dict.fromkeys(cards, 1.0) | odds for _, odds in slots] + [dict.fromkeys(cards, 1.0)] * (size - held)
    bottom = [position.turned] if position.stock else []
    undrawn = list(each(position.to_swap))  # whoever held it would have swapped it
    sweeps = BURN_IN
    while True:
        for here in [*range(held)] * sweeps:
            there = int(random() * size)
            one, other, first, second = cards[here], cards[there], weights[here], weights[there]
            if random() * first[one] * second[other] < first[other] * second[one]:
                cards[here], cards[there] = other, one
        sweeps = 2
        hands = list(position.hands)
        for (seat, _), card in zip(slots, cards, strict=False):
            hands[seat] |= card
        yield hands, bottom + sorted(cards[held:] + undrawn, key=lambda _: random())
