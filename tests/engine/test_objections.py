from collections import Counter
from random import Random

import pytest

from bot.engine import Card, Game, shuffle, view_of
from bot.engine.objections import Objection, objection
from tests.support.notation import play, position
from tests.support.random_rules import random_table

HANDS = ["9c 9d Ks 6c", "Jc 9s 7d 8d", "9h Js Qd", "Jd Ac"]


@pytest.mark.parametrize(
    ("rules", "moves", "held", "why"),
    [
        ({}, [], "1 Jc", "not-your-lead"),
        ({}, ["0 attack 9c"], "1 7d", "does-not-beat"),
        ({}, ["0 attack 9c"], "1 9s", "does-not-beat"),
        ({}, ["0 attack 9c", "1 take"], "1 Jc", "taken"),
        ({}, ["0 attack 9c", "1 cover 9c Jc"], "1 7d", "all-covered"),
        ({"transfer": True, "first_transfer": False}, ["0 attack 9c"], "1 9s", "no-first-transfer"),
        ({"transfer": True}, ["0 attack 9c", "1 cover 9c Jc", "0 attack 9d"], "1 9s", "too-late-to-transfer"),
        ({"teams": True}, ["0 attack 9c", "1 cover 9c Jc"], "3 Jd", "partner-defends"),
        ({}, ["0 attack 9c"], "0 Ks", "other-rank"),
        ({}, ["0 attack 9c"], "2 9h", "not-answered"),
        ({}, ["0 attack 9c", "1 cover 9c Jc", "2 pass"], "2 9h", "passed"),
        ({"one_at_a_time": True}, ["0 attack 9c"], "0 9d", "one-at-a-time"),
        ({}, ["0 attack 9c"], "0 9d", None),
    ],
)
def test_a_card_that_cannot_be_played_has_the_reason_that_the_rules_give(rules, moves, held, why):
    seat, card = held.split()
    game = play(position(trump="h", hands=HANDS, **rules), *moves)
    assert objection(view_of(game, int(seat)), Card.parse(card)) == why


def test_in_random_games_every_objection_is_true_of_its_position():
    rng, seen = Random(1), Counter()
    for _ in range(60):
        house, seats = random_table(rng)
        game = Game.start(house.rules, shuffle(house, seats, rng))
        while not game.over and len(game.past) < 40:
            view, bout = view_of(game, rng.choice(game.playing)), game.bout
            for card in view.hand:
                seen[why := objection(view, card)] += 1
                if why is Objection.DOES_NOT_BEAT:
                    assert not any(card.beats(attack, game.trump) for attack in bout.uncovered)
                if why is Objection.NO_ROOM_TO_TRANSFER:
                    after = [(bout.defender + step) % seats for step in range(1, seats, 1 + house.rules.teams)]
                    held = next((len(game.hands[seat]) for seat in after if game.hands[seat]), 0)
                    assert held <= len(bout.pairs)
            game = game.play(rng.choice(game.legal()))
    assert set(seen) == {None, *Objection} - {Objection.ATTACKER_FIRST, Objection.NO_FIRST_TRANSFER}
