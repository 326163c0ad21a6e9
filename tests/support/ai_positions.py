"""Positions for the computer players' tests: random ones across all options, and ones written as text."""

from random import Random

from bot.ai import easy
from bot.ai.arena import step
from bot.engine import Card, Deal, Game, HouseRules, Move, Record, Rules, full_deck, shuffle
from tests.support.random_rules import random_table


def random_start(rng, seats=None):
    house, seats = random_table(rng, seats)
    return Game.start(house.rules, shuffle(house, seats, rng))


def random_game(seed, seats=None):
    """Yield each position of a random game but the last. Takes are rare, so that the game gets somewhere."""
    rng = Random(seed)
    game = random_start(rng, seats)
    while not game.over:
        yield game
        legal = game.legal()
        game = game.play(rng.choices(legal, [1 if move.card else 0.3 for move in legal])[0])


def random_turns(seeds, each):
    """Yield a few positions from each of several games, with a seat that has a move."""
    for seed in seeds:
        rng = Random(seed)
        games = list(random_game(seed))
        for game in rng.sample(games, min(each, len(games))):
            yield game, rng.choice(game.legal()).seat


def played(seed, first, deck=24, seats=2):
    """Return the record of a game in which `first` plays seat 0, and easy the others."""
    game = Game.start(Rules(), shuffle(HouseRules(deck=deck), seats, Random(seed)))
    while not game.over:
        game = step(game, [first, *[easy] * (seats - 1)])
    return Record.of(game)


def wasteful(view):
    """Play the dearest card, trumps first."""
    return max(view.legal, key=lambda move: (move.card.suit == view.trump, move.card.rank) if move.card else ())


def cards(text):
    return tuple(map(Card.parse, text.split()))


def position(hands, *moves, stock="", trump="h", rules=None):
    """Build a game that seat 0 leads. The stock's last card names trumps, and the rest of 36 cards is discarded."""
    held, left = tuple(frozenset(cards(hand)) for hand in hands), cards(stock)
    discard = frozenset(full_deck(36)).difference(left, *held)
    turned = left[-1] if left else max(card for card in discard if card.suit == trump)
    deal = Deal(len(held), (*(card for card in full_deck(36) if card != turned), turned), 0)
    game = Game.start(Rules(), deal)._replace(rules=rules or Rules(), hands=held, stock=left, discard=discard).led_by(0)
    for move in moves:
        game = game.play(Move.parse(move))
    return game


def with_hidden_cards_shuffled(game, seat, rng):
    """Return another game that looks the same from the seat."""
    hidden = [hand - game.shown if other != seat else frozenset() for other, hand in enumerate(game.hands)]
    pack = sorted(frozenset(game.stock[:-1]).union(*hidden))
    rng.shuffle(pack)
    hands = tuple(hand - part | {pack.pop() for _ in part} for hand, part in zip(game.hands, hidden, strict=True))
    deck = (*rng.sample(game.deal.deck[:-1], len(game.deal.deck) - 1), game.deal.deck[-1])
    return game._replace(hands=hands, stock=(*pack, *game.stock[-1:]), deal=game.deal._replace(deck=deck))
