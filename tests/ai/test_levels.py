from random import Random

import pytest

from bot.ai import Budget, Level, easy, medium
from bot.ai.arena import fool_of, player, step
from bot.ai.levels import choose, circling, hard
from bot.engine import Game, HouseRules, Move, Rules, shuffle, view_of
from tests.support.ai_positions import position, random_start, random_turns, with_hidden_cards_shuffled

STOCK = "6d 7d 8d 10d Jd Qd Ah"


def move_of(level, game, seat):
    return str(level(view_of(game, seat)))


def test_easy_plays_its_cheapest_card_with_trumps_last():
    game = position(["6h Kc 9s", "7h Qs 10s"], stock=STOCK)
    assert move_of(easy, game, 0) == "0 attack 9s"
    assert move_of(easy, game.play(Move.parse("0 attack 9s")), 1) == "1 cover 9s 10s"
    assert move_of(easy, game.play(Move.parse("0 attack Kc")), 1) == "1 cover Kc 7h"


@pytest.mark.parametrize(("stock", "move"), [(STOCK, "0 pass"), ("", "0 attack 9h")])
def test_easy_throws_a_trump_in_only_once_the_stock_is_gone(stock, move):
    assert move_of(easy, position(["9s 9h 6c", "10s 7c"], "0 attack 9s", "1 cover 9s 10s", stock=stock), 0) == move


def test_medium_leads_a_pair_before_a_slightly_cheaper_card():
    assert move_of(medium, position(["6c 7c 7s Ks", "8c 9c 9s"], stock=STOCK), 0) == "0 attack 7c"


@pytest.mark.parametrize(("stock", "move"), [(STOCK, "1 take"), ("Ah", "1 cover 6c Kh")])
def test_medium_takes_to_keep_a_high_trump_only_early(stock, move):
    assert move_of(medium, position(["6c 7c", "Kh 9s"], "0 attack 6c", stock=stock), 1) == move


def test_medium_takes_at_once_when_it_cannot_cover_everything():
    assert move_of(medium, position(["9c 9s 6c", "10c 7s"], "0 attack 9c", "0 attack 9s"), 1) == "1 take"


def test_medium_does_not_cover_with_a_rank_that_it_saw_the_attacker_take():
    game = position(["6c 9s 7s", "9c 10c Ks"], "0 attack 6c", stock=STOCK)
    assert move_of(medium, game, 1) == "1 cover 6c 9c"
    assert move_of(medium, game._replace(shown=game.shown | game.hands[0]), 1) == "1 cover 6c 10c"


def test_medium_works_out_from_the_discard_what_cannot_be_covered():
    assert move_of(medium, position(["6c 8d Ks", "7c 9d Qs"]), 0) == "0 attack Ks"


def test_medium_counts_out_the_last_few_cards():
    assert move_of(medium, position(["6s 7d 9s", "9c 6h"]), 0) == "0 attack 7d"


def test_medium_keeps_an_ace_from_a_defender_who_took_early():
    game = position(["Ac As 6c", "7s 8s"], "0 attack Ac", "1 take", stock=STOCK)
    assert move_of(medium, game, 0) == "0 pass"


@pytest.mark.parametrize(("teams", "move"), [(False, "1 take"), (True, "1 cover 6c Kh")])
def test_in_a_team_medium_spends_a_trump_rather_than_take(teams, move):
    game = position(["6c 7c", "Kh 9s", "8c", "8s"], "0 attack 6c", stock=STOCK, rules=Rules(teams=teams))
    assert move_of(medium, game, 1) == move


@pytest.mark.parametrize(("teams", "move"), [(False, "2 pass"), (True, "2 attack 6h")])
def test_in_a_team_medium_backs_its_partners_attack_with_a_trump(teams, move):
    hands = ["6c 7c", "9c 9s", "6h 8c", "8s"]
    game = position(hands, "0 attack 6c", "1 cover 6c 9c", stock=STOCK, rules=Rules(teams=teams))
    assert move_of(medium, game, 2) == move


