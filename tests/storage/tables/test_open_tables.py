import asyncio
from dataclasses import replace

import pytest

from bot.shards import Shards
from bot.storage import RecordedResult, StorageError, StoredTable, TableChange, open_store
from tests.support.raw_database import contents, locked, sql
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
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


async def test_a_game_saved_move_by_move_is_whole_after_a_restart(location):
    deal = dealt(ANNA, COMPUTER, VERA)
    moves = played(deal, moves=15).moves
    async with await open_store(location) as store:
        await store.tables.save(TableChange(1, GUILD, '{"lobby": "Вера"}'))
        await store.tables.save(deal)
        for move in moves:
            await store.tables.save(TableChange(deal.table, GUILD, f"[{move.number}]", deal.game, moves=(move,)))
    async with await open_store(location) as store:
        lobby, table = (each.decode() for each in await store.tables.load_open(Shards()))
        assert table == await store.tables.load(deal.table)
    assert lobby == StoredTable(1, GUILD, '{"lobby": "Вера"}', None)
    assert (table.state, table.game.setup, table.game.outcome) == ("[14]", deal.new_game.setup, None)
    assert table.game.players == (ANNA, COMPUTER, VERA)
    assert table.game.record == deal.new_game.record._replace(moves=tuple(logged.move for logged in moves))
    assert table.game.authors == tuple(logged.author for logged in moves)


async def test_a_result_counts_once_and_outlives_its_table(store, location):
    game = played(dealt(ANNA, BORIS))
    first, twin = await asyncio.gather(store.tables.save(game), store.tables.save(game))
    before = await contents(location)
    assert await store.tables.save(game) == first == twin
    assert await contents(location) == before
    await store.tables.remove(game.table)
    assert await store.tables.load(game.table) is None
    kept = await store.tables.game(game.game)
    assert (kept.outcome, kept.recorded, await store.count_games()) == (game.outcome, first, 1)
    assert await store.tables.game(404) is None


async def test_each_server_numbers_its_own_games_even_when_they_end_at_once(store):
    games = [lost_by_last(ANNA, BORIS, guild=guild) for guild in [GUILD, OTHER_GUILD] * 5]
    recorded = await asyncio.gather(*map(store.tables.save, games))
    assert [(each.number, each.fool_count) for each in recorded] == [(n, n) for n in range(1, 6) for _ in "ab"]


async def test_games_played_counts_finished_games_in_any_server_up_to_a_limit(store):
    await store.tables.save(dealt(ANNA, BORIS))
    assert await finish(store, called_off(ANNA, BORIS)) == RecordedResult(1)
    await finish(store, lost_by_last(ANNA, COMPUTER))
    await finish(store, lost_by_last(ANNA, VERA, guild=OTHER_GUILD))
    assert [(await store.tables.background(ANNA.user, limit)).games for limit in (1, 5)] == [1, 2]
    assert (await store.tables.background(BORIS.user, 5)).games == 0


async def test_a_process_loads_only_its_own_shards_and_nothing_set_aside(store, location):
    for table, guild in enumerate([GUILD, OTHER_GUILD, OTHER_GUILD]):
        await store.tables.save(TableChange(table, guild, "{}"))
    await store.tables.set_aside(2, "it makes no sense")
    assert [table.id for table in await store.tables.load_open(Shards((1,), 2))] == [1]
    assert await store.tables.load(2) is None
    assert await sql(location, "SELECT set_aside FROM open_tables WHERE id = 2") == [("it makes no sense",)]


async def test_a_damaged_game_spoils_no_other_and_is_not_loaded_once_it_is_set_aside(store, location):
    damages = [
        "UPDATE games SET deal = '{{' WHERE id = {}",
        "UPDATE moves SET move = '0 juggle' WHERE game = {} AND number = 1",
        "UPDATE moves SET author = 'ghost' WHERE game = {}",
        "DELETE FROM moves WHERE game = {} AND number = 1",
        "DELETE FROM seats WHERE game = {} AND seat = 1",
        "DELETE FROM games WHERE id = {}",
    ]
    *damaged, sound = [played(dealt(ANNA, BORIS), moves=3) for _ in range(len(damages) + 1)]
    await asyncio.gather(*map(store.tables.save, [*damaged, sound]))
    for game, damage in zip(damaged, damages, strict=True):
        await sql(location, damage.format(game.game))
    found = {table.id: table for table in await store.tables.load_open(Shards())}
    for game in damaged:
        with pytest.raises(StorageError):
            found[game.table].decode()
        await store.tables.set_aside(game.table, "damaged")
    assert [table.decode().id for table in await store.tables.load_open(Shards())] == [sound.table]


async def test_resuming_rewrites_states_together_with_the_heartbeat(store):
    await store.tables.save(TableChange(1, GUILD, "old"))
    await store.tables.beat(Shards(), NOON)
    await store.tables.beat(Shards((0, 1), 2), NOON + 1)
    with pytest.raises(StorageError):
        await store.tables.resume({1: None}, Shards(), NOON + 5)
    await store.tables.resume({1: "new"}, Shards((1,), 2), NOON + 9.5)
    assert (await store.tables.load(1)).state == "new"
    beats = [(Shards(), NOON), (Shards((0,), 2), NOON + 1), (Shards((1,), 2), NOON + 9.5)]
    assert await store.tables.last_heartbeats() == beats


async def test_a_stored_move_cannot_be_replaced_and_the_faulty_save_fails_alone(store):
    game = played(dealt(ANNA, BORIS), moves=2)
    await store.tables.save(game)
    before = await store.tables.load(game.table)
    rewrite = replace(game, state="changed", moves=(replace(game.moves[1], number=0),))
    changes = [lost_by_last(ANNA, BORIS), rewrite, TableChange(1 << 70, GUILD, "{}"), lost_by_last(ANNA, BORIS)]
    first, *refused, last = await asyncio.gather(*map(store.tables.save, changes), return_exceptions=True)
    assert all(isinstance(error, StorageError) for error in refused)
    assert (first.fool_count, last.fool_count) == (1, 2)
    assert await store.tables.load(game.table) == before


async def test_a_locked_database_refuses_everyone_waiting_at_once_and_then_works_again(store, location):
    games = [lost_by_last(ANNA, BORIS) for _ in range(10)]
    before = await contents(location)
    async with locked(location):
        saves = []
        for game in games:
            saves.append(asyncio.create_task(store.tables.save(game)))
            await asyncio.sleep(0)
        assert (await store.boards.page(GUILD, NOON)).total == 0  # reading is not held up
        await asyncio.wait(saves[:1])
        assert all(isinstance(save.exception(), StorageError) for save in saves)
    assert await contents(location) == before
    assert (await store.tables.save(games[0])).number == 1


async def test_a_cancelled_save_is_stored_whole_or_not_at_all(store):
    stored = set()
    for steps in range(1, 6):
        game = played(dealt(ANNA, BORIS))
        save = asyncio.create_task(store.tables.save(game))
        for _ in range(steps):
            await asyncio.sleep(0)
        save.cancel()
        table = await store.tables.load(game.table)
        assert table is None or (len(table.game.authors), table.game.outcome) == (len(game.moves), game.outcome)
        stored.add(table is not None)
    assert stored == {False, True}


async def test_closing_finishes_the_saves_in_hand_and_refuses_later_ones(store, location):
    save = asyncio.create_task(store.tables.save(lost_by_last(ANNA, BORIS)))
    await asyncio.sleep(0)
    await store.close()
    assert (await save).number == 1
    for late in (store.ping(), store.tables.remove(1), store.privacy.erase(1)):
        with pytest.raises(StorageError):
            await late
