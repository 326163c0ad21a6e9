from itertools import islice
from random import Random

from bot.ai import easy, medium
from bot.ai.arena import step
from bot.ai.search.beliefs import Beliefs, deals
from bot.ai.search.masks import BITS, mask_of
from bot.ai.search.position import Position
from bot.engine import Card, Deal, Game, HouseRules, Move, Rules, full_deck, shuffle, view_of
from tests.support.ai_positions import cards, random_start, random_turns


def reading_of(game, seat):
    view = view_of(game, seat)
    return Beliefs(view, Position.of(view)), Position.of(view)


def sampled(game, seat, count):
    return list(islice(deals(*reading_of(game, seat), Random(1)), count))


def dealt(first, second, *moves, announced=None):
    """Build a game in which hearts are trumps and seat 0 leads."""
    top = [card for pair in zip(cards(first), cards(second), strict=True) for card in pair]
    rest = sorted(set(full_deck(36)) - set(top), key=lambda card: (card.suit == "h", card))
    game = Game.start(Rules(), Deal(2, (*top, *rest), 0, announced and Card.parse(announced)))
    for move in moves:
        game = game.play(Move.parse(move))
    return game


def share_holding(samples, seat, card):
    return sum(bool(hands[seat] & BITS["h"][Card.parse(card)]) for hands, _ in samples) / len(samples)


def test_a_sampled_deal_fits_all_that_the_seat_has_seen():
    for game, seat in random_turns(range(30), each=5):
        trump = game.trump
        for hands, stock in sampled(game, seat, 3):
            assert [hand.bit_count() for hand in hands] == [len(hand) for hand in game.hands]
            assert sum(hands) + sum(stock) == mask_of(frozenset(game.stock).union(*game.hands), trump)
            assert hands[seat] == mask_of(game.hands[seat], trump)
            assert stock[:1] == [BITS[trump][card] for card in game.stock[-1:]]
            assert not any(mask_of(real & game.shown, trump) & ~hands[at] for at, real in enumerate(game.hands))


def test_the_true_deal_is_never_given_odds_of_zero():
    for game, seat in random_turns(range(30, 70), each=8):
        beliefs, position = reading_of(game, seat)
        for other, places in enumerate(beliefs.hands()):
            held = [bit for card in game.hands[other] if (bit := BITS[game.trump][card]) & position.unseen]
            strict = [odds for odds in places if 0 in odds.values()]
            assert sum(all(odds.get(card, 1) for odds in strict) for card in held) >= len(strict)


def test_nobody_was_dealt_a_trump_below_the_announced_one():
    samples = sampled(dealt("9h 6c 7c 8c 9c 10c", "6s 7s 8s 9s 10s Js", announced="9h"), 0, 200)
    assert share_holding(samples, 1, "8h") == 0
    assert share_holding(samples, 1, "10h") > 0.1


def test_until_it_is_swapped_the_lowest_trump_is_in_the_stock():
    game = dealt("9h 6c 7c 8c 9c 10c", "6s 7s 8s 9s 10s Js")
    assert share_holding(sampled(game, 0, 100), 1, "6h") > 0
    assert share_holding(sampled(game._replace(rules=Rules(trump_swap=True)), 0, 100), 1, "6h") == 0


def test_a_defender_who_took_is_unlikely_to_hold_a_cover_but_may_be_bluffing():
    game = dealt("6c 6d 7d 8d 9d 10d", "6s 7s 8s 9s 10s Js", "0 attack 6c", "1 take")
    samples = sampled(game, 0, 600)
    assert 0 < share_holding(samples, 1, "Kc") < share_holding(samples, 1, "Ks") / 3


def test_easy_is_never_caught_holding_a_card_back():
    for seed in range(20):
        game = random_start(Random(seed), 2)
        game = game._replace(rules=Rules(throwers=game.rules.throwers, limit=game.rules.limit))
        while not game.over:
            if not game.bout.pairs:
                assert reading_of(game, game.bout.attacker)[0].simple() == 1 << game.bout.defender
            game = step(game, [easy, easy])


def test_medium_is_usually_caught_by_the_end_of_the_stock():
    caught = 0
    for seed in range(20):
        game = Game.start(Rules(), shuffle(HouseRules(), 2, Random(seed)))
        while game.stock:
            game = step(game, [medium, medium])
        caught += not reading_of(game, game.bout.attacker)[0].simple()
    assert caught > 10
