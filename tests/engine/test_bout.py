import pytest

from bot.engine import PRESETS, IllegalMove, Limit, Throwers
from tests.support.notation import holds, legal, play, position, roles

NINES_ALL_ROUND = ["9c 9h 6s", "Jc 7s 8s Qs", "9d 6d", "Jd 7d", "9s 8d"]


def test_the_attacker_leads_any_card_and_nobody_else_moves():
    game = position(trump="h", hands=["9c Ah", "Jc 7s", "8d Kd"])
    assert legal(game) == {"0 attack 9c", "0 attack Ah"}


def test_the_defender_is_the_next_player_still_in_the_game():
    assert roles(position(trump="h", hands=["", "Jc", "8d"], lead=2)) == (2, 1)


def test_a_higher_card_of_the_suit_or_any_trump_covers():
    game = play(position(trump="h", hands=["9c", "8c 10c Ac As 6h"]), "0 attack 9c")
    assert legal(game, 1) == {"1 cover 9c 10c", "1 cover 9c Ac", "1 cover 9c 6h", "1 take"}


def test_only_a_higher_trump_covers_a_trump():
    game = play(position(trump="h", hands=["9h", "8h 10h Ac"]), "0 attack 9h")
    assert legal(game, 1) == {"1 cover 9h 10h", "1 take"}


def test_the_defender_chooses_which_card_covers_which():
    game = play(position(trump="h", hands=["9c 9d", "6h Jd"]), "0 attack 9c", "0 attack 9d")
    assert legal(game, 1) == {"1 cover 9c 6h", "1 cover 9d 6h", "1 cover 9d Jd", "1 take"}


def test_the_defender_may_take_only_while_an_attack_is_uncovered():
    game = play(position(trump="h", hands=["9c 9d", "Jc 7s"]), "0 attack 9c", "1 cover 9c Jc")
    assert legal(game, 1) == set()
    assert legal(play(game, "0 attack 9d"), 1) == {"1 take"}


@pytest.mark.parametrize("move", ["1 attack Jc", "0 attack Jc", "0 pass", "1 take", "5 attack 9c"])
def test_a_move_that_is_not_listed_is_refused(move):
    with pytest.raises(IllegalMove):
        play(position(trump="h", hands=["9c", "Jc"]), move)


def test_a_thrown_card_matches_a_rank_on_the_table_covers_included():
    game = play(position(trump="h", hands=["9c 9d Js Qs", "Jc 7s"]), "0 attack 9c", "1 cover 9c Jc")
    assert legal(game, 0) == {"0 attack 9d", "0 attack Js", "0 pass"}


@pytest.mark.parametrize(
    ("throwers", "seats"), [(Throwers.ALL, {0, 2, 3, 4}), (Throwers.NEIGHBOURS, {0, 2}), (Throwers.ATTACKER, {0})]
)
def test_the_throwers_option_says_who_may_throw_in(throwers, seats):
    game = play(position(trump="h", hands=NINES_ALL_ROUND, throwers=throwers), "0 attack 9c", "1 cover 9c Jc")
    assert {move.seat for move in game.legal()} == seats


def test_the_defenders_neighbour_is_the_next_player_still_in_the_game():
    game = position(trump="h", hands=["9c 6s", "Jc 7s", "", "9d", "9s"], throwers=Throwers.NEIGHBOURS)
    assert legal(play(game, "0 attack 9c", "1 cover 9c Jc")) == {"0 pass", "3 attack 9d", "3 pass"}


def test_a_neighbour_who_throws_in_a_last_card_is_not_replaced_during_the_bout():
    game = position(trump="h", hands=["9c 6s", "Jc Jd 7s", "9d", "9s"], throwers=Throwers.NEIGHBOURS)
    assert legal(play(game, "0 attack 9c", "1 cover 9c Jc", "2 attack 9d", "1 cover 9d Jd")) == {"0 pass"}


def test_only_the_attacker_adds_before_the_defender_answers():
    game = play(position(trump="h", hands=NINES_ALL_ROUND), "0 attack 9c")
    assert legal(game) - legal(game, 1) == {"0 attack 9h"}


@pytest.mark.parametrize("answer", ["1 cover 9c Jc", "1 take"])
def test_the_others_add_in_any_order_once_the_defender_has_answered(answer):
    game = play(position(trump="h", hands=NINES_ALL_ROUND), "0 attack 9c", answer, "4 attack 9s", "2 attack 9d")
    assert [str(pair.attack) for pair in game.bout.pairs] == ["9c", "9s", "9d"]


def test_one_at_a_time_stops_throw_ins_while_the_defender_decides():
    game = play(position(trump="h", hands=NINES_ALL_ROUND, one_at_a_time=True), "0 attack 9c")
    assert legal(game) == legal(game, 1)
    assert legal(play(game, "1 cover 9c Jc", "2 attack 9d")) == {"1 take"}


