"""The habits of a practised player, by which medium plays, and every seat in a playout.

Each takes bit masks and returns one card, or 0 to take or pass. `threats` is all that the other side may hold, and
`known` is the part of it that it surely does. The numbers were tuned by play against easy and against medium itself.

In `teams` a take costs more, since it gives the other team a second lead in a row, at the taker's partner. So a team
player spends trumps both to avoid a take and to force one.
"""

from bot.ai.search.masks import COVERS, FIRST_TRUMP, PLAIN, SAME_RANK, SUIT_A, TRUMPS, beaten_by, can_cover, ranks_of

COUNTED_CARDS = 8  # once the last two hands hold no more, medium solves the ending and needs no habits
LATE = 4  # with a stock this small, keeping the lead is worth more than keeping a trump
PAIR_REACH = 3  # how much dearer than the cheapest card a pair may be to be led, in bits: three to a rank
WEAK_REACH = 6  # the same for a card that no known card of its suit covers
FIRST_KING = 33  # the bit from which plain cards are too good to give away early

# What a cover costs beyond its rank, while there is a stock and once it is gone.
TRUMP_COST, LAST_TRUMP_COST = 13, 9
INVITING_COST, LAST_INVITING_COST = 3, 10  # for each card of its rank that the attacker or their team is known to hold
OLD_RANK_COST = -3  # its rank is on the table already


def lead(hand: int, known: int, threats: int, stock: int) -> int:
    cards = hand & PLAIN
    if not stock:
        exposed = hand & beaten_by(threats)
        safe = hand ^ exposed
        # A trump that nothing covers is given away only when that runs the whole hand out.
        if safe & PLAIN or (safe and not exposed & ~SAME_RANK[exposed.bit_length()]):
            return safe & -safe
    if not cards:
        return hand & -hand
    first, second, third = cards & SUIT_A, cards >> 1 & SUIT_A, cards >> 2 & SUIT_A
    pairs = (first & second | first & third | second & third) * 0b111 & cards
    if not stock:
        cards = pairs | cards & ranks_of(hand & TRUMPS) or cards
        return cards & -cards
    cheapest, pair = cards & -cards, pairs & -pairs
    if pair and pair >> PAIR_REACH <= cheapest:
        cards, cheapest = pairs, pair
    if known:
        weak = cards & ~beaten_by(known & PLAIN)
        weak &= -weak
        if weak and weak >> WEAK_REACH <= cheapest:
            return weak
    return cheapest


def show(hand: int, ranks: int, may_transfer: bool) -> int:
    """Choose the trump to show, where the rules allow it. A plain card transfers first, since that sheds it."""
    return 0 if may_transfer and hand & ranks & PLAIN else hand & ranks & TRUMPS


def defend(
    hand: int, attacks: int, table: int, ranks: int, known: int, stock: int, may_transfer: bool, teams: bool = False
) -> int:
    """Choose a cover for the cheapest attack, or a card to transfer with, which is returned negated."""
    if may_transfer and (cards := hand & ranks & PLAIN):
        return -(cards & -cards)
    attack = attacks & -attacks
    covers = hand & COVERS[attack.bit_length()]
    if not covers or (attacks != attack and not can_cover(hand, attacks)):
        return 0
    best = covers & -covers
    if stock and best <= PLAIN:
        covers &= PLAIN
    if covers != best and attacks == attack:
        trump_cost = TRUMP_COST if stock else LAST_TRUMP_COST
        inviting_cost = INVITING_COST if stock else LAST_INVITING_COST
        least = 99
        while covers:
            card = covers & -covers
            covers ^= card
            bit = card.bit_length() - 1
            cost = bit // 3 if card <= PLAIN else bit - FIRST_TRUMP + trump_cost
            cost += OLD_RANK_COST if card & ranks else (known & SAME_RANK[bit + 1]).bit_count() * inviting_cost
            if cost < least:
                best, least = card, cost
    if teams:
        return best
    # Early on it takes plain cards to keep a trump. The more there are to take, the higher that trump must be.
    if stock > LATE and attack <= PLAIN and best >> FIRST_TRUMP + table.bit_count() and not best & ranks:
        return 0
    return best


def throw_in(cards: int, hand: int, threats: int, stock: int, taken: bool, teams: bool = False) -> int:
    """Choose one of `cards`, the part of the hand that may be thrown in."""
    card = cards & -cards
    if stock > LATE and (taken or not teams):
        return 0 if card >> (FIRST_KING if taken else FIRST_TRUMP) else card
    if taken:
        return card if card <= PLAIN or (cards == hand and not stock) else 0
    safe = 0 if stock else cards & PLAIN & ~beaten_by(threats)
    return safe & -safe or card
