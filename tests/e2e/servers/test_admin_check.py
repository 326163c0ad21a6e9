import discord
import pytest

from bot.cli.demo.simulation import UNHURRIED
from tests.club import words
from tests.support.past_games import MANAGER


@pytest.fixture
def admin(club):
    return club.member("Ada", MANAGER)


async def check(admin):
    return await admin.command("/durak-admin check")


def finding(report, trial):
    return next(part["content"] for part in report.parts if f"**{words(f'check-{trial}')}**" in part.get("content", ""))


def threads(club):
    return [each for each in club.env.backend.channels.values() if each.parent_id == club.channel.id]


def bots_roles(club):
    backend = club.env.backend
    return backend.get_guild(club.guild.id).members[backend.bot_user.id].role_ids


class TestWithEmojis:
    @pytest.fixture
    def tuning(self):
        return UNHURRIED

    async def test_everything_is_done_for_real_timed_and_cleared_away(self, club, admin):
        role = club.guild.create_role("Fool")
        await admin.command("/durak-admin fool-role", role=role)
        report = await check(admin)
        assert report.private and words("check.passed") in report.text
        assert report.text.count("✅") == report.text.count(" ms") == 7
        assert [len(club.requests(method, "/channels/")) for method in ("POST", "PATCH")] == [3, 2]
        assert [len(club.requests(method, "/roles/")) for method in ("PUT", "DELETE")] == [1, 1]
        assert (club.public(), threads(club)) == ([], []) and role.id not in bots_roles(club)
        club.env.inject_error("PATCH", "/channels/*", status=400, code=50035, message="Invalid emoji", times=2)
        assert finding(await check(admin), "emojis").startswith("❌")


@pytest.mark.parametrize(
    ("permission", "trial", "name"),
    [
        ("send_messages", "post", "Send Messages"),
        ("attach_files", "picture", "Attach Files"),
        ("create_public_threads", "thread", "Create Public Threads"),
    ],
)
async def test_a_missing_permission_is_named_under_what_it_breaks(club, admin, permission, trial, name):
    club.deny(**{permission: True})
    path = {
        "post": ("POST", "/channels/*/messages"),
        "picture": ("PATCH", "/channels/*"),
        "thread": ("POST", "*/threads"),
    }
    club.env.inject_error(*path[trial], status=403, code=50013)
    report = await check(admin)
    assert words("check.failed", count=1) in report.text and club.public() == []
    said = finding(report, trial)
    assert said.startswith("❌") and words("check-mend-permissions", permissions=name) in said and "50013" in said


async def test_what_is_not_set_up_is_not_said_to_work(club, admin):
    elsewhere = club.guild.create_text_channel("cards")
    await admin.send_tap(await admin.command("/durak-admin channels"), "durak:admin-channels", [str(elsewhere.id)])
    report = await check(admin)
    assert finding(report, "emojis").startswith("⚠️") and finding(report, "role").startswith("➖")
    assert words("check.doubtful") in report.text and words("check-not-allowed") in report.text


async def test_a_thread_that_it_may_not_delete_is_closed(club, admin):
    club.deny(manage_threads=True)
    report = await check(admin)
    (thread,) = threads(club)
    assert thread.thread_metadata.archived and f"I closed <#{thread.id}>" in finding(report, "tidy")


async def test_a_voice_chat_that_refuses_the_bot_is_told_of_connect(club, admin):
    admin.channel = club.guild.create_voice_channel("lounge")
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    report = await check(admin)
    assert words("check-mend-voice") in finding(report, "post") and words("check-no-threads") in report.text


async def test_a_message_that_cannot_be_deleted_is_owned_up_to(club, admin):
    club.env.inject_error("DELETE", "/channels/*/messages/*", status=403, code=50001)
    assert words("check-mend-leftovers") in finding(await check(admin), "tidy")
    assert len(club.public()) == 1 and threads(club) == []


async def test_the_report_arrives_when_private_messages_cannot_be_edited(club, admin):
    club.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035, times=None)
    report = await check(admin)
    assert report.private and finding(report, "private").startswith("❌") and finding(report, "post").startswith("✅")


async def test_a_role_that_discord_would_not_take_off_the_bot_goes_later(club, admin):
    role = club.guild.create_role("Fool")
    await admin.command("/durak-admin fool-role", role=role)
    club.env.inject_error("DELETE", "/guilds/*/roles/*", status=403, code=50013, times=2)
    assert finding(await check(admin), "role").startswith("❌") and role.id in bots_roles(club)
    await club.wait(61)
    assert role.id not in bots_roles(club)


async def test_a_server_that_requires_2fa_is_told_whose_account_needs_it(club, admin):
    await admin.command("/durak-admin fool-role", role=club.guild.create_role("Fool"))
    for method, path in [("PUT", "/guilds/*/roles/*"), ("DELETE", "/guilds/*/roles/*"), ("DELETE", "/channels/*")]:
        club.env.inject_error(method, path, status=403, code=60003, times=None)
    report, advice = await check(admin), words("check-mend-two-factor")
    assert advice in finding(report, "role") and advice in finding(report, "tidy")
    assert advice in (await admin.command("/durak-admin settings")).text


async def test_an_unfit_role_is_not_tried(club, admin):
    role = club.guild.create_role("Fool")
    await admin.command("/durak-admin fool-role", role=role)
    club.env.backend.edit_role(club.guild.id, role.id, {"permissions": discord.Permissions(ban_members=True).value})
    assert words("role-fault-has-permissions") in finding(await check(admin), "role")
    assert club.requests("PUT", "/roles/") == []


async def test_a_slow_check_shows_what_is_known_turns_a_second_away_and_is_timed(club, admin, monkeypatch):
    monkeypatch.setattr("cogs.servers.check._PATIENCE", 0.3)
    club.env.inject_error("PATCH", "/channels/*", status=503, times=2)
    await check(admin)
    await club.wait(0.4)
    (report,) = admin.private
    assert words("check.waiting") in report.text and finding(report, "post").startswith("✅")
    assert (await check(admin)).text == words("check-running")
    await club.wait(1)
    assert finding(admin.private[0], "picture") == "✅ **Editing with a picture** · 500 ms"