def test_one_at_a_time_does_not_hold_cards_back_after_a_take():
    game = position(trump="h", hands=NINES_ALL_ROUND, one_at_a_time=True)
    assert "4 attack 9s" in legal(play(game, "0 attack 9c", "1 take", "2 attack 9d"))


def test_a_bout_holds_no_more_attacks_than_the_defender_held_on_becoming_defender():
    game = play(position(trump="h", hands=["9c 9d 9s", "Jc Jd"]), "0 attack 9c", "1 cover 9c Jc", "0 attack 9d")
    assert legal(game, 0) == set()


@pytest.mark.parametrize(
    ("limit", "discard", "most"),
    [(Limit.SIX, "", 6), (Limit.FIVE_FIRST, "", 5), (Limit.FIVE_FIRST, "Kc Ac", 6), (Limit.HAND, "", 7)],
)
def test_the_limit_option_caps_a_bout_against_a_large_hand(limit, discard, most):
    hands = ["9c 9d 9s 9h Jd Js Jh Ad", "Jc 6c 7c 8c 6d 7d 8d"]
    game = position(trump="h", hands=hands, limit=limit, discard=discard)
    game = play(game, "0 attack 9c", "1 cover 9c Jc", "0 attack 9d", "1 take")
    game = play(game, *(f"0 attack {card}" for card in ["9s", "9h", "Jd", "Js", "Jh"][: most - 2]))
    assert len(game.past[0].pairs) == most


def test_five_first_lasts_through_a_take_and_ends_with_the_first_discard():
    hands = ["9c 6s 7s", "6c 7c 8c 10c Jc Qs Ks As"]
    game = play(position(trump="h", hands=hands, limit=Limit.FIVE_FIRST), "0 attack 9c", "1 take", "0 pass")
    assert game.bout.limit == 5
    game = play(game, "0 attack 6s", "1 cover 6s Qs", "0 pass")
    assert game.led_by(0).bout.limit == 6


def test_throwers_may_add_after_a_take():
    game = position(trump="h", hands=["9c 9d 6s", "7s 8s 6d"])
    assert holds(play(game, "0 attack 9c", "1 take", "0 attack 9d", "0 pass"), 1, "7s 8s 6d 9c 9d")


def test_without_throw_after_take_a_take_ends_the_bout():
    game = play(position(trump="h", hands=["9c 9d", "7s 8s"], throw_after_take=False), "0 attack 9c", "1 take")
    assert holds(game, 1, "7s 8s 9c")


def test_a_thrower_who_has_passed_adds_nothing():
    game = play(position(trump="h", hands=NINES_ALL_ROUND), "0 attack 9c", "1 cover 9c Jc", "2 pass")
    assert legal(game, 2) == set()


def test_passes_lapse_when_a_new_rank_appears_and_not_for_an_old_one():
    game = position(trump="h", hands=["9c 9d 6s", "Jc Jd Qd 7s", "9s 8d"])
    game = play(game, "0 attack 9c", "1 cover 9c Jc", "2 pass", "0 attack 9d")
    assert legal(play(game, "1 cover 9d Jd"), 2) == set()
    assert legal(play(game, "1 cover 9d Qd"), 2) == {"2 attack 9s", "2 pass"}


def test_passes_lapse_when_the_defender_takes():
    game = position(trump="h", hands=["9c 9d 6s", "Jc 7s 8s", "9s 8d"])
    game = play(game, "0 attack 9c", "1 cover 9c Jc", "2 pass", "0 attack 9d", "1 take")
    assert legal(game, 2) == {"2 attack 9s", "2 pass"}


def test_the_bout_waits_for_a_thrower_who_has_nothing_to_throw():
    game = play(position(trump="h", hands=["9c 6s", "Jc 7s", "8d"]), "0 attack 9c", "1 cover 9c Jc", "0 pass")
    assert legal(game) == {"2 pass"}


def test_the_bout_does_not_wait_for_a_thrower_with_no_cards():
    game = play(position(trump="h", hands=["9c", "Jc 7s", "8d"]), "0 attack 9c", "1 cover 9c Jc", "2 pass")
    assert game.bout.number == 2


def test_a_full_bout_ends_with_its_last_cover_and_no_pass():
    game = play(position(trump="h", hands=["9c 9d", "Jc", "8d"]), "0 attack 9c")
    assert game.bout.number == 1
    assert play(game, "1 cover 9c Jc").bout.number == 2


def test_night_one_is_one_card_at_a_time_from_the_neighbours_and_nothing_after_a_take():
    game = play(position(trump="h", hands=NINES_ALL_ROUND, rules=PRESETS["night-one"].rules), "0 attack 9c")
    assert legal(game, 0) == set()
    game = play(game, "1 cover 9c Jc")
    assert legal(game) == {"0 attack 9h", "0 pass", "2 attack 9d", "2 pass"}
    assert roles(play(game, "2 attack 9d", "1 take")) == (2, 3)
