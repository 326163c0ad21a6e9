import re
import shutil

import pytest

from bot.storage import Player
from bot.ui import translator
from tests.club import Club
from tests.support.past_games import MANAGER, concede, labelled, played


def ranking(board):
    """Return each row's place, name and score."""
    return re.findall(r"^(?:▸ )?(\d+)\. (.+) · (?:🃏 )?(\S+)$", board.text.replace("**", ""), re.MULTILINE)


@pytest.fixture
def finnish(tmp_path, monkeypatch):
    """Add a language that has only one message."""
    locales = shutil.copytree(translator.LOCALES / "en", tmp_path / "locales" / "en").parent
    (locales / "fi").mkdir()
    (locales / "fi" / "boards.ftl").write_text("board-fools = Hölmöt\n", encoding="utf-8")
    monkeypatch.setattr(translator, "LOCALES", locales)
    translator.languages.cache_clear()
    yield
    translator.languages.cache_clear()


async def crowd(club, winner, size):
    for number in range(size):
        await played(club, winner, Player(10**17 + number, f"Guest {number}"))


async def test_an_empty_board_is_public_and_has_the_callers_row(club):
    ann = club.member()
    board = await ann.command("leaderboard")
    assert not board.private
    assert "No fools yet" in board.text
    for control in board.lit("boards"):
        assert "**Ann**" in (await ann.tap(board, control)).text


async def test_the_default_is_most_times_the_fool_and_ties_share_a_place(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    await played(club, ann, boris, times=2)
    await played(club, ann, chen, times=2)
    await played(club, boris, ann)
    await played(club, ann, times=9)
    board = await ann.command("leaderboard")
    assert ranking(board) == [("1", "Chen", "2"), ("1", "Boris", "2"), ("3", "Ann", "1")]
    assert "Fool in 1 of 5 games · 20%" in board.text


async def test_the_solo_board_comes_first_only_while_the_main_one_is_empty(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, times=2)
    board = await ann.command("leaderboard")
    assert "Solo fools" in board.text and ranking(board) == [("1", "Ann", "2")]
    assert "No fools yet" in (await ann.tap(board, labelled(board, "Fools"))).text
    await played(club, ann, boris)
    assert ranking(await ann.command("leaderboard"))[0] == ("1", "Boris", "1")
    assert ranking(await ann.command("leaderboard", by="solo")) == [("1", "Ann", "2")]


async def test_a_rate_is_against_chance_and_needs_five_games(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    await played(club, ann, boris, times=4)
    await played(club, chen, boris, ann)
    board = await chen.command("leaderboard", by="rate")
    assert ranking(board) == [("1", "Boris", "×1.71"), ("2", "Ann", "×0.43")]
    assert "**Chen**\n-# 4 more games for a rate" in board.text


async def test_skill_puts_the_winner_on_top(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris, times=3)
    (_, best, high), (_, _, low) = ranking(await ann.command("leaderboard", by="skill"))
    assert best == "Ann" and int(high) > int(low)


async def test_options_and_buttons_switch_the_period(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris, times=2, days_ago=40)
    await club.store.servers.new_season(club.guild.id, ann.id, club.simulation.now(), None)
    await played(club, ann, boris, days_ago=35)
    await played(club, ann, boris)
    board = await ann.command("leaderboard")
    for period, label, count in (
        ("all", "All time", 4),
        ("season", "Season", 2),
        ("month", "Month", 1),
        ("week", "Week", 1),
    ):
        by_option, by_button = (
            await ann.command("leaderboard", period=period),
            await ann.tap(board, labelled(board, label)),
        )
        assert by_option.text == by_button.text
        assert ranking(by_option)[0] == ("1", "Boris", str(count))


async def test_every_old_season_stays_readable(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris)
    for _ in range(29):
        await club.store.servers.new_season(club.guild.id, ann.id, club.simulation.now(), None)
    board = await ann.command("leaderboard", period="season")
    assert "Season 30" in board.text and not ranking(board)
    board = await ann.pick(await ann.pick(board, "boards", "6"), "boards", "1")
    assert ranking(board)[0] == ("1", "Boris", "1")
    assert (await ann.command("leaderboard", season=1)).text == board.text


async def test_paging_survives_a_restart_and_changes_nobody_elses_view(club):
    ann, boris = club.member(), club.member()
    await crowd(club, ann, 24)
    board = await ann.command("leaderboard")
    assert len(ranking(board)) == 11 and ranking(board)[-1] == ("25", "Ann", "0")
    await club.simulation.restart()
    second = await boris.tap(board, labelled(board, "›"))
    assert second.private and "Guest 10" in second.text and "**Boris**" in second.text
    third = await boris.tap(second, labelled(second, "›"))
    assert third.id == second.id and labelled(third, "3 / 3") and labelled(third, "›") not in third.lit("boards")
    assert club.public()[-1].text == board.text


async def test_a_results_button_opens_the_board_privately(club):
    ann, boris = club.member(), club.member()
    await concede(club, ann, boris)
    board = await ann.tap(club.table, "board")
    assert board.private and ranking(board)[0] == ("1", "Boris", "1")


async def test_servers_never_mix(club):
    await played(club, club.member(), club.member())
    assert not ranking(await Club(club.simulation, "Other").member().command("leaderboard"))


async def test_a_name_stays_text(club):
    ann = club.member()
    await played(club, ann, Player(10**17, "@everyone **x**"))
    for shown in await ann.command("leaderboard"), await ann.command("stats"):
        assert "@everyone" not in shown.text and "**x**" not in shown.text


async def test_a_public_board_is_in_the_servers_language_and_a_private_one_in_its_readers(club, finnish):
    aino = club.member("Aino")
    aino.locale = "fi"
    assert "Hölmöt" in (await aino.command("leaderboard")).text
    await club.store.servers.change(club.guild.id, aino.id, 0, language="en")
    board = await aino.command("leaderboard")
    assert "Leaderboard of fools" in board.text
    assert "Hölmöt" in (await aino.tap(board, labelled(board, "Week"))).text


async def test_conceding_at_the_deal_earns_nothing_and_is_marked_in_the_void_list(club):
    ann, boris = club.member("Ann", MANAGER), club.member("Boris")
    await played(club, boris, ann)
    await concede(club, ann, boris)
    assert "No skill or first out for Ann" in club.table.text
    stats = (await ann.command("stats")).text
    assert "Skill rating: **895**" in stats and "First out: **0**" in stats
    listed = await ann.command("/durak-admin void")
    labels = [option["label"] for part in listed.parts for option in part.get("options", ())]
    assert ["conceded in bout 1" in label for label in labels] == [True, False]


async def test_a_hidden_member_gets_the_board_in_private(club):
    ann, boris = club.member("Ann", MANAGER), club.member("Boris")
    await played(club, ann, boris)
    await ann.command("/durak-admin hide", member=boris.actor)
    board = await boris.command("leaderboard")
    assert board.private and "An admin has hidden you" in board.text
    assert not (await ann.command("leaderboard")).private
