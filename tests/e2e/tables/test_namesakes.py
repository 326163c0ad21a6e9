"""People whose names are the same, blank or new."""

import json

from bot.storage import Player
from tests.support.past_games import MANAGER, concede, file_in, played

K, M = "Sasha (sasha_k)", "Sasha (sasha_m)"


def rename(club, member, nick):
    club.env.backend.edit_member(club.guild.id, member.id, {"nick": nick})
    return member


def sashas(club):
    return [rename(club, club.member(username), "Sasha") for username in ("sasha_k", "sasha_m")]


def read(message):
    menus = [
        f"{option['label']} {option.get('description')}" for part in message.parts for option in part.get("options", ())
    ]
    return "\n".join([message.text.replace("\\", ""), *menus])


def tells_apart(message):
    return K in read(message) and M in read(message)


async def test_namesakes_are_told_apart_from_the_lobby_to_the_boards(club):
    k, m = sashas(club)
    await club.lobby(2)
    await club.simulation.restart()
    assert tells_apart(club.table)
    assert M in read(await k.tap(club.table, "seats"))
    await k.tap(club.table, "deal")
    assert tells_apart(club.table)
    await m.tap(await m.command("leave"), "concede")
    result, admin = club.table, club.member("Ada", MANAGER)
    assert M in read(result)
    assert tells_apart(await admin.tap(result, "review"))
    assert tells_apart(await admin.command("/durak-admin void"))
    assert tells_apart(await admin.command("leaderboard"))
    assert tells_apart(await k.command("stats", member=m.actor))


async def test_namesakes_on_different_pages_are_told_apart(club):
    k, m = sashas(club)
    await concede(club, k, m)
    for number in range(10):
        await played(club, Player(100 + number, f"P{number}"), Player(200 + number, f"Q{number}"))
    await concede(club, k, m)
    board = read(await club.member().command("leaderboard"))
    assert M in board and K not in board


async def test_a_person_cannot_pass_for_a_computer(club):
    rename(club, club.member("ann"), "🤖 Hare")
    await club.lobby(1, computers=1)
    assert "**Hare (ann)**" in read(club.table) and "**🤖 Hare**" in read(club.table)


async def test_a_blank_nickname_gives_way_to_the_username(club):
    ann = club.member()
    await concede(club, ann, rename(club, club.member("ghost"), "\u3164"))
    assert "ghost" in club.table.text and "ghost" in (await ann.command("leaderboard")).text


async def test_boards_follow_a_new_name_during_a_game_and_after_it(club):
    ann, boris = await club.deal(2)
    await rename(club, ann, "Nightjar").tap(club.table, "hand")
    await ann.tap(await ann.command("leave"), "concede")
    assert "Nightjar" in (await boris.command("leaderboard")).text
    await rename(club, ann, "Wren").command("privacy")
    assert "Wren" in (await boris.command("leaderboard")).text
    data = json.loads(file_in(club, await ann.tap(await ann.command("privacy"), "my-data"))[1])["servers"][0]
    assert (data["name"], data["username"], data["seats"][0]["name"]) == ("Wren", "Ann", "Nightjar")
