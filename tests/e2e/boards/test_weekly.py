"""The weekly post and the end of a season."""

import pytest

from bot.ui.translator import Translator
from tests.club import words
from tests.support.past_games import MANAGER, played
from tests.support.weekly import name_channel, rest_of_week, set_up_news

HOUR, WEEK = 3600, 7 * 86_400
POSTS = "/channels/*/messages"


@pytest.fixture
def admin(club):
    return club.member("Ada", MANAGER)


@pytest.fixture
async def news(club, admin):
    return await set_up_news(club, admin)


async def end_season(admin):
    await admin.tap(await admin.command("/durak-admin season"), "admin-season")


async def test_it_is_off_until_a_channel_is_named_and_then_begins_with_the_running_week(club, admin):
    await played(club, admin, club.member())
    await club.wait(rest_of_week(club) + HOUR)
    await name_channel(admin, club.channel)
    await club.wait(2 * HOUR)
    assert club.public() == []


async def test_it_is_posted_once_at_the_servers_midnight_and_an_empty_week_is_skipped(club, admin, news):
    await club.store.servers.change(club.guild.id, admin.id, club.simulation.now(), time_zone="UTC+9")
    await club.store.boards.settle(club.guild.id)
    await club.simulation.restart(down_for=rest_of_week(club, "UTC+9") - 5)
    assert club.public(news) == []
    await club.wait(10)
    (post,) = club.public(news)
    for line in ("2 games", "Fool of the week: **Boris**", "Best player: **Ada**", "Longest losing streak: **Boris**"):
        assert line in post.text
    assert "<@" not in post.text and post.attachments and "Times the fool: Boris **2**" in post.text
    await club.store.servers.change(club.guild.id, admin.id, club.simulation.now(), time_zone="UTC-10")
    for down_for in (0, 20 * HOUR, WEEK):
        await club.simulation.restart(down_for)
        await club.wait(1)
    assert len(club.public(news)) == 1


async def test_a_week_that_ended_while_the_bot_was_down_is_posted_in_the_servers_language(club, admin, news):
    await club.store.servers.change(club.guild.id, admin.id, 0, language="ru")
    await club.simulation.restart(down_for=rest_of_week(club) + 50 * HOUR)
    await club.wait(1)
    assert [Translator("ru")("week-title") in post.text for post in club.public(news)] == [True]


@pytest.mark.parametrize(("down_for", "sent"), [(10, 1), (HOUR, 0)])
async def test_a_post_cut_short_is_sent_again_only_while_its_nonce_holds(club, news, down_for, sent):
    await club.simulation.stop()
    await club.wait(rest_of_week(club) + 1)
    assert await club.store.home.claim(await club.store.home.subscription(club.guild.id), club.simulation.now())
    await club.simulation.restart(down_for)
    await club.wait(2 * HOUR)
    assert len(club.public(news)) == sent


@pytest.mark.parametrize(("status", "times", "pause"), [(403, 2, HOUR), (503, 5, 60)])  # one is the picture's
async def test_a_refused_post_is_reported_and_tried_again(club, admin, news, status, times, pause):
    club.env.inject_error("POST", POSTS, status=status, code=50013, times=times)
    await club.wait(rest_of_week(club) + 10)
    assert club.public(news) == [] and f"The error was: {status}" in (await admin.command("/durak-admin weekly")).text
    await club.wait(pause)
    assert len(club.public(news)) == 1 and "⚠️" not in (await admin.command("/durak-admin weekly")).text


@pytest.mark.parametrize("heard", [True, False])
async def test_a_deleted_channel_turns_it_off(club, admin, news, heard):
    if heard:
        club.env.backend.delete_channel(news.id)
        await club.env.settle()
    else:
        club.env.inject_error("POST", POSTS, status=404, code=10003)
        await club.wait(rest_of_week(club) + 10)
    assert "**Home channel**: Off" in (await admin.command("/durak-admin settings")).text
    assert words("changed-weekly-gone") in (await admin.command("/durak-admin log")).text


