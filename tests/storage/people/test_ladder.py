"""Stored progress on the ladder."""

from dataclasses import replace

from bot.shards import Shards
from bot.storage import Author, Ending, LadderNews, LoggedMove, Player, Progress, open_store
from bot.storage.lifecycle import schema
from tests.support.ladder import climb, win
from tests.support.raw_database import sql
from tests.support.stored_games import (
    ANNA,
    BORIS,
    DAY,
    GLEB,
    GUILD,
    NOON,
    OTHER_GUILD,
    VERA,
    finish,
    lost_by_last,
    played,
)


async def test_two_wins_in_any_servers_move_a_person_up_unless_one_is_void(store):
    assert (await win(store, ANNA, 1, GUILD)).ladder == LadderNews(0, 1, climbing=True, counted=True)
    moved_up = LadderNews(1, 0, climbing=True, moved_up=True, counted=True)
    assert (await win(store, ANNA, 1, OTHER_GUILD)).ladder == moved_up
    await store.servers.void(GUILD, 1, BORIS.user, NOON)
    assert await store.boards.progress(ANNA.user) == Progress(0, 1)
    await store.servers.restore(GUILD, 1, BORIS.user, NOON)
    assert await store.boards.progress(ANNA.user) == Progress(1, 0)


async def test_the_solo_board_ranks_those_who_played_here_by_how_far_they_have_climbed_anywhere(store):
    for player in (ANNA, BORIS, VERA):
        await win(store, player, 1, GUILD)
    for player, beaten in ((BORIS, 4), (VERA, 2), (GLEB, 6)):
        await climb(store, player.user, beaten)
    rows = (await store.boards.page(GUILD, NOON, solo=True)).rows
    assert [(row.place, row.name, row.beaten) for row in rows] == [(1, "Boris", 4), (2, "Вера", 2), (3, "Anna", 0)]


async def test_progress_outlives_its_server_and_is_downloaded_and_erased(store):
    await climb(store, ANNA.user, 3)
    await store.servers.left(OTHER_GUILD, NOON)
    assert await store.servers.purge(Shards(), NOON + 30 * DAY) == [OTHER_GUILD]
    data = await store.privacy.data(ANNA.user)
    assert (data["servers"], data["ladder"]["beaten"], len(data["ladder"]["wins"])) == ([], 3, 2)
    await store.privacy.erase(ANNA.user)
    assert (await store.privacy.data(ANNA.user))["ladder"]["wins"] == []


async def test_an_upgrade_counts_the_wins_that_people_played_out_one_against_one(location):
    easy, medium, hard = (Player(None, "", level) for level in ("easy", "medium", "hard"))
    stood_in = lost_by_last(VERA, hard)
    first = played(stood_in, moves=1).moves[0].move
    stood_in = replace(stood_in, moves=(LoggedMove(0, first._replace(seat=0), Author.COMPUTER, NOON),))
    games = [lost_by_last(ANNA, easy), lost_by_last(ANNA, easy), lost_by_last(ANNA, medium)]
    games += [lost_by_last(BORIS, hard), lost_by_last(BORIS, hard)]
    conceded = lost_by_last(VERA, hard)
    games += [replace(conceded, outcome=replace(conceded.outcome, ending=Ending.CONCEDED))]
    games += [stood_in, lost_by_last(hard, VERA), lost_by_last(VERA, hard, hard), lost_by_last(VERA, GLEB)]
    async with await open_store(location) as store:
        for game in games:
            await finish(store, game)
    script = schema.migrations()[10].read_text(encoding="utf-8")
    await sql(location, script[script.index("INSERT INTO ladder_wins") :].split(";")[0])
    assert await sql(location, "SELECT count(*) FROM ladder_wins") == [(5,)]
    async with await open_store(location) as store:
        assert [await store.boards.progress(each.user) for each in (ANNA, BORIS)] == [(3, 1), (6, 0)]
