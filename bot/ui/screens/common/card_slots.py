"""Decides where each card of a hand lies. A player's own move never shifts a card, so a double tap lands on a gap."""

from itertools import takewhile

from bot.engine import Action, Card, View
from bot.ui.card_labels import CardLabels

PAGE = 20  # cards. A message holds 40 components, rows included, and the rest of a hand needs 15


def pages(view: View, labels: CardLabels) -> list[list[Card]]:
    """Lay out one page with gaps for the cards played in this bout, or several with the useful cards first."""
    moves = [move for move in view.bout.moves if move.action is not Action.PASS]
    with_gaps = view.hand.union(move.card for move in moves if move.card and move.seat == view.seat)
    if len(with_gaps) <= PAGE:
        return [labels.in_order(with_gaps, view.trump)]
    # The order is the one that the last move of anyone else gave.
    own = list(takewhile(lambda move: move.seat == view.seat, reversed(moves)))[::-1]
    before = moves[: len(moves) - len(own)]
    ranks = {move.card.rank for move in before if move.card}
    cards = labels.in_order(view.hand.union(move.card for move in own if move.card), view.trump)
    useful = matching = {card for card in cards if card.rank in ranks}
    if own[0].action is not Action.ATTACK if own else view.seat == view.bout.defender:
        covered = {move.target for move in before}
        attacks = [m.card for m in before if m.card and m.action in (Action.ATTACK, Action.TRANSFER)]
        open_attacks = [card for card in attacks if card not in covered]
        may_transfer = view.rules.transfer and len(open_attacks) == len(attacks)
        useful = {card for card in cards if any(card.beats(each, view.trump) for each in open_attacks)}
        useful |= matching if may_transfer else set()
    cards.sort(key=lambda card: card not in useful)
    return [cards[start : start + PAGE] for start in range(0, len(cards) or 1, PAGE)]
