"""A fast copy of the rules, which plays one deal to the end without a search. A test holds it to the engine."""

from bot.ai.search.habits import defend, lead, show, throw_in
from bot.ai.search.masks import BEATS, PLAIN, SAME_RANK, TRUMPS, covering
from bot.ai.search.position import Position, usual_cap
from bot.engine import MAX_SEATS, Throwers
from bot.engine.game import STALEMATE_TAKES

FOOL, DRAW, SAFE = -1, 0, 1
MOST_BOUTS = 120  # a playout that is this long has cards going round in a circle
_CLOCKWISE = [[[(first + n) % seats for n in range(seats)] for first in range(seats)] for seats in range(MAX_SEATS + 1)]
# For each seat, itself and its partners, a bit each.
_ALONE = [1 << seat for seat in range(MAX_SEATS)]
_TEAMS = [0b010101 << seat % 2 for seat in range(MAX_SEATS)]


def play_out(position: Position, hands: list[int], stock: list[int], simple: int) -> int:
    """Play to the end, and return the result for the position's seat or its team.

    It changes `hands`, and draws from the end of `stock`. The seats in `simple`, a bit each, play as easy does, and
    the others by medium's habits.
    It is one long function because a search spends its time here, and local variables are Python's fastest.
    """
    rules, me, hidden, left, playing = position.rules, position.seat, position.hidden, position.stock, position.playing
    cap, idle_takes, to_swap, shown = position.cap, position.idle_takes, position.to_swap, position.shown
    opener, attacker, defender, room = position.opener, position.attacker, position.defender, position.room
    table, ranks, attacks = position.table, position.ranks, position.attacks
    taken, passed, transfer = position.taken, position.passed, position.transfers
    later_transfer, show_trump, teams = rules.transfer, rules.show_trump, rules.teams
    throw_after_take, throwers = rules.throw_after_take, rules.throwers
    everyone, later_cap = throwers is Throwers.ALL, usual_cap(rules)
    seats = len(hands)
    clockwise = _CLOCKWISE[seats]
    stride, sides = (2, _TEAMS) if teams else (1, _ALONE)
    barred = sides[defender] if everyone else _barred(throwers, seats, stride, playing, attacker, defender)
    for _bout in range(MOST_BOUTS):
        while True:
            if attacks:
                hand, onto = hands[defender], defender
                may_transfer, showable = False, 0
                if transfer and attacks == table and hand & ranks:
                    for onto in clockwise[(defender + 1) % seats][::stride]:
                        if hands[onto] and onto != defender:
                            onward = min(hands[onto].bit_count(), cap) - attacks.bit_count()
                            may_transfer = onward > 0
                            if show_trump and onward >= 0 and not shown:
                                showable = hand & ranks & TRUMPS
                            break
                if simple >> defender & 1:
                    covers = hand & covering(attacks)
                    card = covers | hand & ranks if may_transfer else covers | showable
                    card &= -card
                    if card == showable or not card & covers:
                        card = -card
                elif showable and show(hand, ranks, may_transfer):
                    card = -showable
                else:
                    known = sum(hands[attacker % 2 :: 2]) if teams else hands[attacker]
                    if left or playing.bit_count() > 2:
                        known &= ~hidden
                    card = defend(hand, attacks, table, ranks, known, left, may_transfer, teams)
                if card > 0:
                    hands[defender] = hand ^ card
                    table |= card
                    beaten = attacks & BEATS[card.bit_length()]
                    attacks ^= beaten & -beaten
                    if not card & ranks:
                        ranks |= SAME_RANK[card.bit_length()]
                        passed = 0
                elif card:
                    if -card == showable:
                        hidden, shown = hidden & ~showable, True
                    else:
                        hands[defender] = hand ^ -card
                        attacks = table = table | -card
                    attacker, defender = defender, onto
                    room = min(hands[onto].bit_count(), cap) - attacks.bit_count()
                    barred = sides[defender] if everyone else _barred(throwers, seats, stride, playing, attacker, onto)
                else:
                    taken, attacks, passed = True, 0, 0
                if attacks:
                    continue
            if not room or (taken and not throw_after_take):
                break
            for seat in clockwise[attacker]:
                hand = hands[seat]
                if hand & ranks and not (passed | barred) >> seat & 1:
                    if simple >> seat & 1:
                        card = hand & ranks & PLAIN if left else hand & ranks
                        card &= -card
                    else:
                        threats = hands[defender]
                        if threats & hidden:
                            threats |= hidden & ~(hand | table)
                        card = throw_in(hand & ranks, hand, threats, left, taken, teams)
                    if card:
                        hands[seat] = hand ^ card
                        table |= card
                        room -= 1
                        if not taken:
                            attacks = card
                        break
                    passed |= 1 << seat
            else:
                break

        hidden &= ~table
        if taken:
            hands[defender] |= table
            idle_takes = 0 if left else idle_takes + 1
        else:
            idle_takes, cap = 0, later_cap
        if left:
            for seat in clockwise[opener]:
                if seat != defender:
                    hand = hands[seat]
                    while left and hand.bit_count() < 6:
                        left -= 1
                        hand |= stock[left]
                    hands[seat] = hand
            hand = hands[defender]
            while left and hand.bit_count() < 6:
                left -= 1
                hand |= stock[left]
            hands[defender] = hand
            if to_swap and left:
                for seat in range(seats):
                    if hands[seat] & to_swap:
                        hands[seat] ^= to_swap | stock[0]
                        stock, hidden, to_swap = [to_swap, *stock[1:]], hidden & ~to_swap, 0
        if not left:
            if 0 in hands:
                playing = 0
                for seat in range(seats):
                    if hands[seat]:
                        playing |= 1 << seat
                if not playing & sides[me]:
                    return SAFE if playing else DRAW
                if not playing & ~sides[me]:
                    return FOOL
            if idle_takes >= STALEMATE_TAKES and playing.bit_count() > 2:
                return DRAW

        attacker = (defender + 1) % seats if taken else defender
        while not hands[attacker]:
            attacker = (attacker + stride) % seats
        defender = (attacker + 1) % seats
        while not hands[defender]:
            defender = (defender + stride) % seats
        barred = sides[defender] if everyone else _barred(throwers, seats, stride, playing, attacker, defender)
        hand, threats = hands[attacker], hands[defender]
        room = threats.bit_count()
        room = (room if room < cap else cap) - 1
        if simple >> attacker & 1:
            attacks = table = hand & -hand
        else:
            known = threats & ~hidden
            if known != threats:
                threats |= hidden & ~hand
            attacks = table = lead(hand, known, threats, left)
        hands[attacker] = hand ^ table
        opener, ranks, taken, passed = attacker, SAME_RANK[table.bit_length()], False, 0
        transfer, shown = later_transfer, False
    return DRAW


def _barred(throwers: Throwers, seats: int, stride: int, playing: int, attacker: int, defender: int) -> int:
    """Return the seats that may not throw in, a bit each."""
    allowed = 1 << attacker
    if throwers is Throwers.NEIGHBOURS:
        neighbour = (defender + 1) % seats
        while not playing >> neighbour & 1:
            neighbour = (neighbour + stride) % seats
        allowed |= 1 << neighbour
    return ~allowed
