"""The greeting, and the home channel's post every morning."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest
from simcord.actors import _component_interaction

from bot.storage import Player
from bot.storage.servers.restrictions import Restriction
from tests.club import words
from tests.support.past_games import MANAGER, played

BERLIN = ZoneInfo("Europe/Berlin")
HOUR = 3600
SILENT = discord.MessageFlags(silent=True).value


@pytest.fixture
def admin(club):
    return club.member("Ada", MANAGER)


@pytest.fixture
async def greeting(club):
    await club.env.settle()
    with club.env._bot_scope():
        club.bot.dispatch("guild_join", club.bot.get_guild(club.guild.id))
    await club.env.settle()
    return club.public()[0]


def seconds_until(club, month, day, hour, minute=0):
    now = club.simulation.now()
    return datetime(datetime.fromtimestamp(now, BERLIN).year, month, day, hour, minute, tzinfo=BERLIN).timestamp() - now


async def start_at(club, *when):
    await club.simulation.stop()
    club.env.backend.advance_clock(seconds_until(club, *when))
    await club.simulation.restart()


def posts(club):
    return [each for each in club.public() if each.flags & SILENT]


def sent_at(club, post):
    sent = club.env.backend.get_message(post.channel_id, post.id).timestamp
    return f"{datetime.fromisoformat(sent).astimezone(BERLIN):%a %d %H:%M %Z}"


async def test_a_fortnight_with_a_restart_a_change_of_clocks_and_a_quiet_week(club, admin, greeting):
    async def until(*when):
        await club.wait(seconds_until(club, *when))

    boris = club.member("Boris")
    await start_at(club, 3, 26, 15)  # a Thursday; the clocks change on the 29th
    await admin.pick(await admin.tap(greeting, "admin-home"), "admin-zone", "Europe/Berlin")
    await played(club, admin, boris, times=2)
    await until(3, 27, 9, 1)
    await club.simulation.restart()
    today = datetime.fromtimestamp(club.simulation.now(), BERLIN).date()
    await club.store.puzzles.open(club.guild.id, Player(boris.id, "Boris"), today)
    await club.store.puzzles.play(boris.id, today, "a", True, club.simulation.now())
    await until(3, 28, 8)
    await club.simulation.restart(down_for=2 * HOUR)
    await club.wait(HOUR)
    await played(club, boris, admin)
    await until(3, 29, 12)
    await boris.tap(posts(club)[-1], "start")  # a lobby that is never dealt
    await until(4, 8, 20)
    assert words("home-quiet") in (await admin.command("/durak-admin weekly")).text
    await played(club, boris)
    await until(4, 9, 23)

    assert [(sent_at(club, post), post.headline) for post in posts(club)] == [
        ("Fri 27 09:00 CET", "Durak, March 27"),
        ("Sat 28 10:00 CET", "Durak, March 28"),
        ("Sun 29 09:00 CEST", "Durak, March 29"),
        ("Mon 30 09:00 CEST", "The week in Durak"),
        ("Tue 31 09:00 CEST", "Durak, March 31"),
        ("Wed 01 09:00 CEST", "Durak, April 1"),
        ("Thu 09 09:00 CEST", "Durak, April 9"),
    ]
    boris_capped, ada_capped = "🃏 Wearing the cap: **Boris**", "🃏 Wearing the cap: **Ada**"
    no_streak = words("home-streak.none")
    assert [post.text[post.text.index("🃏 Wearing") :].split("\n") for post in posts(club)] == [
        [boris_capped, "🎴 Games yesterday: 2", "🔥 Server streak: 1 day"],
        [boris_capped, "🧩 Solved yesterday's puzzle: **Boris**", "🔥 Server streak: 2 days"],
        [ada_capped, "🎴 Games yesterday: 1", "🔥 Server streak: 3 days"],
        [ada_capped, no_streak],
        [ada_capped, no_streak],
        [ada_capped, no_streak, f"-# {words('home-last')}"],
        [ada_capped, "🎴 Games yesterday: 1", "🔥 Server streak: 1 day"],
    ]
    assert "Fool of the week: **Boris**" in posts(club)[3].text
    assert all(post.lit("puzzle") and post.lit("start") for post in posts(club))
    assert len(club.public()) == len(posts(club)) + 2  # the greeting and the lobby


async def test_the_greeting_teaches_and_opens_a_lobby_for_anyone_but_only_an_admin_adopts_it(club, greeting):
    boris = club.member("Boris")
    assert words("refusal-not-admin") in (await boris.tap(greeting, "admin-home")).text
    assert await club.store.home.subscription(club.guild.id) is None and greeting.lit("learn")
    await boris.tap(greeting, "start")
    assert club.state.host == boris.id and club.table.lit("join")


async def test_play_leads_to_the_table_that_is_already_there(club, greeting):
    ann, boris, chen = club.member(), club.member(), club.member()
    for member in ann, ann, boris:
        assert (await member.tap(greeting, "start")).lit("leave")
    assert club.state.people == [ann.id, boris.id]
    await ann.tap(club.table, "deal")
    await club.simulation.restart()
    assert (await boris.tap(greeting, "start")).controls("play", "why")
    for _ in range(2):
        await chen.tap(greeting, "start")
    assert [each.user for each in club.state.guest_list.queue] == [chen.id]
    assert len(club.bot.tables.in_server(club.guild.id)) == 1


async def test_the_zone_is_asked_once_even_if_the_answer_is_utc(club, admin, greeting):
    answer = await admin.pick(await admin.tap(greeting, "admin-home"), "admin-zone", "UTC")
    for later in (answer, await admin.tap(greeting, "admin-home"), await admin.command("/durak-admin weekly")):
        assert later.private and not later.lit("admin-zone")


async def test_a_city_can_be_typed(club, admin, greeting):
    question = await admin.tap(greeting, "admin-home")
    for typed, said in (("Atlantis", "I do not know that time zone"), ("lisbon", "Europe/Lisbon")):
        admin.look()
        stored = club.env.backend.get_message(question.channel_id, question.id)
        form = await _component_interaction(
            admin.actor, stored, {"custom_id": "durak:admin-zone-form", "component_type": 2}
        )
        await admin.actor.submit_modal(form, {"zone": typed})
        assert any(said in each.text for each in admin.private)


async def test_the_panel_turns_mornings_on_in_time_for_nine_and_back_to_mondays(club, admin):
    await start_at(club, 1, 6, 8, 30)
    await admin.command("/durak-admin time-zone", zone="Berlin")
    await played(club, admin, boris := club.member("Boris"))
    await club.store.servers.restrict(club.guild.id, Restriction.HIDE, boris.id, admin.id, 0, on=True)
    panel = await admin.tap(await admin.command("/durak-admin weekly"), "durak:admin-weekly:mornings")
    assert not panel.lit("admin-zone") and "every morning" in (await admin.command("/durak-admin log")).text
    await club.wait(2 * HOUR)
    await admin.tap(panel, "durak:admin-weekly:mondays")
    await club.wait(25 * HOUR)
    (post,) = club.public()
    assert sent_at(club, post) == "Tue 06 09:00 CET" and "Boris" not in post.text


@pytest.mark.parametrize(("down_for", "sent"), [(10, 1), (HOUR, 0)])
async def test_a_morning_cut_short_is_sent_again_only_while_its_nonce_holds(club, admin, down_for, sent):
    await club.store.home.set_channel(club.guild.id, club.channel.id, "en", admin.id, 0, daily=True)
    await club.simulation.stop()
    await club.wait(seconds_until(club, 1, 6, 10, 1))
    assert await club.store.home.claim(await club.store.home.subscription(club.guild.id), club.simulation.now())
    await club.simulation.restart(down_for)
    await club.wait(2 * HOUR)
    assert len(posts(club)) == sent


async def test_a_week_that_ended_during_a_quiet_spell_is_told_when_play_resumes(club, admin, greeting):
    boris = club.member("Boris")
    await start_at(club, 1, 6, 15)  # a Tuesday
    await admin.pick(await admin.tap(greeting, "admin-home"), "admin-zone", "Europe/Berlin")
    await played(club, admin, boris, times=2)
    await club.wait(seconds_until(club, 1, 12, 20))
    await played(club, boris, admin)
    await club.wait(seconds_until(club, 1, 14, 20))
    assert [(sent_at(club, post)[:6], post.headline) for post in posts(club)[2:]] == [
        ("Fri 09", "Durak, January 9"),
        ("Tue 13", "The week in Durak"),
        ("Wed 14", "Durak, January 14"),
    ]
