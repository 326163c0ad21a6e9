"""Try it again, from a mark in Review."""

import asyncio
from dataclasses import replace
from random import Random

import pytest

from bot.ai import Level, Verdict, easy
from bot.engine import Game, HouseRules, Record, Rules, shuffle
from bot.storage import Author, Player
from bot.ui.card_labels import spelled
from tests.club import words
from tests.support.raw_database import contents
from tests.support.stored_games import COMPUTER, dealt, finish, played

TAPS = ("play", "take", "pass", "wait")
EVERYTHING = Rules(transfer=True, show_trump=True, teams=True, trump_swap=True)


async def finished(club, ann, seats, rules):
    """Make a game of random moves, with Ann at seat 0."""
    change = dealt(Player(ann.id, ann.name), *[COMPUTER] * (seats - 1), guild=club.guild.id)
    record = Record(rules, shuffle(HouseRules(rules), seats, Random(3)))
    change = played(replace(change, new_game=replace(change.new_game, record=record)))
    moves = tuple(replace(each, author=Author.PERSON) for each in change.moves)
    await finish(club.store, replace(change, moves=moves))
    return await club.store.tables.game(change.game)


def choices(stored):
    """List the number of each of Ann's moves that had an alternative, with the game before it."""
    game = Game.start(stored.record.rules, stored.record.deal)
    for number, move in enumerate(stored.record.moves, 1):
        if move.seat == 0 and len(game.legal(0)) > 1:
            yield number, game
        game = game.play(move)


async def begin(ann, stored, number):
    return await ann.tap(await ann.command("rules"), f"durak:retry:{stored.id}:{number}")


async def test_each_mark_has_a_button_that_opens_the_position_before_it(club, monkeypatch):
    ann = club.member()
    stored = await finished(club, ann, 2, Rules())
    number, game = list(choices(stored))[3]

    async def review(*_):
        return [Verdict(number, game.bout.number, stored.record.moves[number - 1], game.legal(0)[0], 0.2, False)]

    monkeypatch.setattr(club.bot.ai, "review", review)
    page = await ann.tap(await ann.command("rules"), f"durak:review:{stored.id}:{game.bout.number}")
    seen = await ann.tap(page, "retry")
    assert seen.private and seen.id != page.id
    assert set(seen.playable) == {str(move.card) for move in game.legal(0) if move.card}
    assert not (await ann.tap(page, f"durak:review:{stored.id}:{game.bout.number + 1}")).controls("retry")


@pytest.mark.parametrize(("seats", "rules"), [(2, Rules(transfer=True)), (3, Rules()), (4, EVERYTHING)])
async def test_a_try_is_played_to_its_end_with_cards_hidden_and_nothing_recorded(club, tmp_path, seats, rules):
    ann = club.member()
    stored = await finished(club, ann, seats, rules)
    number, game = next((number, game) for number, game in choices(stored) if len(game.stock) < 6)
    seen = await begin(ann, stored, number)
    before = await contents(str(tmp_path / "durak.db"))
    hidden = {card for hand in game.hands[1:] for card in hand} - game.shown
    assert hidden and not [card for card in hidden if spelled(card)[:-1] in seen.text]
    while taps := seen.lit(*TAPS):
        seen = await ann.tap(seen, taps[0])
        await club.wait(0.2)
    ends = ("result-you", "result-draw", "prompt-out", "practice-team-won", "practice-team-lost")
    assert [key for key in ends if f"### {words(key)}" in seen.text]
    assert await contents(str(tmp_path / "durak.db")) == before and not club.public()


async def test_a_second_tap_plays_nothing_and_a_restart_is_admitted(club):
    ann = club.member()
    stored = await finished(club, ann, 2, Rules())
    start = await begin(ann, stored, next(number for number, game in choices(stored) if not game.bout.pairs))
    await club.simulation.restart()
    moved = await ann.tap(start, "play")
    assert moved.text != start.text
    assert (await ann.tap(start, start.lit("play")[1])).text == moved.text
    await club.simulation.restart()
    lapsed = await ann.tap(moved, moved.lit(*TAPS)[0])
    assert lapsed.text == words("retry-lapsed")
    again = await ann.tap(lapsed, "retry")
    assert (again.id, again.text) == (start.id, start.text)


async def test_slow_computers_are_shown_at_work_and_a_tap_meanwhile_plays_nothing(club, monkeypatch):
    ann = club.member()
    stored = await finished(club, ann, 4, Rules())
    start = await begin(ann, stored, next(number for number, game in choices(stored) if game.bout.defender == 0))
    asked, go_on = [], asyncio.Event()

    async def slowly(level, view, practice):
        assert practice
        asked.append(level)
        club.env.backend.advance_clock(1.2)
        if len(asked) == 2:
            await club.env.external_wait(go_on.wait(), reason="a long search")
        return easy(view)

    monkeypatch.setattr(club.bot.ai, "move", slowly)
    busy = await ann.tap(start, "take")
    assert words("practice-busy") in busy.text and not busy.lit(*TAPS)
    await ann.tap(start, "take")
    assert len(asked) == 2 and ann.private[-1].text == busy.text
    go_on.set()
    await club.env.settle()
    assert ann.private[-1].id == start.id and ann.private[-1].lit(*TAPS) and set(asked) == {Level.HARD}


async def test_an_early_throw_in_can_be_held_back(club):
    ann = club.member()
    stored = await finished(club, ann, 3, Rules())
    early = next(
        number
        for number, move in enumerate(stored.record.moves, 1)
        if move.seat == 0 and stored.record._replace(moves=stored.record.moves[: number - 1]).replay().bout.turn
    )
    seen = await begin(ann, stored, early)
    assert seen.playable and not (await ann.tap(seen, "wait")).lit("wait")


async def test_nobody_tries_anothers_move(club):
    ann, boris = club.member(), club.member()
    stored = await finished(club, ann, 2, Rules())
    for member, number in ((boris, next(choices(stored))[0]), (ann, 0), (ann, 9999)):
        assert (await begin(member, stored, number)).text == words("refusal-unknown-button")
