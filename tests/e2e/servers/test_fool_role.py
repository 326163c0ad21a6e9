import discord
import pytest

from tests.club import words
from tests.support.fool_role import role_requests, set_up_fool_role, wearing
from tests.support.past_games import MANAGER, concede, played
from tests.support.raw_database import contents

ROLE_ROUTE = "/guilds/*/members/*/roles/*"


@pytest.fixture
async def court(club):
    return await set_up_fool_role(club)


def edit(club, role, **changes):
    club.env.backend.edit_role(club.guild.id, role.id, changes)


def bots_role(club):
    return club.guild.roles[club.env.backend.bot_user.name]


async def test_the_role_passes_to_the_latest_fool_even_after_a_restart(club, court):
    _, boris, chen, role = court
    await concede(club, chen, boris)
    assert wearing(club, role) == [boris]
    await club.simulation.restart()
    await concede(club, boris, chen)
    assert wearing(club, role) == [chen]


async def test_every_person_in_a_losing_team_wears_it(club, court):
    admin, boris, chen, role = court
    await club.deal(4, rules="teams")
    await club.arrange(trump="h", hands=["9c", "6d 7d", "", ""], teams=True)
    await boris.tap(await boris.command("leave"), "concede")
    assert wearing(club, role) == [boris, club.members[3]]
    await concede(club, admin, chen)
    assert wearing(club, role) == [chen]


async def test_a_solo_game_does_not_move_it(club, court):
    _, boris, chen, role = court
    await concede(club, chen, boris)
    await chen.command("start")
    await chen.tap(club.table, "solo")
    await chen.tap(await chen.command("leave"), "concede")
    assert (await club.store.boards.stats(club.guild.id, chen.id)).solo_fools == 1
    assert wearing(club, role) == [boris] and len(role_requests(club)) == 1


async def test_it_follows_a_void_a_restore_and_a_change_of_role(club, court):
    admin, boris, chen, role = court
    await played(club, chen, boris)
    await concede(club, boris, chen)
    await admin.command("/durak-admin void", game=2)
    assert wearing(club, role) == [boris]
    await admin.command("/durak-admin restore", game=2)
    assert wearing(club, role) == [chen]
    cap = club.guild.create_role("Cap")
    panel = await admin.command("/durak-admin fool-role", role=cap)
    assert (wearing(club, role), wearing(club, cap)) == ([], [chen])
    await admin.tap(panel, "admin-no-role")
    assert wearing(club, cap) == []


async def test_an_erased_fool_loses_it_and_is_forgotten(club, court):
    _, boris, chen, role = court
    await concede(club, chen, boris)
    await boris.tap(await boris.tap(await boris.command("privacy"), "ask-erase"), "erase")
    assert wearing(club, role) == [] and not (await club.store.fool_roles.changes(club.guild.id)).wearers


async def test_a_role_that_has_gained_permissions_is_no_longer_given(club, court):
    admin, boris, chen, role = court
    await concede(club, chen, boris)
    edit(club, role, permissions=discord.Permissions(ban_members=True).value)
    await concede(club, boris, chen)
    assert wearing(club, role) == []
    assert words("role-fault-has-permissions") in (await admin.command("/durak-admin settings")).text


async def test_a_refusal_is_reported_and_tried_again_ever_more_rarely(club, court):
    admin, boris, chen, role = court
    await concede(club, chen, boris)
    club.env.inject_error("DELETE", ROLE_ROUTE, status=403, code=50013, times=None)
    await concede(club, boris, chen)
    for _ in range(10):
        await club.wait(61)
    assert wearing(club, role) == [boris, chen] and len(club.requests("DELETE", "/roles/")) == 4
    assert "Discord refused to move" in (await admin.command("/durak-admin settings")).text
    club.env.backend.faults.clear()
    await club.wait(480)
    assert wearing(club, role) == [chen]
    assert "⚠️" not in (await admin.command("/durak-admin settings")).text


async def test_an_admin_is_not_told_that_the_fool_wears_a_role_that_was_refused(club, court):
    admin, boris, chen, _ = court
    await concede(club, chen, boris)
    club.env.inject_error("PUT", ROLE_ROUTE, status=403, code=50013)
    cap = club.guild.create_role("Cap")
    said = (await admin.command("/durak-admin fool-role", role=cap)).text
    assert "now wears" not in said and "Discord refused to move" in said and "50013" in said
    await club.wait(61)
    assert wearing(club, cap) == [boris]


async def test_an_erased_fool_whose_role_was_refused_is_told_and_loses_it_after_a_restart(club, court):
    _, boris, chen, role = court
    await concede(club, chen, boris)
    club.env.inject_error("DELETE", ROLE_ROUTE, status=403, code=50013)
    answer = await boris.tap(await boris.tap(await boris.command("privacy"), "ask-erase"), "erase")
    assert words("erased.role") in answer.text and wearing(club, role) == [boris]
    assert (await club.store.privacy.data(boris.id))["fool_roles"] == [
        {"server": str(club.guild.id), "role": str(role.id)}
    ]
    await club.simulation.restart()
    assert wearing(club, role) == [] and str(boris.id) not in repr(await contents(club.store.location))


