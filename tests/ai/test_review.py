from random import Random

from bot.ai import Budget, easy, medium
from bot.ai.arena import step
from bot.ai.levels import hard
from bot.ai.review import review
from bot.engine import Action, Game, HouseRules, Record, Rules, shuffle, view_of

THINK = Budget(playouts=150)


def played(seed, first, deck=24, seats=2):
    game = Game.start(Rules(), shuffle(HouseRules(deck=deck), seats, Random(seed)))
    while not game.over:
        game = step(game, [first, *[easy] * (seats - 1)])
    return Record.of(game)


def before(record, verdict):
    return record._replace(moves=record.moves[: verdict.number - 1]).replay()


def wasteful(view):
    """Trumps first."""
    return max(view.legal, key=lambda move: (move.card.suit == view.trump, move.card.rank) if move.card else ())


def test_a_review_names_the_seats_own_moves_worst_first_with_a_legal_better_one():
    record = played(3, wasteful, seats=3)
    verdicts = review(record, 0, THINK, 0)
    assert verdicts
    assert verdicts == sorted(verdicts, key=lambda verdict: -verdict.cost)
    for verdict in verdicts:
        game = before(record, verdict)
        assert (verdict.played, verdict.bout) == (record.moves[verdict.number - 1], game.bout.number)
        assert verdict.played != verdict.better
        assert {verdict.played, verdict.better} <= set(game.legal(0))
        assert 0 < verdict.cost <= 1


def test_a_team_game_with_every_newer_rule_is_reviewed():
    rules = Rules(transfer=True, teams=True, show_trump=True, first_transfer=False, trump_swap=True)
    game = Game.start(rules, shuffle(HouseRules(rules), 4, Random(0)))
    while not game.over:
        game = step(game, [wasteful, *[medium] * 3])
    assert game.swap
    assert any(bout.show for bout in game.past)
    record = Record.of(game)
    verdicts = review(record, 0, Budget(playouts=400), 0)
    assert verdicts
    assert all(verdict.better in before(record, verdict).legal(0) for verdict in verdicts)


def test_a_verdict_is_certain_only_in_a_solved_ending():
    kinds = set()
    for seed in range(8):
        record = played(seed, easy)
        for verdict in review(record, 0, THINK, 0):
            assert verdict.certain == (not before(record, verdict).stock)
            assert not verdict.certain or verdict.cost in (0.5, 1)
            kinds.add(verdict.certain)
    assert kinds == {True, False}


def test_a_verdict_does_not_depend_on_cards_that_the_seat_could_not_know():
    record = played(0, wasteful, deck=36)
    early = record._replace(moves=record.moves[:10])
    drawn, deck = 36 - len(early.replay().stock), record.deal.deck
    other = early._replace(deal=record.deal._replace(deck=(*deck[:drawn], *reversed(deck[drawn:-1]), deck[-1])))
    assert view_of(other.replay(), 0) == view_of(early.replay(), 0)
    assert review(early, 0, Budget(playouts=1500), 0) == review(other, 0, Budget(playouts=1500), 0) != []


def test_a_single_possible_deal_played_out_is_no_ground_for_a_verdict():
    record = played(0, wasteful, deck=36)
    assert all(len(before(record, verdict).stock) != 1 for verdict in review(record, 0, THINK, 0))


def test_hards_own_endings_draw_no_certain_verdict():
    for seed in range(3):
        record = played(seed, lambda view: easy(view) if view.stock else hard(view, Budget(playouts=5000), 0))
        assert not any(verdict.certain for verdict in review(record, 0, Budget(playouts=40), 0))


def test_a_seat_that_had_no_choice_gets_no_verdict():
    record = played(0, easy)
    assert record.moves[0].action is Action.ATTACK
    assert review(record._replace(moves=record.moves[:1]), 1 - record.moves[0].seat, THINK, 0) == []