async def test_it_can_be_turned_off_and_refuses_a_channel_that_the_bot_cannot_write_in(club, admin, news):
    club.deny(send_messages=True)
    await club.env.settle()
    assert "I cannot post in" in (await name_channel(admin, club.channel)).text
    panel = await admin.tap(await admin.command("/durak-admin weekly"), "durak:admin-weekly:off")
    assert words("changed-weekly.off") in panel.text
    await club.wait(rest_of_week(club) + 10)
    assert club.public(news) == []


async def test_a_seasons_end_is_announced_once_in_the_weekly_channel_and_an_empty_one_is_not(club, admin, news):
    question = await admin.command("/durak-admin season")
    for _ in range(2):
        await admin.tap(question, "admin-season")
    await end_season(admin)
    (post,) = club.public(news)
    for line in ("Season 1 is over", "Champion: **Ada**", "Fool of the season: **Boris**", "Season 2 has begun"):
        assert line in post.text
    assert post.attachments and club.public() == []


async def test_a_seasons_end_goes_where_the_admin_is_if_the_weekly_channel_refuses(club, admin, news):
    club.env.inject_error("POST", POSTS, status=403, code=50013, times=2)
    await end_season(admin)
    assert ["Champion: **Ada**" in post.text for post in club.public()] == [True]


@pytest.mark.parametrize("subscribed", [True, False])
async def test_a_seasons_end_that_a_stop_cut_short_is_announced_once_afterwards(club, admin, news, subscribed):
    if not subscribed:
        await admin.tap(await admin.command("/durak-admin weekly"), "durak:admin-weekly:off")

    async def never(interaction):
        pass

    club.bot.home.announce_seasons = never
    await end_season(admin)
    assert club.public(news) == club.public() == []
    for _ in range(2):
        await club.simulation.restart(down_for=HOUR)
        await club.wait(1)
    (post,) = [*club.public(news), *club.public()]
    assert "Champion: **Ada**" in post.text and bool(club.public(news)) == subscribed


async def test_a_seasons_end_that_is_owed_outlasts_an_outage(club, admin):
    await played(club, admin, club.member("Boris"))
    await club.store.servers.new_season(club.guild.id, admin.id, club.simulation.now(), (club.channel.id, "en"))
    club.env.inject_error("POST", POSTS, status=503, times=5)
    await club.simulation.restart()
    await club.wait(10)
    assert club.public() == []
    await club.wait(2 * HOUR)
    assert ["Season 1 is over" in post.text for post in club.public()] == [True]


@pytest.mark.parametrize(("subscribed", "down_for"), [(True, HOUR), (False, 10)])
async def test_a_seasons_end_is_not_announced_again_after_a_kill(club, admin, news, monkeypatch, subscribed, down_for):
    async def killed(end):
        pass

    if not subscribed:
        await admin.tap(await admin.command("/durak-admin weekly"), "durak:admin-weekly:off")
    with monkeypatch.context() as patch:
        patch.setattr(club.store.home, "season_done", killed)
        await end_season(admin)
    await club.simulation.restart(down_for)
    await club.wait(1)
    assert len([*club.public(news), *club.public()]) == 1


@pytest.mark.parametrize("season", [False, True])
async def test_a_post_that_was_only_waiting_its_turn_survives_a_stop(club, admin, news, season):
    club.bot.sender.request_queue.turn = lambda urgency: club.simulation.sleep(2 * WEEK)
    if season:
        await club.store.servers.new_season(club.guild.id, admin.id, club.simulation.now(), (club.channel.id, "en"))
    await club.wait(rest_of_week(club) + 5)
    assert club.public(news) == []
    await club.simulation.restart(down_for=300)
    await club.wait(1)
    assert len(club.public(news)) == 1 + season
