import csv
import io

import discord
import pytest

from bot.storage import ServerSettings
from bot.tables import Pace
from cogs.servers.admin import AdminCog
from tests.club import words
from tests.support.past_games import MANAGER, file_in, labelled, played

OPTIONS = {"time-zone": {"zone": "Riga"}, "threads": {"choice": "on"}}


@pytest.fixture
def admin(club):
    return club.member("Ada", MANAGER)


async def settings(club):
    return await club.store.servers.settings(club.guild.id)


async def test_every_command_answers_privately_in_a_server_with_no_games(club, admin):
    for command in AdminCog.group.commands:
        assert (await admin.command(f"/durak-admin {command.name}", **OPTIONS.get(command.name, {}))).private


async def test_every_command_refuses_a_member_whom_the_server_lets_see_it(club):
    ann = club.member()
    assert not [name for name in ann.actor.available_commands(club.channel) if "admin" in name]
    (known,) = [each for each in await club.bot.tree.fetch_commands() if each.name == "durak-admin"]
    club.guild.set_command_permissions(known.id, {ann.actor: True})
    for command in AdminCog.group.commands:
        answer = await ann.command(f"/durak-admin {command.name}", **OPTIONS.get(command.name, {}))
        assert answer.text == words("refusal-not-admin")
    assert await settings(club) == ServerSettings()


async def test_every_tap_is_refused_once_its_admin_is_demoted(club, admin):
    await played(club, admin, club.member(), times=2)
    await club.store.servers.void(club.guild.id, 1, admin.id, 0)
    await club.store.servers.change(club.guild.id, admin.id, 0, fool_role=5, channels=(club.channel.id,))
    await admin.command("/durak-admin bar", member=club.member().actor)
    await admin.tap(await admin.command("/durak-admin weekly"), "durak:admin-weekly:mornings")
    names = ("settings", "rules", "language", "channels", "fool-role", "weekly", "season", "void", "restore", "bar")
    panels = [await admin.command(f"/durak-admin {name}") for name in names]
    club.env.backend.get_member(club.guild.id, admin.id).role_ids.clear()
    verbs, tapped = dict(club.bot.get_cog("AdminCog").taps()), set()
    for panel in panels:
        for control in panel.controls(*verbs):
            values = [control["options"][-1]["value"]] if "options" in control else None
            assert (await admin.send_tap(panel, control["custom_id"], values)).text == words("refusal-not-admin")
            tapped.add(control["custom_id"].split(":")[1])
    assert set(verbs) - tapped == {"admin-home"}  # which is on the greeting, where any member can tap it
    assert len(await club.store.servers.log(club.guild.id)) == 4


async def test_new_tables_start_with_the_default_rules_and_pace(club, admin):
    panel = await admin.pick(await admin.command("/durak-admin rules"), "preset", "transfer")
    assert "Preset: **Transfer**" in panel.text
    panel = await admin.pick(panel, "pace", "quick")
    assert "Pace: **Quick pace**" in panel.text and "Language" not in panel.text
    assert "nothing changed" in (await admin.pick(panel, "pace", "quick")).text
    await admin.command("start")
    assert club.state.setup.pace is Pace.QUICK and club.state.setup.house.rules.transfer
    assert "Transfer · 36 cards · Quick pace" in (await admin.command("/durak-admin settings")).text


async def test_the_language_can_be_set_and_made_automatic_again(club, admin):
    panel = await admin.pick(await admin.command("/durak-admin language"), "admin-language", "en")
    assert "now in English" in panel.text and (await settings(club)).language == "en"
    panel = await admin.pick(panel, "admin-language", "auto")
    assert "now automatic" in panel.text and (await settings(club)).language is None


async def test_a_time_zone_may_be_an_offset(club, admin):
    assert "UTC+5:30" in (await admin.command("/durak-admin time-zone", zone="gmt +05:30")).text
    assert (await settings(club)).time_zone == "UTC+5:30"


async def test_a_time_zone_is_suggested_and_found_by_its_city(club, admin):
    suggested = await admin.actor.autocomplete(club.channel, "durak-admin time-zone", "zone", "new y")
    assert [each["value"] for each in suggested] == ["America/New_York"]
    assert "America/New_York" in (await admin.command("/durak-admin time-zone", zone="new york")).text
    assert (await admin.command("/durak-admin time-zone", zone="Atlantis")).text == words("refusal-no-such-zone")
    assert (await settings(club)).time_zone == "America/New_York"


async def test_tables_open_only_in_the_allowed_channels(club, admin):
    cards = club.guild.create_text_channel("cards")
    panel = await admin.send_tap(await admin.command("/durak-admin channels"), "durak:admin-channels", [str(cards.id)])
    assert f"only in {cards.mention}" in panel.text
    assert cards.mention in (await admin.command("start")).text and not club.tables()
    assert "allowed anywhere" in (await admin.tap(panel, labelled(panel, "Allow anywhere"))).text
    await admin.command("start")
    assert club.tables()


