"""Games in teams, played by tapping. Ann and Chen play Boris and Dara."""

import csv
import io

import pytest

from bot.engine import result_of
from tests.club import words
from tests.support.past_games import MANAGER, file_in
from tests.support.plain_count import Past, assert_agrees

CHEN_AND_DARA_ARE_OUT = {"trump": "h", "hands": ["9c", "6d 7d", "", ""], "teams": True}


async def in_position(club, *house_rules, **cards):
    players = await club.lobby(4, rules="teams")
    for rule in house_rules:
        await club.house_rule(players[0], *rule)
    await players[0].tap(club.table, "deal")
    await club.arrange(**cards)
    return players


async def boris_loses(club, ann, boris):
    await ann.play("9c")
    await boris.tap(boris.hand, "take")
    await club.wait(3)


@pytest.mark.parametrize(("people", "computers"), [(4, 0), (6, 0), (2, 1)])
async def test_a_whole_game_is_played_by_tapping_and_the_boards_equal_a_plain_recount(club, people, computers):
    players = await club.deal(people, computers, rules="teams", deck=36 if people == 6 else 24)
    seats = {number: seat.user for number, seat in enumerate(club.state.seats) if seat.user}
    await club.play_out(players)
    game = await club.store.tables.game(int(club.table.lit("again")[0].split(":")[2]))
    result = result_of(game.record.replay())
    assert len(result.fools) == max(people, 4) // 2
    lines = club.table.text.splitlines()
    for player in players:
        (line,) = (each for each in lines if f"**{player.name}**" in each)
        assert line.startswith("🃏") == (player.name in club.table.headline)
    assert (words("result-count", count=1) in club.table.text) == (people < 6)
    for player in players:
        lost = any(seats.get(seat) == player.id for seat in result.fools)
        assert player.hand.headline == words("teams-you-lose" if lost else "teams-you-win")
        assert (player.name in club.table.headline) == lost
    now = club.simulation.now()
    await assert_agrees(club.store, club.guild.id, [Past(seats, result, now, teams=True)], now)


async def test_someone_who_is_out_is_not_safe_and_is_the_fool_with_their_partner(club):
    ann, boris, _, dara = await in_position(club, **CHEN_AND_DARA_ARE_OUT)
    assert "🟦 Ann + Chen\n-# against 🟠 Boris + Dara" in club.table.text
    assert words("teams-prompt-out") in dara.hand.text
    await boris_loses(club, ann, boris)
    assert club.table.headline == "Boris and Dara are the fools!"
    for line in "\n🟦 **Ann** · +", "🃏 🟠 **Boris** · \N{MINUS SIGN}", "🃏 🟠 **Dara** · \N{MINUS SIGN}":
        assert line in club.table.text
    assert club.table.text.count(words("result-count", count=1)) == 2
    assert "Best partner: **Chen**" in (await ann.command("stats")).text


async def test_the_spreadsheet_has_every_fool_and_each_players_team(club):
    ann, boris, _, dara = await in_position(club, **CHEN_AND_DARA_ARE_OUT)
    admin = club.member(permissions=MANAGER)
    await boris_loses(club, ann, boris)
    _, content = file_in(club, await admin.command("/durak-admin export"))
    (row,) = csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    assert (row["fool"], row["fool_2"], row["fool_2_id"], row["fool_3"]) == ("Boris", "Dara", f"<@{dara.id}>", "")
    teams = [(row[f"player_{number}"], row[f"player_{number}_team"]) for number in range(1, 6)]
    assert teams == [("Ann", "1"), ("Chen", "1"), ("Boris", "2"), ("Dara", "2"), ("", "")]


async def test_everyone_is_told_of_a_shown_trump_until_the_bout_ends(club):
    hands = ["9c 6s", "9h 7s", "Jc Kd", "Qs Qd"]
    ann, boris, chen, _ = await in_position(club, trump="h", hands=hands, teams=True, transfer=True, show_trump=True)
    await ann.play("9c")
    assert words("lesson-show", card="9♥") in boris.hand.text
    await boris.play("9h")
    await boris.tap(boris.hand, next(each for each in boris.hand.lit("play") if ":show:" in each))
    await chen.play("Jc")
    assert "Boris showed 9♥ to transfer" in club.table.text
    assert words("teams-lesson-partner") in ann.hand.text
    await boris.tap(boris.hand, "pass")
    await club.wait(3)
    assert "showed" not in club.table.text


async def test_everyone_is_told_of_a_swapped_trump_and_review_tells_it_again(club):
    players = await club.lobby(4, rules="teams")
    await club.house_rule(players[0], "deal", "trump-swap", "on")
    await players[0].tap(club.table, "deal")
    while not club.state.game.swap:
        await club.step(players)
    swap = club.state.game.swap
    (told,) = [line for line in club.table.text.splitlines() if line.startswith(f"🔄 {players[swap.seat].name} ")]
    await players[0].command("leave")
    for player in players[1:]:
        await player.command("end")
        if confirm := player.private[-1].lit("end"):
            await player.tap(player.private[-1], confirm[0])
    game = club.table.lit("review")[0].split(":")[2]
    page = await club.member().send_tap(club.table, f"durak:review:{game}:{swap.after_bout + 1}:next")
    assert told in page.text
    assert "🟠" in page.text


async def test_a_match_keeps_its_sides_and_points_through_a_latecomer_and_a_restart(club):
    ann, boris, chen, dara = await in_position(club, ("game", "length", "match"), **CHEN_AND_DARA_ARE_OUT)
    await boris_loses(club, ann, boris)
    for player in ann, boris, dara:
        await player.tap(club.table, "ready")
    await club.wait(121)
    await club.simulation.restart()
    assert "🟦 **Chen** · sitting this game out" in club.table.text
    assert "🟦 Ann + Chen\n-# against 🟠 Boris + Dara\n-# Match to 3: 🟦 **1** · 🟠 **0**" in club.table.text
    assert [seat.user for seat in club.state.dealt_in] == [ann.id, boris.id, None, dara.id]
    assert words("hand-sitting-out") in (await chen.command("hand")).text
