import pytest

from bot.engine import PRESETS, Limit, Throwers, view_of
from tests.support.notation import cards, holds, legal, play, position, roles


def transfers(game):
    return {move for move in legal(game) if "transfer" in move}


def test_a_card_of_the_attacks_rank_makes_the_defender_the_attacker():
    game = position(trump="h", hands=["9c 6s", "9d 7s", "8d Kd"], rules=PRESETS["transfer"].rules)
    game = play(game, "0 attack 9c")
    assert transfers(game) == {"1 transfer 9d"}
    game = play(game, "1 transfer 9d")
    assert roles(game) == (1, 2)
    assert legal(game, 2) == {"2 cover 9d Kd", "2 take"}


def test_classic_has_no_transfers():
    game = position(trump="h", hands=["9c 6s", "9d 7s", "8d Kd"], rules=PRESETS["classic"].rules)
    assert legal(play(game, "0 attack 9c")) == {"1 take"}


def test_a_defender_who_has_covered_or_taken_cannot_transfer():
    game = position(trump="h", hands=["9c 9s 6s", "9d Jc 7s", "6d 7d 8d Kd"], transfer=True)
    game = play(game, "0 attack 9c", "0 attack 9s")
    assert transfers(game) == {"1 transfer 9d"}
    assert transfers(play(game, "1 cover 9c Jc")) == transfers(play(game, "1 take")) == set()


def test_transfers_chain_and_work_with_two_players():
    game = position(trump="h", hands=["9c 9s 6s", "9d 6c 7c 8c"], transfer=True)
    game = play(game, "0 attack 9c", "1 transfer 9d")
    assert roles(game) == (1, 0)
    assert roles(play(game, "0 transfer 9s")) == (0, 1)


def test_a_transfer_skips_a_player_who_holds_no_cards():
    game = position(trump="h", hands=["9c", "9d 6c 7c 8c", "9s 6s"], transfer=True)
    assert roles(play(game, "0 attack 9c", "1 transfer 9d", "2 transfer 9s")) == (2, 1)


def test_a_transfer_needs_someone_to_receive_it():
    game = position(trump="h", hands=["9c", "9d 6c 7c 8c"], transfer=True)
    assert legal(play(game, "0 attack 9c")) == {"1 take"}


def test_a_transfer_must_fit_the_new_defenders_hand():
    game = position(trump="h", hands=["9c 9s", "9d 7s", "8d Kd"], transfer=True)
    assert transfers(play(game, "0 attack 9c")) == {"1 transfer 9d"}
    assert transfers(play(game, "0 attack 9c", "0 attack 9s")) == set()


def test_after_a_transfer_the_limit_is_the_new_defenders():
    game = position(trump="h", hands=["9c 9s 6s", "9d", "6d 7d 8d"], transfer=True, limit=Limit.HAND)
    game = play(game, "0 attack 9c", "1 transfer 9d", "2 take", "0 attack 9s")
    assert holds(game, 2, "6d 7d 8d 9c 9d 9s")


def test_the_right_to_throw_in_moves_with_the_attack():
    game = position(trump="h", hands=["9c 9s", "9d 9h", "6d 7d 8d"], transfer=True, throwers=Throwers.ATTACKER)
    assert legal(play(game, "0 attack 9c", "1 transfer 9d", "2 take")) == {"1 attack 9h", "1 pass"}


def test_a_trump_of_the_attacks_rank_may_cover_or_transfer():
    game = position(trump="h", hands=["9c 6s", "9h 7s", "8d Kd"], transfer=True)
    assert legal(play(game, "0 attack 9c")) == {"1 cover 9c 9h", "1 transfer 9h", "1 take"}


def showing(hands, *moves, **options):
    return play(position(trump="h", hands=hands, **{"transfer": True, "show_trump": True} | options), *moves)


def shows(game):
    return {move for move in legal(game) if "show" in move}


def test_without_first_transfer_nobody_transfers_or_shows_until_the_second_bout():
    game = showing(["9c 8h 8s 6s", "9h 8c 7s", "6d 7d 8d"], "0 attack 9c", first_transfer=False)
    assert legal(game, 1) == {"1 cover 9c 9h", "1 take"}
    game = play(game, "1 take", "0 pass", "2 pass", "2 attack 8d")
    assert transfers(game) | shows(game) == {"0 transfer 8h", "0 transfer 8s", "0 show 8h"}


def test_a_shown_trump_hands_the_attack_on_and_stays_in_the_hand_for_all_to_know():
    game = showing(["9c 6s", "9h 9d", "8d Kd"], "0 attack 9c")
    assert shows(game) == {"1 show 9h"}
    game = play(game, "1 show 9h")
    assert roles(game) == (1, 2)
    assert holds(game, 1, "9h 9d")
    view = view_of(game, None)
    assert (view.bout.cards, str(view.bout.show), view.known[1]) == (cards("9c"), "1 show 9h", set(cards("9h")))


@pytest.mark.parametrize("option", ["transfer", "show_trump"])
def test_showing_needs_both_options(option):
    assert not shows(showing(["9c 6s", "9h 7s", "8d Kd"], "0 attack 9c", **{option: False}))


def test_a_defender_who_has_covered_cannot_show():
    assert not shows(showing(["9c 9s 6s", "9h Jc", "7d 8d Kd"], "0 attack 9c", "0 attack 9s", "1 cover 9c Jc"))


def test_a_show_needs_room_only_for_the_attacks_on_the_table():
    game = showing(["9c 9s", "9h 7s", "8d"], "0 attack 9c")
    assert transfers(game) | shows(game) == {"1 show 9h"}
    assert not shows(play(game, "0 attack 9s"))


def test_a_card_is_shown_once_a_bout_and_can_still_be_played():
    game = showing(["9c 9s 6s 7s 8s", "9h 6c 7c"], "0 attack 9c", "1 show 9h")
    assert legal(game, 1) == {"1 attack 9h"}
    game = play(game, "0 transfer 9s")
    assert transfers(game) | shows(game) == {"1 transfer 9h"}


def test_a_card_can_be_shown_again_in_a_later_bout():
    game = showing(["9c 7c 6s", "9h 6c 7d"], "0 attack 9c", "1 show 9h", "0 take", "1 pass")
    game = play(game, "1 attack 6c", "0 cover 6c 7c", "1 pass", "0 attack 9c")
    assert shows(game) == {"1 show 9h"}
