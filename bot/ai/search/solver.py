"""Exact search of an ending: two seats and no stock, so that each can work out the other's hand."""

from enum import Enum, auto

from bot.ai.budget import BudgetMeter
from bot.ai.search.habits import COUNTED_CARDS, defend, lead, show, throw_in
from bot.ai.search.masks import COVERS, SAME_RANK, TRUMPS, can_cover
from bot.ai.search.position import Position, usual_cap

NODES_A_PLAYOUT = 32
_BATCH = 32  # nodes between checks of the meter
_TRANSFER, _SHOW = 1, 2  # the ways to hand an attack on, a bit each


class PlayStyle(Enum):
    """What the solver expects of the two sides. The seat that it works for always plays perfectly."""

    PERFECT = auto()  # each attack is answered before the next is thrown in
    RUSHED = auto()  # the opponent may also throw in before an answer, and always gets there first
    RUSHING = auto()  # this seat may, and the opponent may not
    MEDIUM = auto()  # the opponent follows medium's habits, and plays the last few cards perfectly
    SIMPLE = auto()  # the opponent plays its cheapest card


class _OutOfBudget(Exception):
    pass


class Solver:
    """Decides which moves of one position force a win, or a draw if `draw_will_do`. It caches each solved lead.

    Its private methods say whether the attacker gets their way. `mine` is whether this seat is the attacker,
    and `ways` are those in which the attack may still be handed on.
    """

    def __init__(self, position: Position, play: PlayStyle, draw_will_do: bool, meter: BudgetMeter) -> None:
        self.cycled = False  # a position came round again and was scored as a draw, so only wins and losses are proofs
        self._draw_will_do = draw_will_do
        self._medium, self._simple = play is PlayStyle.MEDIUM, play is PlayStyle.SIMPLE
        self._rushed, self._rushing = play is PlayStyle.RUSHED, play is PlayStyle.RUSHING
        rules = position.rules
        self._ways = (_TRANSFER | _SHOW if rules.show_trump else _TRANSFER) if rules.transfer else 0
        self._throw_after_take = rules.throw_after_take
        self._cards = sum(position.hands) | position.unseen | position.table
        self._first_cap, self._later_cap = position.cap, usual_cap(rules)
        self._meter = meter
        self._nodes_left = self._charged = 0  # now, and when the meter was last charged
        self._settled: dict[tuple[int, int, bool], bool] = {}
        self._open: set[tuple[int, int, bool]] = set()

    def succeeds(self, after: Position, nodes: int) -> bool | None:
        """Say whether the seat gets its result after a move, or return None if the nodes or the budget run out."""
        mine = after.attacker == after.seat
        attacker, defender = (
            after.hands[seat] | (0 if seat == after.seat else after.unseen) for seat in (after.attacker, after.defender)
        )
        room = 0 if after.passed else after.room
        ways = self._ways & ~(_SHOW if after.shown else 0) if after.transfers else 0
        self._nodes_left = self._charged = nodes
        self._open.clear()
        try:
            if after.attacks:
                won = self._defence(attacker, defender, after.table, after.ranks, after.attacks, room, mine, ways)
            elif after.taken:
                won = self._pile(attacker, defender | after.table, attacker & after.ranks, room, mine)
            else:
                won = self._window(attacker, defender, after.table, after.ranks, room, mine)
        except (_OutOfBudget, RecursionError):
            return None
        finally:
            self._charge()
        return won == mine

    def _charge(self) -> None:
        self._meter.spent += (self._charged - self._nodes_left) / NODES_A_PLAYOUT
        self._charged = self._nodes_left

    def _lead(self, attacker: int, defender: int, mine: bool) -> bool:
        if not attacker:
            return defender != 0 or mine == self._draw_will_do
        if not defender:
            return False
        key = (attacker, defender, mine)
        settled = self._settled.get(key)
        if settled is not None:
            return settled
        if key in self._open:
            self.cycled = True
            return mine == self._draw_will_do
        self._open.add(key)
        room = min(defender.bit_count(), self._cap(attacker | defender)) - 1
        card = attacker & -attacker if self._simple and not mine else lead(attacker, defender, defender, 0)
        cards = card if not mine and self._predicts(attacker | defender) else attacker
        won = False
        while card and not won:
            ranks = SAME_RANK[card.bit_length()]
            won = self._defence(attacker ^ card, defender, card, ranks, card, room, mine, self._ways)
            cards ^= card
            card = cards & -cards
        self._open.remove(key)
        self._settled[key] = won
        return won

    def _defence(
        self, attacker: int, defender: int, table: int, ranks: int, attacks: int, room: int, mine: bool, ways: int = 0
    ) -> bool:
        self._nodes_left -= 1
        if not self._nodes_left % _BATCH:
            self._charge()
            if self._nodes_left <= 0 or self._meter.used_up():
                raise _OutOfBudget
        if room and (self._rushing if mine else self._rushed):
            cards = attacker & ranks
            while cards:
                card = cards & -cards
                if self._defence(attacker ^ card, defender, table | card, ranks, attacks | card, room - 1, mine, ways):
                    return True
                cards ^= card

        attack = attacks & -attacks
        covers = defender & COVERS[attack.bit_length()]
        transfers = shows = onward = 0
        if ways and attacks == table:
            onward = min(attacker.bit_count(), self._cap(attacker | defender | table)) - attacks.bit_count() - 1
            transfers = defender & ranks if onward >= 0 else 0
            shows = defender & ranks & TRUMPS if ways & _SHOW and onward >= -1 else 0
        may_take = True
        if mine and self._medium and self._predicts(attacker | defender):
            shows = shows and show(defender, ranks, transfers != 0)
            card = 0 if shows else defend(defender, attacks, table, ranks, attacker, 0, transfers != 0)
            covers, transfers, may_take = max(card, 0), max(-card, 0), not (card or shows)
        elif mine and self._simple:
            card = covers | transfers | shows
            card &= -card
            shows &= card
            covers, transfers, may_take = covers & card & ~shows, card & ~covers & ~shows, not card
        elif attacks != attack and not can_cover(defender, attacks):
            covers = 0

        while transfers:
            card = transfers & -transfers
            if self._defence(defender ^ card, attacker, table | card, ranks, table | card, onward, not mine, ways):
                return False
            transfers ^= card
        if shows and self._defence(defender, attacker, table, ranks, table, onward + 1, not mine, _TRANSFER):
            return False
        while covers:
            card = covers & -covers
            wider = ranks | SAME_RANK[card.bit_length()]
            if attacks != attack:
                if not self._defence(attacker, defender ^ card, table | card, wider, attacks ^ attack, room, mine):
                    return False
            elif not self._window(attacker, defender ^ card, table | card, wider, room, mine):
                return False
            covers ^= card
        return not may_take or self._pile(attacker, defender | table, attacker & ranks, room, mine)

    def _window(self, attacker: int, defender: int, table: int, ranks: int, room: int, mine: bool) -> bool:
        cards = attacker & ranks if room else 0
        if cards and not mine and self._predicts(attacker | defender):
            card = throw_in(cards, attacker, defender, 0, False) if self._medium else cards & -cards
            if card:
                return self._defence(attacker ^ card, defender, table | card, ranks, card, room - 1, mine)
            cards = 0
        while cards:
            card = cards & -cards
            if self._defence(attacker ^ card, defender, table | card, ranks, card, room - 1, mine):
                return True
            cards ^= card
        return not self._lead(defender, attacker, not mine)

    def _pile(self, attacker: int, taker: int, cards: int, room: int, mine: bool) -> bool:
        """Search the throw-ins after a take, when the attacker may add any of `cards`."""
        if not (cards and room and self._throw_after_take):
            return self._lead(attacker, taker, mine)
        card = cards & -cards
        predicted = not mine and self._predicts(attacker | taker)
        if predicted and self._medium and not throw_in(cards, attacker, taker, 0, True):
            return self._lead(attacker, taker, mine)
        if self._pile(attacker ^ card, taker | card, cards ^ card, room - 1, mine):
            return True
        return not predicted and self._pile(attacker, taker, cards ^ card, room, mine)

    def _predicts(self, held: int) -> bool:
        """Say whether the opponent has one expected move, with these cards in the two hands."""
        return self._simple or (self._medium and held.bit_count() > COUNTED_CARDS)

    def _cap(self, cards: int) -> int:
        return self._first_cap if cards == self._cards else self._later_cap