async def test_with_threads_one_channel_runs_many_tables(club, admin):
    assert "⚠" not in (await admin.command("/durak-admin threads", choice="on")).text
    for host in admin, club.member():
        await host.command("start")
    assert len(club.channel.threads) == 2
    no_threads = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    admin.channel = club.guild.create_text_channel("flat", overwrites=no_threads)
    assert "Create Public Threads" in (await admin.command("/durak-admin threads", choice="on")).text


async def test_a_new_season_needs_a_confirmation_which_works_once(club, admin):
    cancelled, first, second = [await admin.command("/durak-admin season") for _ in range(3)]
    assert (await admin.tap(cancelled, "admin-cancel")).text == "Nothing changed."
    assert (await admin.tap(first, "admin-season")).text == "Season 2 has begun."
    assert "already" in (await admin.tap(second, "admin-season")).text
    assert "Season 2" in (await admin.command("leaderboard", period="season")).text


async def test_counts_follow_a_void_and_a_restore(club, admin):
    boris = club.member("Boris")
    await played(club, admin, boris, times=2)
    done = await admin.pick(await admin.command("/durak-admin void"), "admin-void", "1")
    assert "Game 1 is void" in done.text and "🃏 Boris" in done.text
    assert "**1** of 1" in (await boris.command("leaderboard")).text
    assert "already void" in (await admin.command("/durak-admin void", game=1)).text
    (menu,) = (await admin.command("/durak-admin restore")).controls("admin-restore")
    assert [option["value"] for option in menu["options"]] == ["1"]
    assert "Game 1 is restored" in (await admin.tap(done, labelled(done, "Undo"))).text
    assert "**2** of 2" in (await boris.command("leaderboard")).text
    assert "is not void" in (await admin.command("/durak-admin restore", game=1)).text
    assert "Game 3 is not on" in (await admin.command("/durak-admin void", game=3)).text


async def test_the_log_says_who_changed_what_newest_first(club, admin):
    await played(club, admin, club.member())
    await admin.pick(await admin.command("/durak-admin rules"), "preset", "transfer")
    for choice in ("on", "off", "on", "off"):
        await admin.command("/durak-admin threads", choice=choice)
    await admin.command("/durak-admin void", game=1)
    log = await admin.command("/durak-admin log")
    assert log.text.splitlines()[1] == "Game 1 is void." and log.text.count(f"<@{admin.id}>") == 5
    assert "Preset: **Transfer**" in (await admin.tap(log, labelled(log, "Older"))).text


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "UTC+9"])
async def test_the_export_holds_every_result_in_the_servers_time(club, admin, zone):
    assert (await admin.command("/durak-admin export")).text == words("refusal-no-results")
    vera = club.member("=Вера")
    await played(club, admin, vera, times=2)
    await club.store.servers.void(club.guild.id, 2, admin.id, 0)
    await admin.command("/durak-admin time-zone", zone=zone)
    answer = await admin.command("/durak-admin export")
    name, content = file_in(club, answer)
    assert answer.private and name == "durak-results.csv" and content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [(row["game"], row["voided"], row["fool"], row["fool_id"]) for row in rows] == [
        ("1", "0", "'=Вера", f"<@{vera.id}>"),
        ("2", "1", "'=Вера", f"<@{vera.id}>"),
    ]
    assert int(rows[0]["ended"][11:13]) == (club.env.now().hour + 9) % 24


@pytest.mark.parametrize("while_down", [False, True])
async def test_an_allowed_channel_that_is_deleted_is_forgotten(club, while_down):
    admin = club.member("Ada", MANAGER)
    cards, dice = (club.guild.create_text_channel(name) for name in ("cards", "dice"))
    await admin.send_tap(
        await admin.command("/durak-admin channels"), "durak:admin-channels", [str(cards.id), str(dice.id)]
    )
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.wait(3601)
    await club.simulation.restart()
    for channel, left in ((cards, (dice.id,)), (dice, ())):
        with pytest.MonkeyPatch.context() as patch:
            if while_down:
                patch.setattr(club.env.backend, "emit", lambda *_, **__: None)
            club.env.backend.delete_channel(channel.id)
        await (club.simulation.restart() if while_down else club.env.settle())
        assert (await club.store.servers.settings(club.guild.id)).channels == left
    log = (await admin.command("/durak-admin log")).text
    assert log.count(words("changed-channel-gone")) == 2 and words("erased-member") not in log
    assert (await admin.command("start")).headline == words("hand-waiting")