@pytest.mark.parametrize(("holder", "move"), [(2, "1 cover 6c 10c"), (3, "1 cover 6c 9c")])
def test_in_a_team_medium_fears_a_throw_in_from_either_opponent_but_not_from_its_partner(holder, move):
    hands = ["6c 7s", "9c 10c Ks", "8c", "8s"]
    hands[holder] = "9s 9d"
    game = position(hands, "0 attack 6c", stock=STOCK, rules=Rules(teams=True))
    assert move_of(medium, game._replace(shown=game.shown | game.hands[holder]), 1) == move


def test_hard_does_not_go_out_and_leave_its_partner_the_fool():
    game = position(["6d 7h", "7s 8d 6c", "6s 9d", ""], rules=Rules(teams=True))._replace(out=((3,),))
    game = game._replace(shown=frozenset().union(*game.hands))
    assert fool_of(game.play(Move.parse("0 attack 7h")), [medium] * 4) == 2
    assert fool_of(game.play(hard(view_of(game, 0), Budget(playouts=50), 0)), [medium] * 4) == 1


@pytest.mark.parametrize(
    ("level", "hand", "move"),
    [
        (easy, "9h Ks", "1 show 9h"),
        (easy, "9h Kc", "1 cover 9c Kc"),
        (medium, "9h Kc", "1 show 9h"),
        (medium, "9h 9s", "1 transfer 9s"),
    ],
)
def test_a_trump_is_shown_unless_a_plain_card_does_better(level, hand, move):
    game = position(["9c 6s 7s", hand], "0 attack 9c", stock=STOCK, rules=Rules(transfer=True, show_trump=True))
    assert move_of(level, game, 1) == move


@pytest.mark.parametrize("level", Level)
def test_a_level_makes_the_same_legal_move_with_the_hidden_cards_shuffled(level):
    changed = 0
    for seed, (game, seat) in enumerate(random_turns(range(20), each=5)):
        other = with_hidden_cards_shuffled(game, seat, Random(seed))
        changed += other.hands != game.hands
        move = choose(level, view_of(game, seat), Budget(playouts=30), seed)
        assert move in game.legal(seat)
        assert choose(level, view_of(other, seat), Budget(playouts=30), seed) == move
    assert changed > 40


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_levels_finish_a_game_together(seats):
    rng = Random(seats)
    players = [player(level, Budget(playouts=4), rng) for level in [*reversed(Level)] * 2]
    game = random_start(rng, seats)
    for _ in range(3000):
        game = game if game.over else step(game, players)
    assert game.over


def test_hard_moves_even_with_no_time_to_think():
    for game, seat in random_turns(range(6), each=5):
        assert hard(view_of(game, seat), Budget(0), 0) in game.legal(seat)


def test_two_players_who_show_and_take_in_a_circle_break_out():
    house = HouseRules(Rules(transfer=True, show_trump=True))
    game = Game.start(house.rules, shuffle(house, 2, Random(4)))
    circled = False
    while not game.over and game.bout.number < 200:
        circled |= circling(view_of(game, None))
        game = step(game, [medium, medium])
    assert circled
    assert game.over


def test_a_run_of_different_takes_is_no_circle():
    game = position(["7c 8c 9c 10c Jc", "6s"])
    for card in ("7c", "8c", "9c", "10c"):
        game = game.play(Move.parse(f"0 attack {card}")).play(Move.parse("1 take"))
        game = game.play(Move.parse("0 pass")) if game.bout.taken else game
    assert not circling(view_of(game, 0))
    assert fool_of(game, [easy, easy]) == 1


def test_a_short_search_does_not_make_hard_spend_the_trump_ace_on_a_six():
    game = position(["6c 7d 8s 9s 10s Js", "Qc Ah 7s 6s 8d 9d"], "0 attack 6c", stock="6d 10d Jd Qd Kd Ad 7c 8c 9c 6h")
    moves = {str(hard(view_of(game, 1), Budget(playouts=8), seed)) for seed in range(30)}
    assert "1 cover 6c Qc" in moves and "1 cover 6c Ah" not in moves
