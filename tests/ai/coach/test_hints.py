from random import Random

import pytest

from bot.ai import Budget, Reason, medium
from bot.ai.arena import step
from bot.ai.coach.hints import advise, explain, guess
from bot.engine import Action, Game, HouseRules, Move, Rules, Throwers, shuffle, view_of
from tests.support.ai_positions import cards, position

STOCK = "6d 7d 8d 10d Jd Qd Ah"
HANDS = ["6c 9c 9s 9h Ks", "9d 10c Qc 7s 7h"]
CASES = {
    Reason.ONLY_MOVE: ["0 attack 9h", "1 take"],
    Reason.CHEAPEST: ["0 attack 6c"],
    Reason.LEAD_PAIR: ["0 attack 9c"],
    Reason.BEST_ODDS: ["0 attack Ks"],
    Reason.TRANSFER: ["0 attack 9c", "1 transfer 9d"],
    Reason.TAKE_KEEP_TRUMPS: ["0 attack Ks", "1 take"],
    Reason.CANNOT_COVER: ["0 attack 9c", "0 attack 9h", "1 take"],
    Reason.PILE_ON: ["0 attack 9c", "1 take", "0 attack 9s"],
    Reason.THROW_IN: ["0 attack 9c", "1 cover 9c 10c", "0 attack 9s"],
    Reason.HOLD_BACK: ["0 attack 9c", "1 cover 9c 10c", "0 pass"],
    Reason.PASS_KEEP_TRUMPS: ["0 attack 9c", "1 take", "0 attack 9s", "0 pass"],
}


def reason_for(hands, *moves, **setting):
    move = Move.parse(moves[-1])
    view = view_of(position(hands, *moves[:-1], **setting), move.seat)
    assert move in view.legal
    return explain(view, move).reason


@pytest.mark.parametrize("reason", CASES)
def test_a_move_gets_the_reason_that_is_true_of_it(reason):
    rules = Rules(transfer=reason in (Reason.TRANSFER, Reason.CANNOT_COVER))
    assert reason_for(HANDS, *CASES[reason], stock=STOCK, rules=rules) is reason


def test_a_cover_of_a_rank_on_the_table_opens_no_new_throw_in():
    assert reason_for(["9c 6c", "9h 10c"], "0 attack 9c", "1 cover 9c 9h", stock=STOCK) is Reason.NO_NEW_RANK


def test_a_shown_trump_is_kept_so_it_is_never_called_the_last_card():
    rules = Rules(transfer=True, show_trump=True)
    assert reason_for(["9c 6c 7c", "9h"], "0 attack 9c", "1 show 9h", rules=rules) is Reason.SHOW
    assert reason_for(["9c 6c 7c", "9h"], "0 attack 9c", "1 transfer 9h", rules=rules) is Reason.LAST_CARD


def test_in_teams_a_transfer_goes_to_the_other_team():
    hands, rules = ["9c 6c", "9s 7c", "8c 8s", "6s"], Rules(transfer=True, teams=True)
    assert reason_for(hands, "0 attack 9c", "1 transfer 9s", rules=rules) is Reason.TEAM_TRANSFER


@pytest.mark.parametrize(
    ("rules", "known", "follows"),
    [
        (Rules(teams=True), "9s", True),
        (Rules(teams=True), "", False),
        (Rules(teams=True, throwers=Throwers.ATTACKER), "9s", False),
        (Rules(), "9s", False),
    ],
)
def test_a_partner_follows_only_if_known_to_hold_the_rank_and_allowed_to_throw_in(rules, known, follows):
    game = position(["9c 6c", "10c 7c", "9s 8s", "6s"], stock=STOCK, rules=rules)
    view = view_of(game._replace(shown=frozenset(cards(known))), 0)
    assert (explain(view, Move.parse("0 attack 9c")).reason is Reason.PARTNER_FOLLOWS) == follows


def test_a_card_is_the_last_only_once_the_stock_is_gone():
    moves = "0 attack 9c", "1 cover 9c 10c"
    assert reason_for(["9c 6c", "10c"], *moves) is Reason.LAST_CARD
    assert reason_for(["9c 6c", "10c"], *moves, stock=STOCK) is Reason.ONLY_COVER


def test_an_attack_is_unbeatable_only_if_no_unseen_card_covers_it():
    assert reason_for(["6c Ks", "7c Qs"], "0 attack Ks") is Reason.UNBEATABLE
    assert reason_for(["6c Ks", "7c Qs"], "0 attack Ks", stock="As Ah") is Reason.BEST_ODDS


@pytest.mark.parametrize(
    ("hands", "move", "reason"),
    [
        (["6c Ks", "7c Qs"], "0 attack Ks", Reason.SOLVED_WIN),
        (["6c 6s", "7c 7s"], "0 attack 6c", Reason.SOLVED_DRAW),
        (["6c 8s", "7h 9h"], "0 attack 6c", Reason.CHEAPEST),
    ],
)
def test_a_hint_says_solved_only_of_a_forced_win_or_draw(hands, move, reason):
    assert advise(view_of(position(hands), 0), Budget(playouts=100), 0) == (Move.parse(move), reason)


def test_the_cheapest_card_that_can_be_played_is_not_called_the_cheapest_in_the_hand():
    hands = ["9c 6c", "6s 7s Qc Ah"]
    assert reason_for(hands, "0 attack 9c", "1 cover 9c Qc", stock="Kh") is Reason.CHEAPEST_COVER
    assert reason_for(hands, "0 attack 9c", "1 cover 9c Ah", stock="Kh") is Reason.BEST_ODDS


def test_an_early_throw_in_is_never_the_only_move_since_the_seat_may_wait():
    game = position(["Ac Ah 6s 7s", "8c 9c 8s 9s 7h 8h"], "0 attack Ac", stock="6d 7d 8d 9d 10d Jd Qd Kd 6h")
    view = view_of(game, 0)
    assert view.legal == (Move.parse("0 attack Ah"),)
    assert advise(view, Budget(playouts=300), 0) == guess(view) == (view.legal[0], Reason.WAIT)


@pytest.mark.parametrize(("hand", "stock"), [("9c 9h 10s", STOCK), ("Kc Ks As", STOCK), ("9c 9s 10s", "6d Ah")])
def test_no_follow_up_is_promised_with_a_trump_a_high_card_or_late_in_the_game(hand, stock):
    assert reason_for([hand, "7c 7s 7h"], f"0 attack {hand[:2]}", stock=stock) is not Reason.LEAD_PAIR


@pytest.mark.parametrize("hint", [guess, lambda view: advise(view, Budget(playouts=20), 0)])
def test_a_hint_that_promises_a_follow_up_then_advises_it(hint):
    followed = 0
    for seed in range(30):
        seats, promised = 2 + seed % 3, {}
        game = Game.start(Rules(transfer=seed % 2 == 0), shuffle(HouseRules(), seats, Random(seed)))
        while game.stock:
            lead = promised.get(game.bout.number)
            if not game.bout.pairs:
                move, reason = hint(view_of(game, game.bout.attacker))
                promised[game.bout.number] = move if reason is Reason.LEAD_PAIR else None
                game = game.play(move)
                continue
            legal = game.legal(lead.seat) if lead else []
            if any(
                each.action is Action.ATTACK and each.card.rank == lead.card.rank
                for each in legal
                if each.card and each.card.suit != game.trump
            ):
                move, reason = hint(view_of(game, lead.seat))
                assert reason is not Reason.WAIT and move.card and move.card.rank == lead.card.rank
                followed += 1
            game = step(game, [medium] * seats)
    assert followed > 50
