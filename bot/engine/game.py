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
        bout, hands = self.bout, self.hands
        if self.rules.throwers is Throwers.ALL:
            seats = self._clockwise(bout.attacker)
        elif self.rules.throwers is Throwers.NEIGHBOURS:
            playing = self.playing
            other = playing[(playing.index(bout.defender) + 1) % len(playing)]
            seats = [bout.attacker] if other == bout.attacker else [bout.attacker, other]
        else:
            seats = [bout.attacker]
        defender = bout.defender
        return [seat for seat in seats if seat != defender and hands[seat]]

    def legal(self, seat: int | None = None) -> list[Move]:
        """One seat's legal moves, or everyone's."""
        if seat is None:
            return [move for each in range(len(self.hands)) for move in self.legal(each)]
        return self._legal(seat, sorted(self.hands[seat]))

    def play(self, move: Move) -> Game:
        seat, _, card, _ = move
        hands = self.hands
        if not (0 <= seat < len(hands) and move in self._legal(seat, [card] if card in hands[seat] else [])):
            raise IllegalMove(move)
        if card:
            hands = (*hands[:seat], hands[seat] - {card}, *hands[seat + 1 :])
        # Twice as fast as `_replace`, and start-up replays every open game.
        game = Game(self.rules, self.deal, hands, self.stock, self._bout_after(move), *self[5:])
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
        for seat in self._clockwise(after + 1):
            if self.hands[seat]:
                return seat
        return after

    def _limit(self, defender: int) -> int:
        held = len(self.hands[defender])
        if self.rules.limit is Limit.HAND:
            return held
        return min(held, 5 if self.rules.limit is Limit.FIVE_FIRST and not self.discard else 6)

    def _legal(self, seat: int, cards: list[Card]) -> list[Move]:
        """The seat's moves that play one of these cards from its hand, or no card."""
        bout = self.bout
        if self.over:
            return []
        if not bout.pairs:
            return [Move(seat, Action.ATTACK, card) for card in cards] if seat == bout.attacker else []
        return self._defences(cards) if seat == bout.defender else self._throws(seat, cards)

    def _defences(self, cards: list[Card]) -> list[Move]:
        bout, trump = self.bout, self.trump
        seat, attacks = bout.defender, bout.uncovered
        if bout.taken or not attacks:
            return []
        moves = [Move(seat, Action.COVER, card, to) for card in cards for to in attacks if card.beats(to, trump)]
        if self.rules.transfer and not bout.answered:
            onto = self._next_holder(seat)
            if onto != seat and len(attacks) < self._limit(onto):
                moves += [Move(seat, Action.TRANSFER, card) for card in cards if card.rank == attacks[0].rank]
        return [*moves, Move(seat, Action.TAKE)]

    def _throws(self, seat: int, cards: list[Card]) -> list[Move]:
        bout = self.bout
        if seat in bout.passed or seat not in self.throwers:
            return []
        window = bout.turn is None
        moves = [Move(seat, Action.PASS)] if window else []
        if cards and len(bout.pairs) < bout.limit:
            early = not self.rules.one_at_a_time and (seat == bout.attacker or bout.answered)
            ranks = bout.ranks if window or early else set()
            return [Move(seat, Action.ATTACK, card) for card in cards if card.rank in ranks] + moves
        return moves

    def _bout_after(self, move: Move) -> Bout:
        number, opener, attacker, defender, limit, pairs, taken, passed, moves = self.bout
        seat, action, card, target = move
        if card is None:
            taken, passed = (True, frozenset()) if action is Action.TAKE else (taken, passed | {seat})
        elif target:
            passed = passed if not passed or card.rank in self.bout.ranks else frozenset()
            pairs = tuple(Pair(target, card) if pair.attack == target else pair for pair in pairs)
        else:
            pairs = (*pairs, Pair(card))
            if action is Action.TRANSFER:
                attacker, defender = seat, self._next_holder(seat)
                limit = self._limit(defender)
        return Bout(number, opener, attacker, defender, limit, pairs, taken, passed, (*moves, move))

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
