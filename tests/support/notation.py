"""Positions and moves as text, so that a rule test reads like the table."""

from bot.engine import Card, Deal, Game, Move, Rules, full_deck


def cards(text):
    return [Card.parse(name) for name in text.split()]


def position(*, trump, hands, stock="", lead=0, discard="", rules=None, **options):
    """Make a game at the start of a bout. `stock` is top first, and `options` are those of `Rules`."""
    held = tuple(frozenset(cards(hand)) for hand in hands)
    named = cards(" ".join([*hands, stock, discard]))
    assert len(named) == len(set(named)), "a card is named twice"
    turned = cards(stock)[-1] if stock else next(c for c in full_deck(52) if c.suit == trump and c not in named)
    assert turned.suit == trump, "the stock's last card names trumps"
    deck = (*(card for card in full_deck(52) if card != turned), turned)
    empty = tuple(seat for seat, hand in enumerate(held) if not hand)
    game = Game.start(Rules(), Deal(len(hands), deck, lead))._replace(rules=rules or Rules(**options))
    return game._replace(
        hands=held, stock=tuple(cards(stock)), discard=frozenset(cards(discard)), out=(empty,) if empty else ()
    ).led_by(lead)


def play(game, *moves):
    for move in moves:
        game = game.play(Move.parse(move))
    return game


def legal(game, seat=None):
    return {str(move) for move in game.legal(seat)}


def holds(game, seat, text):
    return game.hands[seat] == set(cards(text))


def roles(game):
    return game.bout.attacker, game.bout.defender
