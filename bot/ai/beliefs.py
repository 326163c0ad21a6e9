"""Deals that fit all that a seat has seen.

The rules say which deals are possible. The others' moves say which are likely: someone who took probably had no cheap
cover. A bluff only makes the true deal less likely, and never rules it out.
"""

from collections.abc import Iterator
from random import Random

from bot.ai.masks import BITS, COVERS, PLAIN, SAME_RANK, TRUMPS, each, mask_of
from bot.ai.position import Position
from bot.engine import HAND_SIZE, Action, Bout, View, full_deck

# How much less likely a card is to be in a hand that could have played it, and did not.
CHEAPER_LEAD = 0.25
CHEAPER_COVER = 0.15
UNUSED_COVER = 0.1
UNUSED_TRUMP = 0.25
UNTHROWN = 0.15
BURN_IN = 20

Odds = dict[int, float]  # for one unseen place in a hand, the weight of each card; 1 for a card that is left out


def deals(view: View, position: Position, rng: Random) -> Iterator[tuple[list[int], list[int]]]:
    """Hands and a stock, for ever. Each deal comes from the last by swaps that follow the odds (Metropolis)."""
    places = [(seat, odds) for seat, hand in enumerate(_Reading(view, position).hands()) for odds in hand]
    # The places that cannot hold a low trump come first and trumps come last, so even the first deal is possible.
    places.sort(key=lambda place: 0 not in place[1].values())
    barred = {card for _, odds in places for card, weight in odds.items() if not weight}
    cards = list(each(position.unseen))
    rng.shuffle(cards)
    cards.sort(key=barred.__contains__)
    held, size, random = len(places), len(cards), rng.random
    weights = [dict.fromkeys(cards, 1.0) | odds for _, odds in places] + [dict.fromkeys(cards, 1.0)] * (size - held)
    bottom = [position.turned] if position.stock else []
    sweeps = BURN_IN
    while True:
        for here in [*range(held)] * sweeps:
            there = int(random() * size)
            one, other, first, second = cards[here], cards[there], weights[here], weights[there]
            if random() * first[one] * second[other] < first[other] * second[one]:
                cards[here], cards[there] = other, one
        sweeps = 2
        hands = list(position.hands)
        for (seat, _), card in zip(places, cards, strict=False):
            hands[seat] |= card
        yield hands, bottom + sorted(cards[held:], key=lambda _: random())


class _Reading:
    """Follows the game from the deal, with odds for each card that a seat has drawn and not yet shown."""

    def __init__(self, view: View, position: Position) -> None:
        self._view, self._position, self._bits = view, position, BITS[view.trump]
        seats = len(view.counts)
        self._unseen: list[list[Odds]] = [[{} for _ in range(HAND_SIZE)] for _ in range(seats)]
        self._counts = [HAND_SIZE] * seats
        self._stock = view.deck_size - seats * HAND_SIZE
        self._deck = mask_of(full_deck(view.deck_size), view.trump)
        self._shown = position.turned
        self._low_trumps = 0
        self._dealt = [HAND_SIZE] * seats  # how many of its first unseen cards each seat surely still holds
        if view.announced:
            self._shown |= self._bits[view.announced]
            self._low_trumps = TRUMPS & self._bits[view.announced] - 1
            self._unseen[view.lead].pop()
            self._dealt[view.lead] -= 1
        for bout in view.past:
            self._watch(bout)
            self._draw(bout)
        self._watch(view.bout)

    def hands(self) -> list[list[Odds]]:
        """For each seat, the odds of each card in its hand that this seat cannot name."""
        position = self._position
        impossible = dict.fromkeys(each(self._low_trumps & position.unseen), 0.0)
        return [
            [
                odds | impossible if index < dealt else odds
                for index, odds in enumerate(unseen[: count - known.bit_count()])
            ]
            for unseen, dealt, count, known in zip(
                self._unseen, self._dealt, position.counts, position.hands, strict=True
            )
        ]

    def _watch(self, bout: Bout) -> None:
        ranks = attacks = 0
        for seat, action, played, target in bout.moves:
            card = self._bits[played] if played else 0
            if card:
                self._play(seat, card)
            if target:
                attack = self._bits[target]
                attacks ^= attack
                self._doubt(seat, COVERS[attack.bit_length()] & card - 1, 0.5 if card & ranks else CHEAPER_COVER)
            elif card:
                if not ranks:
                    self._doubt(seat, card - 1 & ~SAME_RANK[card.bit_length()], CHEAPER_LEAD)
                attacks |= card
            elif action is Action.PASS:
                self._doubt(seat, ranks & PLAIN, UNTHROWN)
            elif attacks.bit_count() == 1:
                self._doubt(seat, COVERS[attacks.bit_length()] & PLAIN, UNUSED_COVER)
                self._doubt(seat, COVERS[attacks.bit_length()] & TRUMPS, UNUSED_TRUMP)
            ranks |= SAME_RANK[card.bit_length()]

    def _doubt(self, seat: int, cards: int, factor: float) -> None:
        if seat != self._position.seat:
            for card in each(cards & self._deck & ~self._shown):
                for odds in self._unseen[seat]:
                    odds[card] = max(odds.get(card, 1) * factor, 0.02)

    def _play(self, seat: int, card: int) -> None:
        self._counts[seat] -= 1
        if not card & self._shown:
            unseen = self._unseen[seat]
            # It leaves the place that was likeliest to hold it.
            fits = [odds.get(card, 1) / (self._view.deck_size - len(odds) + sum(odds.values())) for odds in unseen]
            del unseen[fits.index(max(fits))]
            self._dealt[seat] -= not card & self._low_trumps

    def _draw(self, bout: Bout) -> None:
        if bout.taken:
            self._shown |= sum(self._bits[card] for card in bout.cards)
            self._counts[bout.defender] += len(bout.cards)
        seats = len(self._counts)
        clockwise = ((bout.opener + step) % seats for step in range(seats))
        for seat in sorted(clockwise, key=lambda seat: seat == bout.defender):
            drawn = min(max(HAND_SIZE - self._counts[seat], 0), self._stock)
            self._unseen[seat] += [{} for _ in range(drawn)]
            self._counts[seat] += drawn
            self._stock -= drawn
