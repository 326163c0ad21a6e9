from bot.engine import Result, conceded, result_of
from tests.support.notation import cards, holds, legal, play, position, roles


def after_takes(game, count):
    for _ in range(count):
        attacker, defender = roles(game)
        game = play(game, f"{attacker} attack {min(game.hands[attacker])}", f"{defender} take")
    return game


def test_a_beaten_attack_is_discarded():
    game = play(position(trump="h", hands=["9c 6s", "Jc 7s"]), "0 attack 9c", "1 cover 9c Jc", "0 pass")
    assert game.discard == set(cards("9c Jc"))
    assert holds(game, 1, "7s")


def test_a_defender_who_takes_picks_up_their_own_covers_too():
    game = position(trump="h", hands=["9c 9d 6s", "Jc 7s"])
    game = play(game, "0 attack 9c", "1 cover 9c Jc", "0 attack 9d", "1 take")
    assert holds(game, 1, "7s 9c Jc 9d")
    assert not game.discard


def test_the_opener_draws_in_full_then_the_others_and_the_defender_last():
    game = position(trump="h", hands=["9c 6s 7s 8s 9s", "Jc 6c 7c 8c 10c", "6d 7d 8d 10d Qd"], stock="Ac Ad As Kh Ah")
    game = play(game, "0 attack 9c", "1 cover 9c Jc", "0 pass", "2 pass")
    assert holds(game, 0, "6s 7s 8s 9s Ac Ad")
    assert holds(game, 2, "6d 7d 8d 10d Qd As")
    assert holds(game, 1, "6c 7c 8c 10c Kh Ah")


def test_after_a_transfer_the_opener_still_draws_first_and_the_final_defender_last():
    hands = ["9c 6s 7s 8s 10s Js", "9d 6c 7c 8c 10c Qc", "Kc Kd 6d 7d 8d 10d"]
    game = position(trump="h", hands=hands, stock="Ac Ad Ah", transfer=True)
    game = play(game, "0 attack 9c", "1 transfer 9d", "2 cover 9c Kc", "2 cover 9d Kd", "0 pass", "1 pass")
    assert [str(max(hand)) for hand in game.hands] == ["Ac", "Ad", "Ah"]


def test_a_hand_of_six_or_more_draws_nothing():
    game = position(trump="h", hands=["9c 6s 7s 8s 9s 10s Js", "6c 7c 8c 6d 7d 8d"], stock="Ac Ah")
    assert list(play(game, "0 attack 9c", "1 take", "0 pass").stock) == cards("Ac Ah")


def test_a_player_is_out_only_with_no_cards_after_the_draw():
    game = play(position(trump="h", hands=["9c", "Jc", "8d"], stock="Ah"), "0 attack 9c", "1 cover 9c Jc")
    assert holds(game, 0, "Ah")
    assert game.out == ((1,),)


def test_the_defender_gets_to_answer_the_attackers_last_card():
    game = play(position(trump="h", hands=["9c", "Jc"]), "0 attack 9c")
    assert legal(game) == {"1 cover 9c Jc", "1 take"}
    assert result_of(game) is None


def test_players_who_go_out_after_the_same_bout_share_a_place():
    game = play(position(trump="h", hands=["9c", "Jc", "8d"]), "0 attack 9c", "1 cover 9c Jc")
    assert result_of(game).places == ((0, 1), (2,))


def test_a_defender_who_beats_the_attack_leads_next():
    game = position(trump="h", hands=["9c 6s", "Jc 7s", "8d Kd"])
    assert roles(play(game, "0 attack 9c", "1 cover 9c Jc", "0 pass", "2 pass")) == (1, 2)


def test_after_a_take_the_player_after_the_defender_leads():
    game = position(trump="h", hands=["9c 6s", "Jc 7s", "8d Kd"])
    assert roles(play(game, "0 attack 9c", "1 take", "0 pass", "2 pass")) == (2, 0)


def test_the_lead_goes_past_a_player_who_is_out():
    game = position(trump="h", hands=["9c 6s", "Jc 7s", "9d", "8d"])
    assert roles(play(game, "0 attack 9c", "1 take", "2 attack 9d")) == (3, 0)
    game = position(trump="h", hands=["9c 6s", "Jc", "8d"])
    assert roles(play(game, "0 attack 9c", "1 cover 9c Jc")) == (2, 0)


def test_the_last_player_holding_cards_is_the_fool():
    game = play(position(trump="h", hands=["9c", "Jc 7s"]), "0 attack 9c", "1 cover 9c Jc")
    assert result_of(game) == Result(places=((0,), (1,)), fool=1, maker=0)
    assert legal(game) == set()


def test_it_is_a_draw_when_nobody_holds_cards():
    game = play(position(trump="h", hands=["9c", "Jc"]), "0 attack 9c", "1 cover 9c Jc")
    assert result_of(game) == Result(places=((0, 1),), fool=None)


def test_thirty_takes_in_a_row_with_no_stock_are_a_draw_among_three():
    game = after_takes(position(trump="h", hands=["6c 7c 8c", "6d 7d 8d", "6s 7s 8s"], throw_after_take=False), 29)
    assert result_of(game) is None
    assert result_of(after_takes(game, 1)) == Result(places=((0, 1, 2),), fool=None)


def test_a_take_with_cards_in_the_stock_does_not_count_towards_the_draw():
    game = position(trump="h", hands=["6c 7c 8c", "6d 7d 8d", "6s 7s 8s"], stock="Ah", throw_after_take=False)
    assert [after_takes(game, count).over for count in (30, 31)] == [False, True]


def test_a_beaten_attack_starts_the_count_of_takes_again():
    game = position(trump="h", hands=["6c 7c 8c", "6h 7h 8h", "6s 7s 8s"], throw_after_take=False)
    game = play(game._replace(idle_takes=29), "0 attack 6c", "1 cover 6c 6h", "0 pass", "2 pass")
    assert [after_takes(game, count).over for count in (29, 30)] == [False, True]


def test_two_players_never_draw_by_takes():
    game = position(trump="h", hands=["6c 7c 8c", "6d 7d 8d"], throw_after_take=False)
    assert not after_takes(game._replace(idle_takes=29), 1).over


def test_of_those_who_go_out_last_the_one_who_played_last_made_the_fool():
    game = position(trump="h", hands=["9c", "7s 8s", "9d"])
    assert result_of(play(game, "0 attack 9c", "1 take", "2 attack 9d")).maker == 2
    game = position(trump="h", hands=["9c", "Jc", "9d"])
    assert result_of(play(game, "0 attack 9c", "1 cover 9c Jc")).maker == 1


def test_a_last_attack_of_nothing_but_sixes_gives_epaulettes():
    game = position(trump="h", hands=["6c 6d", "7s 8s"])
    assert result_of(play(game, "0 attack 6c", "0 attack 6d", "1 take")).epaulettes == 2
    game = position(trump="h", hands=["6c 7d", "7c 8s"])
    assert result_of(play(game, "0 attack 6c", "1 cover 6c 7c", "0 attack 7d", "1 take")).epaulettes == 0


def test_a_player_who_concedes_is_the_fool_behind_those_already_out():
    game = position(trump="h", hands=["9c", "", "Jc"])
    assert conceded(game, 0) == Result(places=((1,), (2,), (0,)), fool=0, maker=2)
