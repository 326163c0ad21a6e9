import json
from dataclasses import replace
from datetime import date

import pytest

from bot.storage import Measure, Player, StillSeated, TableChange, Wearer, open_store
from tests.support.boards import latest_fools
from tests.support.raw_database import contents
from tests.support.stored_games import ANNA, BORIS, GUILD, NOON, OTHER_GUILD, VERA, dealt, finish, lost_by_last

ANNAS_STATE = json.dumps({"host": ANNA.user, "name": "Anna"})


async def test_a_persons_data_covers_every_server_and_names_nobody_else(store):
    await finish(store, lost_by_last(BORIS, ANNA))
    await finish(store, lost_by_last(ANNA, BORIS, guild=OTHER_GUILD))
    await store.servers.new_season(GUILD, ANNA.user, NOON, None)
    await store.tables.save(TableChange(7, GUILD, ANNAS_STATE))
    text = json.dumps(await store.privacy.data(ANNA.user))
    data = json.loads(text)
    assert [(server["server"], server["fools"]) for server in data["servers"]] == [
        (str(GUILD), 1),
        (str(OTHER_GUILD), 0),
    ]
    (seat,) = data["servers"][0]["seats"]
    assert (seat["name"], seat["fool"], seat["ended"]) == ("Anna", True, "2026-06-10T12:00:00.000Z")
    assert [change["action"] for change in data["admin_changes"]] == ["season"]
    assert data["tables"] == [{"server": str(GUILD), "table": "7"}]
    assert "Boris" not in text and str(BORIS.user) not in text


async def test_a_persons_data_holds_what_only_the_journal_still_says_of_them(store):
    async def noted(player):
        notes = (await store.privacy.data(player.user))["backup_journal"]
        assert all(date.fromisoformat(note.pop("day")) for note in notes)
        return notes

    for game in (lost_by_last(BORIS, ANNA), lost_by_last(ANNA, BORIS)):
        await finish(store, game)
        await store.fool_roles.pass_on(GUILD, 7)
    await store.fool_roles.removed(Wearer(GUILD, 7, ANNA.user))
    await store.privacy.erase(VERA.user)
    assert (await store.privacy.data(ANNA.user))["fool_roles"] == []
    assert await noted(ANNA) == [{"note": "fool_role", "server": str(GUILD), "role": "7"}]
    assert await noted(VERA) == [{"note": "erased"}]
    assert await noted(Player(999)) == []


async def test_erasing_leaves_no_trace_of_a_person_and_the_others_as_they_were(store, location):
    games = [
        lost_by_last(ANNA, BORIS, VERA),
        lost_by_last(VERA, BORIS, ANNA),
        lost_by_last(BORIS, ANNA, guild=OTHER_GUILD),
    ]
    for game in games:
        await finish(store, game)
    await store.servers.new_season(GUILD, ANNA.user, NOON, None)
    await store.fool_roles.pass_on(GUILD, 7)
    broken = replace(dealt(ANNA, BORIS), state=ANNAS_STATE)
    await store.tables.save(broken)
    await store.tables.set_aside(broken.table, "Anna's seat is odd")

    async def the_others():
        page = await store.boards.page(GUILD, NOON, measure=Measure.SKILL)
        return [replace(row, place=0) for row in page.rows if row.user != ANNA.user]

    before = await the_others()
    assert await store.privacy.erase(ANNA.user) == 4
    assert await store.fool_roles.removals_from(ANNA.user) == [Wearer(GUILD, 7, ANNA.user)]
    await store.fool_roles.removed(Wearer(GUILD, 7, ANNA.user))
    await store.servers.void(GUILD, 1, BORIS.user, NOON)
    await store.servers.restore(GUILD, 1, BORIS.user, NOON)
    await store.boards.settle(GUILD)
    assert await the_others() == before
    everything = repr(await contents(location))
    assert "Boris" in everything and "Anna" not in everything and str(ANNA.user) not in everything
    assert (await store.tables.game(games[0].game)).players == (Player(None), BORIS, VERA)
    assert await latest_fools(store) == []


@pytest.mark.parametrize("table", [dealt(BORIS, ANNA), TableChange(1, OTHER_GUILD, ANNAS_STATE)], ids=["game", "lobby"])
async def test_someone_seated_is_not_erased(store, location, table):
    await finish(store, lost_by_last(ANNA, BORIS))
    await store.tables.save(table)
    before = await contents(location)
    with pytest.raises(StillSeated):
        await store.privacy.erase(ANNA.user)
    assert await contents(location) == before
    assert await store.privacy.erase(ANNA.user // 10) == 0  # a part of an id is not that id


async def test_an_erased_name_is_gone_from_the_bytes_of_a_sqlite_file(tmp_path):
    def on_disk():
        return b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())

    async with await open_store(str(tmp_path / "durak.db")) as store:
        await finish(store, replace(lost_by_last(ANNA, BORIS), state=ANNAS_STATE))
        await store.privacy.erase(ANNA.user)
        left = on_disk()
    assert b"Boris" in left and b"Anna" not in left and ANNA.user.to_bytes(8) not in left
