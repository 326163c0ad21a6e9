from dataclasses import replace

import discord
import pytest

from tests.club import words
from tests.support.past_games import concede, file_in, played, player
from tests.support.stored_games import COMPUTER, drawn, finish


async def rivals(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris, times=3, epaulettes=1)
    await played(club, boris, ann)
    await finish(club.store, replace(drawn(player(ann), player(boris)), guild=club.guild.id))
    await played(club, ann, boris)
    await played(club, boris)
    return ann, boris


@pytest.mark.real_pictures
async def test_stats_give_a_members_whole_record_and_their_record_against_the_caller(club):
    ann, boris = await rivals(club)
    stats = await ann.command("stats", member=boris.actor)
    skill = (await club.store.boards.stats(club.guild.id, boris.id)).skill
    assert {
        *("Fool in 4 of 6 games (67%)", "Wins: 1 · Draws: 1 · Epaulettes: 3"),
        *("Losing streak: 1 (worst 3)", f"Skill: {skill}", "Nemesis: Ann", "-# Solo: fool in 1 of 1 game"),
        *("Boris against Ann", "Games together: 6", "Finished ahead: 1–4", "Made the other the fool: 1–4"),
    } <= set(stats.text.replace("**", "").splitlines())
    assert file_in(club, stats)[1].startswith(b"\x89PNG")
    (gallery,) = [part for part in stats.parts if "items" in part]
    assert gallery["items"][0]["description"].endswith("fool, fool, fool, win, draw, fool")


async def test_without_attach_files_the_form_is_in_text(club):
    _, boris = await rivals(club)
    no_files = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    boris.channel = club.guild.create_text_channel("plain", overwrites=no_files)
    stats = await boris.command("stats")
    assert not stats.attachments and "↓ ↓ ↓ ★ = ↓" in stats.text and "against" not in stats.text


async def test_a_newcomers_stats_say_how_to_begin(club):
    assert "/durak start" in (await club.member().command("stats")).text


async def test_the_rate_waits_for_five_games_that_a_person_lost_and_says_so(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris, times=3)
    await played(club, ann, boris, COMPUTER, times=3)
    assert words("stats-no-rate-yet", count=3) in (await ann.command("stats")).text
    board = (await ann.command("leaderboard", by="rate")).text
    assert words("board-rate-needs", count=2) in board and words("board-rate-counts") in board


async def test_the_latest_fool_wears_the_cap_on_boards_and_their_card(club):
    ann, boris = club.member(), club.member()
    await concede(club, ann, boris)
    board = (await ann.command("leaderboard", by="skill")).text
    assert "🃏 Boris" in board and "🃏 **Ann" not in board and words("board-key-cap") in board
    assert (await boris.command("stats")).headline == "🃏 Boris"
