import pytest

from bot.shards import Shards
from bot.storage import AdminAction, AdminEntry, NoSuchGame, ServerSettings, TableChange
from bot.storage.servers import purge
from tests.support.boards import latest_fools
from tests.support.raw_database import contents, sql
from tests.support.stored_games import (
    ANNA,
    BORIS,
    DAY,
    GUILD,
    NOON,
    OTHER_GUILD,
    VERA,
    called_off,
    dealt,
    finish,
    lost_by_last,
    played,
)


async def test_each_admin_change_is_stored_with_who_made_it(store):
    servers = store.servers
    await finish(store, lost_by_last(ANNA, BORIS))
    await servers.change(GUILD, ANNA.user, NOON, language="ru", channels=(1 << 60, 2))
    await servers.change(GUILD, ANNA.user, NOON, language="ru")  # changes nothing, so it is not logged
    await servers.change(GUILD, BORIS.user, NOON + 1, threads=True)
    with pytest.raises(ValueError, match="not a time zone"):
        await servers.change(GUILD, ANNA.user, NOON, language="en", time_zone="Mars/Olympus")
    assert await servers.new_season(GUILD, ANNA.user, NOON + 2, None) == 2
    await servers.void(GUILD, 1, BORIS.user, NOON + 3)
    await servers.restore(GUILD, 1, ANNA.user, NOON + 4)
    assert await servers.settings(GUILD) == ServerSettings(language="ru", channels=(1 << 60, 2), threads=True)
    assert await servers.log(GUILD) == [
        AdminEntry(ANNA.user, NOON + 4, AdminAction.RESTORE, {"game": 1}),
        AdminEntry(BORIS.user, NOON + 3, AdminAction.VOID, {"game": 1}),
        AdminEntry(ANNA.user, NOON + 2, AdminAction.SEASON, {"season": 2}),
        AdminEntry(BORIS.user, NOON + 1, AdminAction.SETTINGS, {"threads": [False, True]}),
        AdminEntry(ANNA.user, NOON, AdminAction.SETTINGS, {"language": [None, "ru"], "channels": [[], [1 << 60, 2]]}),
    ]
    assert [entry.at for entry in await servers.log(GUILD, limit=1, skip=1)] == [NOON + 3]
    assert (await servers.settings(OTHER_GUILD), await servers.log(OTHER_GUILD)) == (ServerSettings(), [])


async def test_a_void_lowers_counts_at_once_and_destroys_nothing(store):
    for game in (lost_by_last(ANNA, BORIS), lost_by_last(ANNA, VERA), called_off(ANNA, BORIS)):
        await finish(store, game)
    voided = await store.servers.void(GUILD, 2, ANNA.user, NOON)
    assert [(row.name, row.games) for row in (await store.boards.page(GUILD, NOON)).rows] == [("Boris", 1), ("Anna", 1)]
    assert (voided.number, voided.voided, voided.players) == (2, True, (ANNA, VERA))
    assert await latest_fools(store) == [BORIS.user]
    assert await store.servers.void(GUILD, 2, ANNA.user, NOON) is None
    assert await store.servers.restore(GUILD, 1, ANNA.user, NOON) is None
    for guild, number in [(GUILD, 3), (GUILD, 4), (GUILD, 0), (GUILD, 1 << 80), (OTHER_GUILD, 1)]:
        with pytest.raises(NoSuchGame):
            await store.servers.void(guild, number, ANNA.user, NOON)
    for only, numbers in [(None, [2, 1]), (True, [2]), (False, [1])]:
        assert [game.number for game in await store.boards.recent_games(GUILD, voided=only)] == numbers
    assert [game.voided async for game in store.servers.results(GUILD)] == [False, True, False]


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(store, location, monkeypatch):
    monkeypatch.setattr(purge, "_GAMES_AT_ONCE", 2)
    await finish(store, played(dealt(ANNA, BORIS, guild=OTHER_GUILD)))
    others = await contents(location)
    await store.tables.save(TableChange(1, GUILD, "{}"))
    assert await store.servers.known(Shards()) == {GUILD: None, OTHER_GUILD: None}
    for seed in range(3):
        await store.tables.save(played(dealt(ANNA, VERA), seed=seed))
    await store.servers.void(GUILD, 1, ANNA.user, NOON)
    for guild in (GUILD, OTHER_GUILD):
        await store.servers.left(guild, NOON)
    await store.servers.left(GUILD, NOON + DAY)
    await store.servers.returned(OTHER_GUILD)
    assert await store.servers.known(Shards((0,), 2)) == {GUILD: NOON}
    assert await store.servers.purge(Shards(), NOON + 30 * DAY - 1) == []
    assert await store.servers.purge(Shards((1,), 2), NOON + 30 * DAY) == []
    assert await store.servers.purge(Shards(), NOON + 30 * DAY) == [GUILD]
    assert await contents(location) == others


async def test_a_server_that_returns_halfway_through_its_purge_starts_afresh(store, location):
    await finish(store, lost_by_last(ANNA, BORIS))
    await store.servers.left(GUILD, NOON)
    await sql(location, "UPDATE servers SET purging = 1")
    await store.servers.returned(GUILD)
    assert (await store.count_games(), await store.servers.known(Shards())) == (0, {})
