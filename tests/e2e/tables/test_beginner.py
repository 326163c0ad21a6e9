"""The Beginner preset has hints and a relaxed pace, and its games stay off the boards."""

import json
from dataclasses import replace

from bot.engine import PRESETS
from bot.nights import standings
from bot.nights.night import NightPhase, Plan
from bot.nights.service import saving
from bot.tables import Pace, Setup
from bot.ui.options import PRESET
from tests.club import words
from tests.support.night_steps import SteppedNight

BEGINNER = PRESET.set(Setup(), "night-one")


def test_beginner_turns_on_three_things_and_another_preset_turns_them_off():
    assert (BEGINNER.hints, BEGINNER.pace.allows.turn, BEGINNER.practice) == (True, 180, True)
    assert PRESET.set(BEGINNER, "classic") == Setup()
    assert PRESET.set(replace(BEGINNER, pace=Pace.QUICK), "classic").pace is Pace.QUICK
    assert PRESET.set(Setup(hints=True, pace=Pace.RELAXED), "classic") == Setup(hints=True, pace=Pace.RELAXED)


def test_a_slow_game_stays_slow_and_its_night_is_relaxed():
    slow = PRESET.set(Setup(pace=Pace.SLOW), "night-one")
    assert (slow.pace, Plan(slow).fitted().setup) == (Pace.SLOW, BEGINNER)


def test_a_setup_stored_with_the_old_preset_still_counts_and_is_not_called_beginner():
    stored = json.loads(Setup(PRESETS["night-one"]).to_json())
    del stored["practice"]
    setup = Setup.from_json(json.dumps(stored))
    assert (setup.practice, PRESET.chosen(setup)) == (False, None)


async def test_a_beginner_game_says_that_it_is_off_the_boards_and_is(club):
    ann, boris = await club.lobby(2, rules="night-one")
    assert words("practice") in club.table.text
    await ann.tap(club.table, "deal")
    assert boris.hand.controls("hint")
    assert any("Three minutes" in each.hand.text for each in (ann, boris))
    await boris.tap(await boris.command("leave"), "concede")
    assert words("practice.result") in club.table.text
    stats = await club.store.boards.stats(club.guild.id, boris.id)
    assert (stats.games, stats.fools, stats.skill, stats.form) == (0, 0, None, ())


async def test_a_game_cannot_be_taken_off_the_boards_after_the_deal(club):
    ann, _ = await club.lobby(2)
    panel = await ann.tap(club.table, "rules")
    await ann.tap(club.table, "deal")
    await ann.pick(panel, "preset", "night-one")
    assert not club.state.setup.practice


def test_a_beginner_night_names_a_champion_but_stores_no_title():
    evening = SteppedNight(4, rounds=1).begin()
    while evening.night.phase is not NightPhase.OVER:
        evening.finish_round() if evening.night.phase is NightPhase.PLAYING else evening.wait(10)
    usual, practice = evening.night, evening.night._replace(plan=Plan(BEGINNER, 1))
    assert standings.titles(practice) == standings.titles(usual)
    stored = [saving.change_between(None, each) for each in (usual, practice)]
    assert [(each.champion, each.fool) for each in stored] == [(1, 4), (None, None)]
