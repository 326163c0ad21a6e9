"""What must hold at every step of a random game, under any mix of options."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import Game, Record, result_of, shuffle, view_of
from bot.engine.deal import lowest_trump
from tests.support.random_rules import random_table

seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None)


@st.composite
def histories(draw):
    """Return each position of one game, until nobody has a move."""
    rng = Random(draw(st.integers(0, 2**32)))
    house, seats = random_table(rng)
    history = [Game.start(house.rules, shuffle(house, seats, rng))]
    while moves := history[-1].legal():
        history.append(history[-1].play(rng.choice(moves)))
    return history


def with_unknown_cards_shuffled(game, seat, rng):
    """Work out from the moves what a seat can know, without the engine's own list of shown cards."""
    seen = {game.deal.deck[-1], game.deal.announced, *(move.card for move in game.moves)}
    if game.rules.trump_swap:
        seen.add(lowest_trump(game.deal.deck))
    if seat is not None:
        seen |= game.hands[seat]
    unknown = [card for card in game.deal.deck if card not in seen]
    swap = dict(zip(unknown, rng.sample(unknown, len(unknown)), strict=True))
    deal = game.deal._replace(deck=tuple(swap.get(card, card) for card in game.deal.deck))
    return Record(game.rules, deal, tuple(game.moves)).replay()


@seeded
@given(histories())
def test_no_card_is_lost_or_doubled(history):
    for game in history:
        held = [card for hand in game.hands for card in hand]
        assert sorted([*held, *game.stock, *game.bout.cards, *game.discard]) == sorted(game.deal.deck)


@seeded
@given(histories())
def test_an_unfinished_game_always_has_a_legal_move(history):
    assert [game.over for game in history] == [False] * (len(history) - 1) + [True]


@seeded
@given(histories())
def test_a_defender_never_faces_more_cards_than_they_hold(history):
    for game in history:
        assert len(game.bout.uncovered) <= len(game.hands[game.bout.defender])


@seeded
@given(histories())
def test_a_result_places_every_seat_once(history):
    result = result_of(history[-1])
    assert sorted(seat for place in result.places for seat in place) == list(range(history[0].deal.seats))
    if result.fool is not None:
        assert result.fools == history[0].rules.side(result.fool, history[0].deal.seats)
        assert result.maker in result.places[-2]


@seeded
@given(histories())
def test_a_record_survives_a_round_trip(history):
    for game in (history[0], history[len(history) // 2], history[-1]):
        assert Record.from_json(json.loads(json.dumps(Record.of(game).to_json()))).replay() == game


@seeded
@given(histories(), st.integers(0, 2**32).map(Random))
def test_a_view_stays_the_same_when_the_cards_that_it_cannot_know_are_shuffled(history, rng):
    for game in (history[0], *rng.sample(history[: len(history) // 2], 2), rng.choice(history[:-1])):
        for seat in (None, rng.randrange(game.deal.seats)):
            assert view_of(with_unknown_cards_shuffled(game, seat, rng), seat) == view_of(game, seat)
