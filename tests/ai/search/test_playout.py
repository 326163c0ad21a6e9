from itertools import islice
from random import Random

import pytest

from bot.ai import easy
from bot.ai.arena import step
from bot.ai.levels import by_habit, circling
from bot.ai.search.masks import BITS, mask_of
from bot.ai.search.playout import DRAW, FOOL, SAFE, play_out
from bot.ai.search.position import Position
from bot.engine import Action, view_of
from tests.support.ai_positions import position, random_game, random_turns


def habits(view):
    return by_habit(view, Position.of(view))


def check_against_the_engine(game, move, simple=0):
    seat, trump = move.seat, game.trump
    after = Position.of(view_of(game, seat)).after(move)
    hands = [after.hands[seat] if at == seat else mask_of(hand, trump) for at, hand in enumerate(game.hands)]
    result = play_out(after, hands, [BITS[trump][card] for card in reversed(game.stock)], simple)

    game = game.play(move)
    side = set(game.rules.side(seat, len(hands)))
    while not game.over and side & set(game.playing):
        if circling(view_of(game, None)):
            return None  # here the levels vary their play, and a playout does not
        game = step(game, [easy if simple >> each & 1 else habits for each in range(len(hands))])
    assert hands == [mask_of(hand, trump) for hand in game.hands]
    if side & set(game.playing):
        assert result == (FOOL if seat in game.fools else DRAW)
    else:
        assert result == (SAFE if game.playing else DRAW)
    return result


@pytest.mark.parametrize("first", range(0, 120, 40))
def test_a_playout_ends_as_the_engine_does_with_easy_or_the_habits_at_each_seat(first):
    rng = Random(first)
    turns = random_turns(range(first, first + 40), each=4)
    results = {check_against_the_engine(game, rng.choice(game.legal(seat)), rng.getrandbits(6)) for game, seat in turns}
    assert results >= {FOOL, SAFE}


@pytest.mark.parametrize("action", Action)
def test_a_playout_follows_on_from_each_action(action):
    games = (game for seed in range(500) for game in random_game(seed))
    turns = list(islice(((game, move) for game in games for move in game.legal() if move.action is action), 0, 60, 3))
    assert len(turns) == 20
    for number, (game, move) in enumerate(turns):
        check_against_the_engine(game, move, number)


def test_a_playout_is_drawn_at_the_thirtieth_idle_take():
    game = position(["9c 6s", "7c 7s", "8d Kd"], "0 attack 9c")._replace(idle_takes=29)
    assert check_against_the_engine(game, game.legal(1)[-1]) == DRAW
