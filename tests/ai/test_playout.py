from random import Random

import pytest

from bot.ai import medium
from bot.ai.arena import step
from bot.ai.masks import BITS, mask_of
from bot.ai.playout import DRAW, FOOL, SAFE, play_out
from bot.ai.position import Position
from bot.engine import view_of
from tests.ai.positions import position, random_turns


def check_against_the_engine(game, move):
    seat, trump = move.seat, game.trump
    after = Position.of(view_of(game, seat)).after(move)
    hands = [mask_of(hand - {move.card}, trump) for hand in game.hands]
    result = play_out(after, hands, [BITS[trump][card] for card in reversed(game.stock)])

    game = game.play(move)
    while not game.over and seat in game.playing:
        game = step(game, [medium] * len(hands))
    assert hands == [mask_of(hand, trump) for hand in game.hands]
    if seat in game.playing:
        assert result == (FOOL if game.playing == [seat] else DRAW)
    else:
        assert result == (SAFE if game.playing else DRAW)
    return result


@pytest.mark.parametrize("first", range(0, 120, 40))
def test_a_playout_ends_as_the_engine_does_with_medium_at_every_seat(first):
    rng = Random(first)
    turns = random_turns(range(first, first + 40), each=4)
    results = {check_against_the_engine(game, rng.choice(game.legal(seat))) for game, seat in turns}
    assert results >= {FOOL, SAFE}


def test_a_playout_is_drawn_at_the_thirtieth_idle_take():
    game = position(["9c 6s", "7c 7s", "8d Kd"], "0 attack 9c")._replace(idle_takes=29)
    assert check_against_the_engine(game, game.legal(1)[-1]) == DRAW
