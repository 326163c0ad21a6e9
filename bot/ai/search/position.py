"""A seat's view in the form that searches use."""

from __future__ import annotations

from typing import NamedTuple

from bot.ai.search.masks import BITS, TRUMPS, mask_of, ranks_of
from bot.engine import DECK_SIZES, SUITS, Action, Limit, Move, Rules, View, full_deck

_DECKS = {(size, trump): mask_of(full_deck(size), trump) for size in DECK_SIZES for trump in SUITS}


class Position(NamedTuple):
    """What one seat knows, with sets of cards as bit masks."""

    rules: Rules
    trump: str
    seat: int
    hands: tuple[int, ...]  # all of this seat's cards, and the known cards of the others
    counts: tuple[int, ...]
    unseen: int  # in the stock or in the others' hands
    hidden: int  # never shown to the table: the unseen cards, and some of this seat's
    stock: int
    turned: int
    playing: int  # a bit a seat
    cap: int  # the most attacks in this bout, however many cards the defender holds
    idle_takes: int
    opener: int
    attacker: int
    defender: int
    room: int  # for more attacks
    table: int
    ranks: int  # every card of a rank that is on the table
    attacks: int  # those that wait for an answer
    taken: bool
    passed: int  # a bit a seat
    transfers: bool  # whether the rules allow a transfer in this bout
    shown: bool  # whether a trump has been shown in this bout
    to_swap: int  # the lowest trump, while it lies in the stock and whoever draws it will swap it

    @staticmethod
    def of(view: View) -> Position:
        seat, trump, bout = view.legal[0].seat, view.trump, view.bout
        hands = [mask_of(cards, trump) for cards in view.known]
        table, turned, own = mask_of(bout.cards, trump), BITS[trump][view.turned], mask_of(view.hand, trump)
        deck = _DECKS[view.deck_size, trump]
        hidden = deck & ~(sum(hands) | table | turned | mask_of(view.discard, trump))
        lowest_trump = deck & TRUMPS & -(deck & TRUMPS)
        hands[seat] = own
        return Position(
            rules=view.rules,
            trump=trump,
            seat=seat,
            hands=tuple(hands),
            counts=view.counts,
            unseen=hidden & ~own,
            hidden=hidden,
            stock=view.stock,
            turned=turned,
            playing=(1 << len(hands)) - 1 - sum(1 << gone for place in view.out for gone in place),
            cap=5 if view.rules.limit is Limit.FIVE_FIRST and not view.discard else usual_cap(view.rules),
            idle_takes=view.idle_takes,
            opener=bout.opener,
            attacker=bout.attacker,
            defender=bout.defender,
            room=bout.limit - len(bout.pairs),
            table=table,
            ranks=ranks_of(table),
            attacks=0 if bout.taken else mask_of(bout.uncovered, trump),
            taken=bout.taken,
            passed=sum(1 << passer for passer in bout.passed),
            transfers=view.rules.transfer and (view.rules.first_transfer or bout.number > 1),
            shown=view.rules.show_trump and bout.show is not None,
            to_swap=lowest_trump & hidden & ~own if view.rules.trump_swap and view.stock > 1 else 0,
        )

    def threats(self, seat: int) -> int:
        """Return every card that another seat may hold."""
        known = self.hands[seat]
        return known if known.bit_count() == self.counts[seat] else known | self.unseen

    def after(self, move: Move) -> Position:
        """Make one of this seat's moves. If it ends the bout, the cards are still on the table."""
        bits = BITS[self.trump]
        card = bits[move.card] if move.card else 0
        match move.action:
            case Action.ATTACK:
                return self._played(card)._replace(attacks=0 if self.taken else self.attacks | card, room=self.room - 1)
            case Action.COVER:
                assert move.target
                return self._played(card)._replace(attacks=self.attacks ^ bits[move.target])
            case Action.PASS:
                return self._replace(passed=self.passed | 1 << self.seat)
            case Action.TAKE:
                return self._replace(taken=True, attacks=0, passed=0)
            case Action.TRANSFER:
                return self._played(card)._transferred(self.attacks | card)
            case Action.SHOW:
                return self._replace(hidden=self.hidden & ~card, shown=True)._transferred(self.attacks)

    def _played(self, card: int) -> Position:
        hands, counts = list(self.hands), list(self.counts)
        hands[self.seat] ^= card
        counts[self.seat] -= 1
        return self._replace(
            hands=tuple(hands),
            counts=tuple(counts),
            hidden=self.hidden & ~card,
            table=self.table | card,
            ranks=self.ranks | ranks_of(card),
            passed=self.passed if card & self.ranks else 0,
        )

    def _transferred(self, attacks: int) -> Position:
        seat, counts, seats = self.seat, self.counts, len(self.counts)
        opponents = (other % seats for other in range(seat + 1, seat + seats, 2 if self.rules.teams else 1))
        onto = next(other for other in opponents if counts[other])
        room = min(counts[onto], self.cap) - attacks.bit_count()
        return self._replace(attacks=attacks, attacker=seat, defender=onto, room=room)


def usual_cap(rules: Rules) -> int:
    """Return the most attacks in a bout once there is a discard."""
    return 52 if rules.limit is Limit.HAND else 6
