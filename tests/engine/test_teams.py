from bot.engine import Result, Throwers, conceded, position_json, result_of, view_of
from tests.support.notation import cards, legal, play, position, roles

EVEN, ODD = (0, 2), (1, 3)


def teams(hands, *moves, **options):
    return play(position(trump="h", hands=hands, teams=True, **options), *moves)


def test_the_even_seats_are_partners_and_do_not_see_each_others_cards():
    view = view_of(teams(["6c", "7c", "8c", "9c", "10c", "Jc"]), 0)
    assert (view.partners(0), view.partners(3)) == ((2, 4), (1, 5))
    assert (view.hand, any(view.known)) == (set(cards("6c")), False)


def test_only_the_defenders_opponents_throw_in():
    game = teams(["9c 6s", "Jc 7s", "9d 8s", "9s Js"], "0 attack 9c", "1 cover 9c Jc")
    assert legal(game) == {"0 pass", "2 attack 9d", "2 pass"}
    assert roles(play(game, "0 pass", "2 pass")) == (1, 2)


def test_the_defender_is_the_next_opponent_who_is_in():
    assert roles(teams(["9c", "", "8d", "7s"])) == (0, 3)


def test_the_neighbour_is_the_defenders_next_opponent():
    game = teams(["9c 6s", "7s 8s", "", "6d", "7d", "8d"], throwers=Throwers.NEIGHBOURS)
    assert game.throwers == [0, 4]


def test_a_transfer_changes_which_team_may_throw_in():
    game = teams(["9c 9h", "9d 7s", "6d 7d 8d", "9s"], "0 attack 9c", "1 transfer 9d", "2 take", transfer=True)
    assert legal(game) == {"1 pass", "3 attack 9s", "3 pass"}


def test_a_transfer_goes_to_the_next_opponent_and_never_to_a_partner():
    assert roles(teams(["9c 6s 7s", "9d 8s", "", "7d 8d"], "0 attack 9c", "1 transfer 9d", transfer=True)) == (1, 0)
    assert legal(teams(["9c", "9d 8s", "", "7d 8d"], "0 attack 9c", transfer=True)) == {"1 take"}


def test_after_a_take_the_next_opponent_leads():
    assert roles(teams(["9c 6s", "7s", "", "7d 8d"], "0 attack 9c", "1 take")) == (0, 1)


def test_a_defender_who_beat_the_attack_and_is_out_hands_the_lead_to_a_partner():
    assert roles(teams(["9c 6s", "Jc", "8d", "7d"], "0 attack 9c", "1 cover 9c Jc")) == (3, 0)


def test_the_game_ends_when_a_team_holds_no_cards_and_all_of_the_other_are_fools():
    game = teams(["9c", "7s", "", "7d"], "0 attack 9c", "1 take")
    assert result_of(game) == Result(places=(EVEN, ODD), fool=1, maker=0)
    assert position_json(game)["result"] == {"fool": 1, "fools": [1, 3]}
    assert view_of(game, None).known == game.hands


def test_a_partner_who_had_gone_out_is_a_fool_too_and_never_the_maker():
    result = result_of(teams(["9c", "Jc", "", "7d"], "0 attack 9c", "1 cover 9c Jc"))
    assert (result.fools, result.fool, result.maker) == (ODD, 3, 0)


def test_if_neither_team_holds_cards_it_is_a_draw():
    game = teams(["9c", "Jc", "", ""], "0 attack 9c", "1 cover 9c Jc")
    assert result_of(game) == Result(places=((0, 1, 2, 3),), fool=None)
    assert position_json(game)["result"] == {"fool": None, "fools": []}


def test_thirty_idle_takes_are_a_draw_for_teams_too():
    game = play(teams(["9c 6s", "7s", "", "7d"])._replace(idle_takes=29), "0 attack 9c", "1 take")
    assert (result_of(game).fool, result_of(game).fools) == (None, ())


def test_a_team_gets_epaulettes_from_sixes_that_one_of_it_is_left_with():
    assert result_of(teams(["6c", "7s 8s", "6d", "7d"], "0 attack 6c", "1 take", "2 attack 6d")).epaulettes == 2
    assert result_of(teams(["6c", "7c", "", "7d"], "0 attack 6c", "1 cover 6c 7c")).epaulettes == 0


def test_a_concession_makes_fools_of_the_whole_team():
    assert conceded(teams(["9c", "", "8d", "7d"]), 3) == Result(places=(EVEN, ODD), fool=3, maker=0)
    assert conceded(teams(["9c", "6s", "8d", "7d"]), 2) == Result(places=(ODD, EVEN), fool=0, maker=3)
