import io
import json
import sys
from random import Random

import pytest

from bot.ai import Level, easy
from bot.ai.arena import step
from bot.cli.commands import advise
from bot.cli.main import parser_for
from bot.engine import Game, HouseRules, Move, Record, Rules, shuffle
from tests.support.ai_positions import random_game

START = Game.start(Rules(), shuffle(HouseRules(), 2, Random(1)))


@pytest.fixture
def ask(monkeypatch, capsys):
    def run(records, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(map(json.dumps, records)).encode())))
        status = advise.run(parser_for("advise").parse_args(["advise", *arguments]))
        return status, capsys.readouterr().out.splitlines()

    return run


def record(game, seat):
    return Record.of(game).to_json() | {"seat": seat}


@pytest.mark.parametrize("level", Level)
def test_every_seat_that_can_move_is_given_a_legal_move(ask, level):
    games = list(random_game(1, seats=3))[:40]
    turns = [(game, seat) for game in games for seat in range(3) if game.legal(seat)]
    assert any(game.bout.turn not in (None, seat) for game, seat in turns), "no early throw-in was asked for"
    status, lines = ask([record(*turn) for turn in turns], "--level", level, "--think-ms", "1")
    assert status == 0
    assert all(Move.parse(line) in game.legal(seat) for line, (game, seat) in zip(lines, turns, strict=True))


def test_the_hidden_cards_do_not_change_the_move(ask):
    deal, seat = START.deal._replace(announced=None), START.deal.lead
    hidden = [place for place in range(35) if place >= 12 or place % 2 != seat]
    records = []
    for seed in range(5):
        moved = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
        deck = tuple(deal.deck[moved.get(place, place)] for place in range(36))
        records.append(record(Game.start(Rules(), deal._replace(deck=deck)), seat))
    status, lines = ask(records, "--playouts", "40")
    assert (status, lines) == (0, lines[:1] * 5)


def test_a_bad_line_gets_its_error_and_the_rest_are_answered(ask):
    over = START
    while not over.over:
        over = step(over, [easy, easy])
    lead, other = START.bout.attacker, START.bout.defender
    seats = [record(START, seat) for seat in (None, 2, -1, True, "0", other)]
    status, lines = ask([*seats, record(over, 0), [], record(START, lead)], "--level", "easy")
    assert status == 1
    assert [json.loads(line)["error"] for line in lines[:-1]] == [
        *(f'line {number}: "seat" must be a whole number from 0 to 1' for number in range(1, 6)),
        f"line 6: seat {other} has no move here",
        "line 7: the game is already over",
        "line 8: a record must be a JSON object",
    ]
    assert lines[-1].startswith(f"{lead} attack ")


@pytest.mark.parametrize("time", ["-1", "nan", "soon"])
def test_a_bad_thinking_time_is_refused(ask, capsys, time):
    with pytest.raises(SystemExit):
        ask([], "--think-ms", time)
    assert "must be a whole number from 0" in capsys.readouterr().err
