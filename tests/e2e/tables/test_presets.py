"""Choosing one option never changes another without saying so."""

import pytest

from bot.engine import PRESETS
from bot.tables import Setup
from tests.club import words
from tests.support.past_games import MANAGER

TEAMS_OFF = f"{words('option-teams')}: **{words('option-teams-off')}**"


@pytest.mark.parametrize("preset", ["transfer", "night-one"])
async def test_a_preset_leaves_teams_on(club, preset):
    (ann,) = await club.lobby(1, rules="teams")
    await club.house_rule(ann, "game", "preset", preset)
    assert club.state.setup.house.rules.teams
    assert f"{words(f'option-preset-{preset}')} · {words('option-teams-on')}" in club.table.text


async def test_the_panel_says_what_else_a_choice_changed(club):
    (ann,) = await club.lobby(1, rules="teams")
    assert TEAMS_OFF in (await club.house_rule(ann, "game", "preset", "classic")).text
    await club.house_rule(ann, "table", "fool-leaves", "on")
    assert words("option-fool-leaves-off") in (await club.house_rule(ann, "game", "length", "match")).text
    await club.house_rule(ann, "rules", "limit", "hand")
    assert words("option-limit-six") in (await club.house_rule(ann, "game", "preset", "transfer")).text


async def test_a_servers_teams_outlast_transfer_and_classic_says_that_it_ends_them(club):
    ann = club.member(permissions=MANAGER)
    await club.store.servers.change(club.guild.id, ann.id, 0, setup=Setup(PRESETS["teams"]).to_json())
    await ann.command("start", rules="transfer")
    assert club.state.setup.house.rules.teams
    await ann.command("end")
    assert TEAMS_OFF in (await ann.command("start", rules="classic")).text
    panel = await ann.pick(await ann.command("/durak-admin rules"), "preset", "transfer")
    assert TEAMS_OFF in (await ann.pick(panel, "preset", "classic")).text
