"""A game in progress: its legal moves, and the game that each of them leads to."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from bot.engine.bout import Bout, Pair
from bot.engine.cards import Card
from bot.engine.deal import HAND_SIZE, Deal
from bot.engine.moves import Action, Move
from bot.engine.rules import Limit, Rules, Throwers

STALEMATE_TAKES = 30


@cache
def _clockwise(first: int, seats: int) -> Sequence[int]:
    return tuple((first + step) % seats for step in range(seats))


class IllegalMove(ValueError):
    def __init__(self, move: Move) -> None:
        super().__init__(f"{move} is not legal")
        self.move = move


class Game(NamedTuple):
    """Holds every hidden card. Whatever is shown, or handed to a computer player, comes from `view_of`."""

    rules: Rules
    deal: Deal
    hands: tuple[frozenset[Card], ...]
    stock: tuple[Card, ...]  # top first
    bout: Bout  # once the game is over, an empty one
    past: tuple[Bout, ...] = ()
    discard: frozenset[Card] = frozenset()
    shown: frozenset[Card] = frozenset()  # cards that everyone saw before they went into a hand
    out: tuple[tuple[int, ...], ...] = ()  # in order of going out; seats that share a place are together
    idle_takes: int = 0  # bouts in a row that were taken with the stock already empty
    over: bool = False

    @staticmethod
    def start(rules: Rules, deal: Deal) -> Game:
        shown = frozenset(card for card in (deal.deck[-1], deal.announced) if card)
        stock = deal.deck[deal.seats * HAND_SIZE :]
        return Game(rules, deal, deal.hands(), stock, Bout(0, 0, 0, 0, 0), shown=shown).led_by(deal.lead)

    @property
    def trump(self) -> str:
        return self.deal.deck[-1].suit

    @property
    def moves(self) -> list[Move]:
        return [move for bout in (*self.past, self.bout) for move in bout.moves]

    @property
    def playing(self) -> list[int]:
        """The seats still in the game. One that has played its last card is in until the bout ends."""
        out = {seat for place in self.out for seat in place}
        return [seat for seat in range(len(self.hands)) if seat not in out]

    @property
    def throwers(self) -> list[int]:
        """The seats that hold cards and may throw in during this bout, clockwise from the attacker."""
        bout = self.bout
        if self.rules.throwers is Throwers.ALL:
            seats = self._clockwise(bout.attacker)
        elif self.rules.throwers is Throwers.NEIGHBOURS:
            playing = self.playing
            other = playing[(playing.index(bout.defender) + 1) % len(playing)]
            seats = [bout.attacker] if other == bout.attacker else [bout.attacker, other]
        else:
            seats = [bout.attacker]
        return [seat for seat in seats if seat != bout.defender and self.hands[seat]]

    def legal(self, seat: int | None = None) -> list[Move]:
        """One seat's legal moves, or everyone's."""
        if seat is None:
            return [move for each in range(len(self.hands)) for move in self.legal(each)]
        bout = self.bout
        if self.over:
            return []
        if not bout.pairs:
            leads = self.hands[seat] if seat == bout.attacker else ()
            return [Move(seat, Action.ATTACK, card) for card in sorted(leads)]
        return self._defences() if seat == bout.defender else self._throws(seat)

    def play(self, move: Move) -> Game:
        if not (0 <= move.seat < len(self.hands) and move in self.legal(move.seat)):
            raise IllegalMove(move)
        seat, _, card, _ = move
        hands = self.hands if card is None else (*self.hands[:seat], self.hands[seat] - {card}, *self.hands[seat + 1 :])
        game = self._replace(hands=hands, bout=self._bout_after(move))
        return game._end_bout() if game._bout_is_done() else game

    def led_by(self, seat: int) -> Game:
        """Open the next bout, with the lead at `seat` or else at the first player after it."""
        attacker = self._next_holder(seat - 1)
        defender = self._next_holder(attacker)
        return self._replace(bout=Bout(len(self.past) + 1, attacker, attacker, defender, self._limit(defender)))

    def _clockwise(self, first: int) -> Sequence[int]:
        return _clockwise(first, len(self.hands))

    def _next_holder(self, after: int) -> int:
        """The next seat that holds cards, or `after` itself when no other does."""
        return next((seat for seat in self._clockwise(after + 1) if self.hands[seat]), after)

    def _limit(self, defender: int) -> int:
        held = len(self.hands[defender])
        if self.rules.limit is Limit.HAND:
            return held
        return min(held, 5 if self.rules.limit is Limit.FIVE_FIRST and not self.discard else 6)

    def _defences(self) -> list[Move]:
        bout, trump = self.bout, self.trump
        if bout.turn is None:
            return []
        seat, hand, attacks = bout.defender, sorted(self.hands[bout.defender]), bout.uncovered
        moves = [Move(seat, Action.COVER, card, to) for card in hand for to in attacks if card.beats(to, trump)]
        if self.rules.transfer and not bout.answered:
            onto = self._next_holder(seat)
            if onto != seat and len(attacks) < self._limit(onto):
                moves += [Move(seat, Action.TRANSFER, card) for card in hand if card.rank == attacks[0].rank]
        return [*moves, Move(seat, Action.TAKE)]

    def _throws(self, seat: int) -> list[Move]:
        bout = self.bout
        if seat in bout.passed or seat not in self.throwers:
            return []
        window = bout.turn is None
        early = not self.rules.one_at_a_time and (seat == bout.attacker or bout.answered)
        ranks = bout.ranks if (window or early) and len(bout.pairs) < bout.limit else set()
        moves = sorted([Move(seat, Action.ATTACK, card) for card in self.hands[seat] if card.rank in ranks])
        return [*moves, Move(seat, Action.PASS)] if window else moves

    def _bout_after(self, move: Move) -> Bout:
        bout, card = self.bout, move.card
        moves = (*bout.moves, move)
        if card is None:
            if move.action is Action.TAKE:
                return bout._replace(moves=moves, taken=True, passed=frozenset())
            return bout._replace(moves=moves, passed=bout.passed | {move.seat})
        if move.action is Action.COVER:
            pairs = tuple(Pair(pair.attack, card) if pair.attack == move.target else pair for pair in bout.pairs)
            passed = bout.passed if card.rank in bout.ranks else frozenset()
            return bout._replace(moves=moves, pairs=pairs, passed=passed)
        bout = bout._replace(moves=moves, pairs=(*bout.pairs, Pair(card)))
        if move.action is Action.TRANSFER:
            defender = self._next_holder(move.seat)
            return bout._replace(attacker=move.seat, defender=defender, limit=self._limit(defender))
        return bout

    def _bout_is_done(self) -> bool:
        bout = self.bout
        return bout.turn is None and (
            len(bout.pairs) >= bout.limit
            or (bout.taken and not self.rules.throw_after_take)
            or bout.passed.issuperset(self.throwers)
        )

    def _end_bout(self) -> Game:
        bout, hands, stock = self.bout, list(self.hands), self.stock
        cards = frozenset(bout.cards)
        if bout.taken:
            hands[bout.defender] |= cards
        for seat in (*(seat for seat in self._clockwise(bout.opener) if seat != bout.defender), bout.defender):
            if stock and (short := HAND_SIZE - len(hands[seat])) > 0:
                hands[seat], stock = hands[seat].union(stock[:short]), stock[short:]
        gone = () if all(hands) else tuple(seat for seat in self.playing if not hands[seat])
        holders = sum(map(bool, hands))
        idle_takes = self.idle_takes + 1 if bout.taken and not self.stock else 0
        game = self._replace(
            hands=tuple(hands),
            stock=stock,
            past=(*self.past, bout),
            discard=self.discard if bout.taken else self.discard | cards,
            shown=self.shown | cards if bout.taken else self.shown,
            out=(*self.out, gone) if gone else self.out,
            idle_takes=idle_takes,
        )
        if holders < 2 or (holders > 2 and idle_takes >= STALEMATE_TAKES):
            return game._replace(over=True, bout=bout._replace(pairs=(), moves=(), taken=False, passed=frozenset()))
        return game.led_by(bout.defender + 1 if bout.taken else bout.defender)
