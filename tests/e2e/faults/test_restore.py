"""A restore takes the database back, and Discord stays as it was."""

import shutil
from contextlib import asynccontextmanager
from datetime import date

import pytest

from bot.storage import back_up, open_store
from bot.storage.backups.restoring import restore
from tests.support.fool_role import role_requests, set_up_fool_role, wearing
from tests.support.nights import begin, gather, play_out
from tests.support.past_games import MANAGER, concede
from tests.support.raw_database import contents
from tests.support.weekly import rest_of_week, set_up_news

HOUR = 3600


class Host:
    def __init__(self, club, folder, lost):
        self.club, self.lost, self.database, self.copy = club, lost, folder / "durak.db", folder / "copy.db"

    async def back_up(self):
        await back_up(str(self.database), self.copy)

    @asynccontextmanager
    async def restored(self):
        club = self.club
        await club.simulation.stop()
        await club.store.close()
        if self.lost == "database":
            self.database.unlink()
        else:
            shutil.rmtree(f"{self.database}.backups")
        await restore(self.copy, str(self.database), date(2027, 3, 1))
        async with await open_store(str(self.database)) as store:
            club.store = club.simulation.store = store
            await club.simulation.restart(down_for=HOUR)
            try:
                await club.wait(5)
                yield
            finally:
                await club.simulation.stop()


@pytest.fixture
def host(club, tmp_path, request):
    return Host(club, tmp_path, getattr(request, "param", "database"))


either_lost = pytest.mark.parametrize("host", ["database", "journal"], indirect=True)


def shown(club):
    return [each.text for each in club.public()]


async def erase(member):
    await member.tap(await member.tap(await member.command("privacy"), "ask-erase"), "erase")


@either_lost
async def test_the_week_is_not_posted_again(club, host):
    news = await set_up_news(club, club.member("Ada", MANAGER))
    await host.back_up()
    await club.wait(rest_of_week(club) + HOUR)
    async with host.restored():
        assert len(club.public(news)) == 1


async def test_a_seasons_end_is_not_announced_again(club, host):
    admin = club.member("Ada", MANAGER)
    news = await set_up_news(club, admin)
    await club.store.servers.new_season(club.guild.id, admin.id, club.simulation.now(), (club.channel.id, "en"))
    await host.back_up()
    await club.wait(2 * HOUR)
    async with host.restored():
        assert len(club.public(news)) == 1


@either_lost
async def test_the_role_is_on_the_restored_fool_alone(club, host):
    _, boris, chen, role = await set_up_fool_role(club)
    await concede(club, chen, boris)
    await host.back_up()
    await concede(club, boris, chen)
    async with host.restored():
        assert wearing(club, role) == [boris]
        asked = len(role_requests(club))
    async with await open_store(str(host.database)) as club.simulation.store:
        await club.simulation.restart()
        await club.wait(5)
        await club.simulation.stop()
    assert len(role_requests(club)) == asked


@either_lost
async def test_a_game_that_has_finished_keeps_its_result_on_show(club, host):
    _, boris = await club.deal(2)
    await host.back_up()
    await boris.tap(await boris.command("leave"), "concede")
    before = shown(club)
    async with host.restored():
        assert (shown(club), list(club.bot.tables)) == (before, [])


async def test_a_game_that_is_still_going_goes_on(club, host):
    people = await club.deal(2)
    await host.back_up()
    await club.step(people)
    async with host.restored():
        assert len(club.bot.tables) == 1


@pytest.mark.parametrize(("host", "games"), [("database", 1), ("database", 2), ("journal", 2)], indirect=["host"])
async def test_a_night_that_has_been_played_is_not_run_again(club, host, games):
    await begin(club, 4, rounds=1)
    await host.back_up()
    for _ in range(games):
        await play_out(club)
        await club.wait(21 if games > 1 else 3)
    before = shown(club)
    async with host.restored():
        assert (shown(club), list(club.bot.nights), list(club.bot.tables)) == (before, [], [])


async def test_a_night_that_has_begun_does_not_go_back_to_its_sign_up(club, host):
    people = await gather(club, 4)
    await host.back_up()
    await people[0].tap(club.table, "begin")
    async with host.restored():
        assert list(club.bot.nights) == []


@pytest.mark.parametrize("night", [False, True])
async def test_a_lobby_or_sign_up_goes_on_without_its_erased_host(club, host, night):
    if night:
        ann, boris, *_ = await gather(club, 4)
    else:
        ann, boris = club.member(), club.member()
        await ann.command("start")
        await boris.tap(club.table, "join")
    await host.back_up()
    await ann.command("leave")
    await erase(ann)
    async with host.restored():
        assert boris.name in club.table.text and ann.name not in club.table.text
        assert len([*club.bot.tables, *club.bot.nights]) == 1
        assert str(ann.id) not in repr(await contents(str(host.database)))
