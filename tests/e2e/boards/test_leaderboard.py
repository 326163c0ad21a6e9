import re
import shutil

import pytest

from bot.storage import Player
from bot.ui import translator
from tests.club import Club, words
from tests.support.past_games import MANAGER, concede, labelled, played


def ranking(board):
    """Return each row's place, name and score."""
    lines = board.text.replace("**", "")
    return re.findall(r"^(?:▸ )?(\d+)\. (?:🃏 )?(.+?) · (\S+)", lines, re.MULTILINE)


def offered(board, menu):
    (part,) = [part for part in board.controls("boards") if part["custom_id"].endswith(menu)]
    return [option["value"] for option in part["options"]]


def podium(board):
    (gallery,) = [part for part in board.parts if "items" in part]
    return gallery["items"][0]["description"]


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


async def test_every_empty_board_has_a_podium_and_says_what_it_ranks(club):
    ann = club.member()
    board = await ann.command("leaderboard")
    assert not board.private and "No fools yet" in board.text and len(board.controls("boards")) == 2
    for what in offered(board, "what"):
        shown = await ann.pick(board, "what", what)
        assert words(f"board-{what}.meaning") in shown.text and podium(shown) == "An empty podium"


async def test_the_default_is_most_times_the_fool_and_ties_share_a_place(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    await played(club, ann, boris, times=2)
    await played(club, ann, chen, times=2)
    await played(club, boris, ann)
    await played(club, ann, times=9)
    board = await ann.command("leaderboard")
    assert ranking(board) == [("1", "Chen", "2"), ("1", "Boris", "2"), ("3", "Ann", "1")]
    assert "**Ann** · **1** of 5" in board.text
    assert podium(board) == "A podium: 1. Chen (2), 1. Boris (2), 3. Ann (1)"


async def test_the_solo_board_comes_first_only_while_the_main_one_is_empty(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, times=2)
    board = await ann.command("leaderboard")
    assert "Solo ladder" in board.text and ranking(board) == [("1", "Ann", "0")]
    assert "No fools yet" in (await ann.pick(board, "what", "fools")).text
    await played(club, ann, boris)
    assert ranking(await ann.command("leaderboard"))[0] == ("1", "Boris", "1")
    assert ranking(await ann.command("leaderboard", by="solo")) == [("1", "Ann", "0")]


async def test_a_rate_is_against_chance_and_needs_five_games(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    await played(club, ann, boris, times=4)
    await played(club, chen, boris, ann)
    board = await chen.command("leaderboard", by="rate")
    assert ranking(board) == [("1", "Boris", "×1.71"), ("2", "Ann", "×0.43")]
    assert "**Chen** · 4 more games to get a rate" in board.text


async def test_skill_puts_the_winner_above_the_start_and_the_loser_below_it(club):
    ann, boris = club.member(), club.member()
    for _ in range(10):
        await played(club, boris, ann)
        await played(club, ann, boris, times=2)
    (_, best, high), (_, _, low) = ranking(await ann.command("leaderboard", by="skill"))
    assert best == "Ann" and int(high) > 1000 > int(low)


async def test_options_and_the_menu_switch_the_period(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris, times=2, days_ago=40)
    await club.store.servers.new_season(club.guild.id, ann.id, club.simulation.now(), None)
    await played(club, ann, boris, days_ago=35)
    await played(club, ann, boris)
    board = await ann.command("leaderboard")
    for period, count in ("all", 4), ("season", 2), ("month", 1), ("week", 1):
        by_option, by_menu = await ann.command("leaderboard", period=period), await ann.pick(board, "when", period)
        assert by_option.text == by_menu.text
        assert ranking(by_option)[0] == ("1", "Boris", str(count))


async def test_lines_show_movement_since_last_week_which_stays_readable(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    await played(club, ann, boris, days_ago=7)
    await played(club, chen, ann, times=2)
    board = await chen.command("leaderboard")
    for line in "Ann · **2** of 3 ▲1", "Boris · **1** of 1 ▼1", "**Chen** · **0** of 2 · *new*":
        assert line in board.text
    this_week = (await chen.pick(board, "when", "week")).text
    assert "Ann · **2** of 2 ▲1" in this_week and "*new*" not in this_week
    last_week = await chen.pick(board, "when", "last-week")
    assert ranking(last_week) == [("1", "Boris", "1"), ("2", "Ann", "0")] and "▲" not in last_week.text
    assert podium(last_week) == "A podium: 1. Boris (1)"
    assert (await chen.command("leaderboard", period="last-week")).text == last_week.text


async def test_a_new_week_does_not_say_that_there_has_never_been_a_fool(club):
    await played(club, ann := club.member(), club.member(), days_ago=7)
    assert words("board-empty-period") in (await ann.command("leaderboard", period="week")).text


async def test_a_button_of_an_older_board_is_refused(club):
    ann = club.member()
    answer = await ann.tap(await ann.command("leaderboard"), "durak:boards:skill:all:skill:0:0:0")
    assert answer.text == words("refusal-unknown-button")


async def test_every_old_season_stays_readable(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris)
    for _ in range(29):
        await club.store.servers.new_season(club.guild.id, ann.id, club.simulation.now(), None)
    board = await ann.command("leaderboard", period="season")
    assert "Season 30" in board.text and not ranking(board)
    board = await ann.pick(await ann.pick(board, "when", "10"), "when", "1")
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
    assert podium(second) == podium(board)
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
    assert "Hölmöt" in (await aino.pick(board, "when", "week")).text


async def test_conceding_at_the_deal_earns_nothing_and_is_marked_in_the_void_list(club):
    ann, boris = club.member("Ann", MANAGER), club.member("Boris")
    await played(club, boris, ann)
    await concede(club, ann, boris)
    assert "no skill for Ann" in club.table.text
    stats = (await ann.command("stats")).text
    assert "Skill: **895**" in stats and "Wins: **0**" in stats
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


async def test_the_podium_says_what_its_plus_means(club):
    ann = club.member()
    for _ in range(5):
        await played(club, ann, club.member())
    assert "+2 on the podium: 2 more tied at #1" in (await ann.command("leaderboard")).text