async def test_a_result_that_only_reached_storage_moves_it_at_the_next_start_and_no_later_one(club, court):
    _, boris, chen, role = court
    await concede(club, chen, boris)
    await played(club, boris, chen)
    for _ in range(2):
        await club.simulation.restart()
        assert wearing(club, role) == [chen] and len(role_requests(club)) == 3


async def test_an_old_role_out_of_reach_is_reported_and_taken_back_once_it_can_be(club, court):
    admin, boris, chen, role = court
    await concede(club, chen, boris)
    edit(club, bots_role(club), permissions=0)
    said = (await admin.tap(await admin.command("/durak-admin fool-role"), "admin-no-role")).text
    assert f"still need to take {role.mention} back" in said and "no longer wears" not in said
    edit(club, bots_role(club), permissions=MANAGER.value)
    await club.env.settle()
    assert wearing(club, role) == []


async def test_the_bot_does_not_vouch_for_channels_that_it_cannot_see(club, court):
    admin, _, _, role = court
    club.guild.create_text_channel(
        "vault", overwrites={club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    )
    for command, options in (("fool-role", {"role": role}), ("settings", {}), ("check", {})):
        assert (
            words("role-hidden-channels", count=1) in (await admin.command(f"/durak-admin {command}", **options)).text
        )


async def test_nothing_is_asked_of_discord_without_manage_roles(club, court):
    _, boris, chen, _ = court
    await concede(club, chen, boris)
    edit(club, bots_role(club), permissions=0)
    await concede(club, boris, chen)
    assert len(role_requests(club)) == 1


async def test_a_wearer_who_has_left_the_server_holds_nothing_up(club, court):
    admin, boris, chen, role = court
    await concede(club, chen, boris)
    club.guild.remove_member(boris.actor)
    await concede(club, admin, chen)
    assert wearing(club, role) == [chen]


async def test_an_unfit_role_is_refused_with_the_reason(club):
    high = club.guild.create_role("High")
    admin, clerk = club.member("Ada", MANAGER), club.member("Clerk", discord.Permissions(manage_guild=True))
    plain, key = club.guild.create_role("Plain"), club.guild.create_role("Key")
    club.guild.create_text_channel("vault", overwrites={key: discord.PermissionOverwrite(view_channel=True)})

    async def refused(who, role, fault):
        assert words(f"role-fault-{fault}") in (await who.command("/durak-admin fool-role", role=role)).text

    await refused(admin, club.guild.default_role, "reserved")
    await refused(admin, bots_role(club), "reserved")
    await refused(admin, club.guild.create_role("Mod", permissions=MANAGER), "has-permissions")
    await refused(admin, key, "opens-channels")
    await refused(admin, high, "above-admin")
    await refused(clerk, plain, "admin-cannot-manage")
    edit(club, bots_role(club), position=1)
    await refused(admin, plain, "above-bot")
    edit(club, bots_role(club), permissions=0)
    await refused(admin, plain, "bot-cannot-manage")
    assert (await club.store.servers.settings(club.guild.id)).fool_role is None


async def test_a_result_whose_role_was_missed_is_made_good_after_a_restart(club, court):
    _, boris, chen, role = court
    await chen.command("start")
    await boris.tap(club.table, "join")
    await chen.tap(club.table, "deal")
    question = await boris.command("leave")
    club.env.inject_error("PUT", ROLE_ROUTE, status=403, code=50013)
    for method in ("PATCH", "POST"):
        club.env.inject_error(method, "/channels/*", status=503, times=None)
    await boris.tap(question, "concede")
    assert wearing(club, role) == []
    club.env.backend.faults.clear()
    await club.simulation.restart()
    await club.wait(5)
    assert wearing(club, role) == [boris]


async def test_an_erasure_is_answered_while_discord_fails_on_roles(club, court, monkeypatch):
    monkeypatch.setattr("bot.jobs.fool_role._PATIENCE", 0.05)  # it passes in real time
    _, boris, chen, role = court
    await concede(club, chen, boris)
    club.env.inject_error("DELETE", ROLE_ROUTE, status=503, times=None)
    await boris.tap(await boris.tap(await boris.command("privacy"), "ask-erase"), "erase")
    await club.wait(5)
    assert words("erased.role") in boris.private[-1].text
    club.env.backend.faults.clear()
    await club.wait(61)
    assert wearing(club, role) == []


async def test_a_role_taken_off_by_hand_does_not_come_back_when_a_game_is_called_off(club, court):
    admin, boris, chen, role = court
    await concede(club, chen, boris)
    club.env.backend.remove_member_role(club.guild.id, boris.id, role.id)
    await admin.command("start")
    await chen.tap(club.table, "join")
    await admin.tap(club.table, "deal")
    for each in (admin, chen):
        await each.command("end")
    assert (list(club.bot.tables), wearing(club, role)) == ([], [])
