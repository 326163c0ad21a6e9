"""A game in progress: its legal moves, and the game that each of them leads to."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, assert_never

from bot.engine.bout import Bout, Pair
from bot.engine.cards import Card
from bot.engine.deal import HAND_SIZE, Deal, lowest_trump
from bot.engine.moves import Action, Move
from bot.engine.rules import Limit, Rules, Throwers

STALEMATE_TAKES = 30


@cache
def _clockwise(first: int, seats: int, stride: int = 1) -> Sequence[int]:
    return tuple((first + step) % seats for step in range(0, seats, stride))


class IllegalMove(ValueError):
    """A move that the rules do not allow in this position."""


class Swap(NamedTuple):
    """The exchange of the deck's lowest trump for the turned card. A game has one at most."""

    seat: int
    gave: Card  # the lowest trump, which is the turned card from then on
    got: Card
    after_bout: int  # 0 for straight after the deal


class Game(NamedTuple):
    """A game's whole state, with every hidden card. Screens and computer players get only `view_of` it."""

    rules: Rules
    deal: Deal
    hands: tuple[frozenset[Card], ...]
    stock: tuple[Card, ...]  # top first
    bout: Bout  # once the game is over, an empty one
    past: tuple[Bout, ...] = ()
    discard: frozenset[Card] = frozenset()
    shown: frozenset[Card] = frozenset()  # cards that everyone saw go into a hand, or shown from one
    out: tuple[tuple[int, ...], ...] = ()  # in order of going out; seats that share a place are together
    idle_takes: int = 0  # bouts in a row that were taken with the stock already empty
    over: bool = False
    swap: Swap | None = None

    @staticmethod
    def start(rules: Rules, deal: Deal) -> Game:
        shown = frozenset(card for card in (deal.deck[-1], deal.announced) if card)
        stock = deal.deck[deal.seats * HAND_SIZE :]
        game = Game(rules=rules, deal=deal, hands=deal.hands(), stock=stock, bout=Bout(0, 0, 0, 0, 0), shown=shown)
        return game._swapped().led_by(deal.lead)

    @property
    def trump(self) -> str:
        return self.deal.deck[-1].suit

    @property
    def turned(self) -> Card:
        """Return the card under the stock, or the one that lay there last."""
        return self.swap.gave if self.swap else self.deal.deck[-1]

    @property
    def moves(self) -> list[Move]:
        return [move for bout in (*self.past, self.bout) for move in bout.moves]

    @property
    def playing(self) -> list[int]:
        """Return the seats still in the game. One that has played its last card is in until the bout ends."""
        out = {seat for place in self.out for seat in place}
        return [seat for seat in range(len(self.hands)) if seat not in out]

    @property
    def fools(self) -> tuple[int, ...]:
        """Return the fool, or the whole losing team. There is nobody in a draw, or before the end."""
        sides = self._sides_holding() if self.over else set()
        return sides.pop() if len(sides) == 1 else ()

    @property
    def throwers(self) -> list[int]:
        """Return the seats that hold cards and may throw in during this bout, clockwise from the attacker."""
        bout, hands = self.bout, self.hands
        if self.rules.throwers is Throwers.ALL:
            seats = self._seats_from(bout.attacker)
        elif self.rules.throwers is Throwers.NEIGHBOURS:
            playing = self.playing
            other = next((seat for seat in self._seats_from(bout.defender + 1) if seat in playing), bout.attacker)
            seats = [bout.attacker] if other == bout.attacker else [bout.attacker, other]
        else:
            seats = [bout.attacker]
        defender = bout.defender
        return [seat for seat in seats if seat != defender and hands[seat]]

    @property
    def mover(self) -> int:
        """Return the seat to move next, when the throwers are asked one by one, clockwise from the attacker."""
        turn = self.bout.turn
        return next(seat for seat in self.throwers if seat not in self.bout.passed) if turn is None else turn

    def legal(self, seat: int | None = None) -> list[Move]:
        """Return one seat's legal moves, or everyone's."""
        if seat is None:
            return [move for each in range(len(self.hands)) for move in self.legal(each)]
        return self._legal(seat, sorted(self.hands[seat]))

    def play(self, move: Move) -> Game:
        seat, card, hands = move.seat, move.card, self.hands
        if not (0 <= seat < len(hands) and move in self._legal(seat, [card] if card in hands[seat] else [])):
            raise IllegalMove(f"{move} is not legal")
        game = self._after(move)
        return game._end_bout() if game._bout_is_done() else game

    def led_by(self, seat: int) -> Game:
        """Open the next bout. `seat` leads, or if it is out the next player, who in teams is its partner."""
        attacker = self._next_holder(seat - 1)
        defender = self._next_holder(attacker)
        limit = self._limit(defender)
        bout = Bout(number=len(self.past) + 1, opener=attacker, attacker=attacker, defender=defender, limit=limit)
        return self._replace(bout=bout)

    def _seats_from(self, first: int) -> Sequence[int]:
        """Return the seats clockwise from `first`; in teams, only those of its team."""
        return _clockwise(first, len(self.hands), 2 if self.rules.teams else 1)

    def _next_holder(self, after: int) -> int:
        """Return the next opponent who holds cards, or `after` itself when none does."""
        for seat in self._seats_from(after + 1):
            if self.hands[seat]:
                return seat
        return after

    def _sides_holding(self) -> set[tuple[int, ...]]:
        return {self.rules.side(seat, len(self.hands)) for seat, hand in enumerate(self.hands) if hand}

    def _limit(self, defender: int) -> int:
        held = len(self.hands[defender])
        if self.rules.limit is Limit.HAND:
            return held
        return min(held, 5 if self.rules.limit is Limit.FIVE_FIRST and not self.discard else 6)

    def _legal(self, seat: int, cards: list[Card]) -> list[Move]:
        """Return the seat's moves that play one of these cards from its hand, or no card."""
        bout = self.bout
        if self.over:
            return []
        if not bout.pairs:
            return [Move(seat, Action.ATTACK, card) for card in cards] if seat == bout.attacker else []
        return self._defences(cards) if seat == bout.defender else self._throws(seat, cards)

    def _defences(self, cards: list[Card]) -> list[Move]:
        bout, trump, rules = self.bout, self.trump, self.rules
        seat, attacks = bout.defender, bout.uncovered
        if bout.taken or not attacks:
            return []
        moves = [Move(seat, Action.COVER, card, to) for card in cards for to in attacks if card.beats(to, trump)]
        if rules.transfer and not bout.answered and (rules.first_transfer or bout.number > 1):
            onto = self._next_holder(seat)
            room = -1 if onto == seat else self._limit(onto) - len(attacks)
            matching = [card for card in cards if card.rank == attacks[0].rank]
            if room > 0:
                moves += [Move(seat, Action.TRANSFER, card) for card in matching]
            if room >= 0 and rules.show_trump and not bout.show:
                moves += [Move(seat, Action.SHOW, card) for card in matching if card.suit == trump]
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

    def _after(self, move: Move) -> Game:
        """Apply a move to the hand and the bout, without ending the bout."""
        bout, seat, card = self.bout, move.seat, move.card
        hand, shown, pairs, taken, passed = self.hands[seat], self.shown, bout.pairs, bout.taken, bout.passed
        match move.action:
            case Action.ATTACK:
                assert card
                hand, pairs = hand - {card}, (*pairs, Pair(card))
            case Action.COVER:
                assert card
                hand -= {card}
                pairs = tuple([Pair(pair.attack, card) if pair.attack == move.target else pair for pair in pairs])
                passed = passed if not passed or card.rank in bout.ranks else frozenset()
            case Action.PASS:
                passed |= {seat}
            case Action.TAKE:
                taken, passed = True, frozenset()
            case Action.TRANSFER:
                assert card
                hand, pairs, bout = hand - {card}, (*pairs, Pair(card)), self._transferred()
            case Action.SHOW:
                assert card
                shown, bout = shown | {card}, self._transferred()
            case _:
                assert_never(move.action)
        # Naming every field is twice as fast as `_replace`, and a game is loaded by replaying all its moves.
        return Game(
            rules=self.rules,
            deal=self.deal,
            hands=self._hands_with(seat, hand) if card else self.hands,
            stock=self.stock,
            bout=Bout(
                number=bout.number,
                opener=bout.opener,
                attacker=bout.attacker,
                defender=bout.defender,
                limit=bout.limit,
                pairs=pairs,
                taken=taken,
                passed=passed,
                moves=(*bout.moves, move),
            ),
            past=self.past,
            discard=self.discard,
            shown=shown,
            out=self.out,
            idle_takes=self.idle_takes,
            over=self.over,
            swap=self.swap,
        )

    def _hands_with(self, seat: int, hand: frozenset[Card]) -> tuple[frozenset[Card], ...]:
        hands = list(self.hands)
        hands[seat] = hand
        return tuple(hands)

    def _transferred(self) -> Bout:
        """Return the bout after a transfer, with its defender attacking the next opponent."""
        onto = self._next_holder(self.bout.defender)
        return self.bout._replace(attacker=self.bout.defender, defender=onto, limit=self._limit(onto))

    def _swapped(self) -> Game:
        """Exchange the lowest trump for the turned card, if the rules say so and somebody holds it."""
        if not (self.rules.trump_swap and self.stock):
            return self
        lowest, turned = lowest_trump(self.deal.deck), self.stock[-1]
        for seat, hand in enumerate(self.hands):
            if lowest in hand:
                return self._replace(
                    hands=self._hands_with(seat, hand - {lowest} | {turned}),
                    stock=(*self.stock[:-1], lowest),
                    shown=self.shown | {lowest},
                    swap=Swap(seat=seat, gave=lowest, got=turned, after_bout=len(self.past)),
                )
        return self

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
        for seat in (*(seat for seat in _clockwise(bout.opener, len(hands)) if seat != bout.defender), bout.defender):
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
        )._swapped()
        if (gone and len(game._sides_holding()) < 2) or (holders > 2 and idle_takes >= STALEMATE_TAKES):
            return game._replace(over=True, bout=bout._replace(pairs=(), moves=(), taken=False, passed=frozenset()))
        return game.led_by(bout.defender + 1 if bout.taken else bout.defender)
