"""Which post a home channel is owed, and that a restored database is not owed it again."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime

import pytest

from bot.shards import Shards
from bot.storage import open_store
from bot.storage.backups.catching_up import catch_up
from bot.storage.servers.editions import Edition, Mornings, Subscription, instant, owed
from tests.support.raw_database import install

MONDAY, TUESDAY, LAST_MONDAY = date(2026, 3, 30), date(2026, 3, 31), date(2026, 3, 23)
DAILY = Subscription(1, 5, None, "en", "Europe/Berlin", LAST_MONDAY, daily_since=0)


def at(text):
    return datetime.fromisoformat(f"2026-{text}").timestamp()


@pytest.mark.parametrize(("clock", "due"), [("08:59", False), ("09:00", True), ("17:59", True), ("18:00", False)])
def test_a_morning_is_owed_from_nine_until_the_evening(clock, due):
    assert owed(DAILY, at(f"03-31 {clock}+02:00")) == (Edition(TUESDAY, None) if due else None)


def test_the_first_morning_is_the_one_after_the_admin_asked():
    asked = replace(DAILY, daily_since=at("03-30 09:01+02:00"))
    assert owed(asked, at("03-30 09:02+02:00")) is None and owed(asked, at("03-31 09:00+02:00"))


def test_a_week_comes_at_midnight_on_mondays_only_and_otherwise_with_the_next_morning():
    behind, midnight = replace(DAILY, done=date(2026, 3, 16)), at("03-30 00:00+02:00")
    day, week = owed(replace(behind, daily_since=None), midnight)
    assert (day, week.monday) == (None, LAST_MONDAY) and owed(behind, midnight) is None
    assert owed(behind, at("03-31 09:00+02:00")) == (TUESDAY, week)


@pytest.mark.parametrize("old", ["UTC-10", "Europe/Berlin", "UTC+14"])
@pytest.mark.parametrize("new", ["UTC-12", "UTC", "Asia/Kolkata", "UTC+14"])
def test_a_change_of_zone_repeats_no_date_and_brings_no_second_post_within_hours(old, new):
    posted = instant(MONDAY, old, 9)
    moved = replace(DAILY, time_zone=new, mornings=Mornings(MONDAY.toordinal(), posted, 1))
    hours, edition = next((hours, due) for hours in range(60) if (due := owed(moved, posted + hours * 3600)))
    assert hours >= 12 and edition.day > MONDAY


async def test_the_journal_brings_a_restored_servers_mornings_up_to_date(store):
    now = at("03-31 09:00+00:00")
    await store.home.set_channel(1, 5, "en", 7, now - 60, daily=True)
    found = await store.home.subscription(1)
    assert (await store.home.of_morning(found, TUESDAY)).streak == 0
    assert not await store.home.played_since_last_post(found)
    await store.home.done(found, owed(found, now), now)
    await store.home._database.execute("UPDATE servers SET morning_done = 0, morning_posted = 0, mornings_ignored = 0")
    await catch_up(store.home._database, await store.home._journal.read(), Shards((0,), 1))
    restored = await store.home.subscription(1)
    assert restored.mornings == (TUESDAY.toordinal(), now, 1) and owed(restored, now + 60) is None


async def test_a_server_that_had_the_weekly_post_is_owed_nothing_more_after_the_upgrade(tmp_path):
    await install("schema-10.db", location := str(tmp_path / "durak.db"), tmp_path)
    with closing(sqlite3.connect(location)) as old, old:
        weekly = "weekly_channel = 5, weekly_language = 'en', weekly_done = ?"
        old.execute(f"UPDATE servers SET {weekly} WHERE time_zone <> 'UTC'", [LAST_MONDAY.toordinal()])
    store = await open_store(location)
    try:
        (found,) = await store.home.subscriptions(Shards((0,), 1))
        assert await store.home.has_zone(found.guild)
    finally:
        await store.close()
    monday = at("04-06 00:00+03:00")  # in Riga
    assert not any(owed(found, monday - hours * 3600) for hours in range(1, 7 * 24))
    assert owed(found, monday).week.monday == MONDAY
