"""What a seat knows, as bit masks."""

from __future__ import annotations

from typing import NamedTuple

from bot.ai.masks import BITS, mask_of, ranks_of
from bot.engine import DECK_SIZES, SUITS, Action, Limit, Move, Rules, View, full_deck

_DECKS = {(size, trump): mask_of(full_deck(size), trump) for size in DECK_SIZES for trump in SUITS}


class Position(NamedTuple):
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

    @staticmethod
    def of(view: View) -> Position:
        seat, trump, bout = view.legal[0].seat, view.trump, view.bout
        hands = [mask_of(cards, trump) for cards in view.known]
        table, turned, own = mask_of(bout.cards, trump), BITS[trump][view.turned], mask_of(view.hand, trump)
        hidden = _DECKS[view.deck_size, trump] & ~(sum(hands) | table | turned | mask_of(view.discard, trump))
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
        )

    def threats(self, seat: int) -> int:
        """Every card that another seat may hold."""
        known = self.hands[seat]
        return known if known.bit_count() == self.counts[seat] else known | self.unseen

    def after(self, move: Move) -> Position:
        """With one of this seat's moves made. If it ends the bout, the cards are still on the table."""
        seat, bits = self.seat, BITS[self.trump]
        if move.card is None:
            if move.action is Action.TAKE:
                return self._replace(taken=True, attacks=0, passed=0)
            return self._replace(passed=self.passed | 1 << seat)
        card = bits[move.card]
        hands, counts = list(self.hands), list(self.counts)
        hands[seat] ^= card
        counts[seat] -= 1
        played = self._replace(
            hands=tuple(hands),
            counts=tuple(counts),
            hidden=self.hidden & ~card,
            table=self.table | card,
            ranks=self.ranks | ranks_of(card),
            passed=self.passed if card & self.ranks else 0,
        )
        if move.target:
            return played._replace(attacks=self.attacks ^ bits[move.target])
        attacks = 0 if self.taken else self.attacks | card
        if move.action is Action.ATTACK:
            return played._replace(attacks=attacks, room=self.room - 1)
        onto = next(other % len(counts) for other in range(seat + 1, 2 * len(counts)) if counts[other % len(counts)])
        room = min(counts[onto], self.cap) - attacks.bit_count()
        return played._replace(attacks=attacks, attacker=seat, defender=onto, room=room)


def usual_cap(rules: Rules) -> int:
    """The most attacks in a bout once there is a discard."""
    return 52 if rules.limit is Limit.HAND else 6
