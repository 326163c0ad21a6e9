import asyncio
import json
import os
import sys

from bot.cli.commands.database import export
from bot.engine import Record, position_json
from bot.storage import open_store
from tests.support.process import environment
from tests.support.raw_database import sql
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
    GUILD,
    NOON,
    VERA,
    called_off,
    dealt,
    finish,
    lost_by_last,
    played,
)

DURAK = "import sys; from bot.cli.main import main; sys.exit(main())"


async def test_export_prints_a_replayable_record_of_each_finished_game_while_the_bot_runs(tmp_path, capsys):
    location = str(tmp_path / "durak.db")
    game = played(dealt(VERA, COMPUTER, BORIS))
    async with await open_store(location) as store:
        await finish(store, game)
        await finish(store, called_off(ANNA, VERA))
        await store.tables.save(played(dealt(ANNA, VERA), moves=5))  # its deck is still a secret
        await store.privacy.erase(BORIS.user)
        await store.servers.void(GUILD, 1, ANNA.user, NOON)
        assert await export(location) == 0
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert position_json(Record.from_json(first).replay())["result"] == {"fool": first["fool"]}
    assert first["players"] == [
        {"user": str(VERA.user), "name": "Вера", "computer": None},
        {"user": None, "name": "", "computer": "easy"},
        {"user": None, "name": "", "computer": None},
    ]
    assert (first["server"], first["ending"], first["voided"]) == (str(GUILD), "played out", True)
    assert (first["started"], second["ended"]) == ("2026-06-10T12:00:00.000Z",) * 2
    assert (second["fool"], second["ending"], second["number"]) == (None, "called off", 2)


async def test_export_names_an_unreadable_game_and_prints_the_rest(tmp_path, capsys):
    location = str(tmp_path / "durak.db")
    games = [lost_by_last(ANNA, BORIS) for _ in range(205)]  # more than a page
    async with await open_store(location) as store:
        await asyncio.gather(*map(store.tables.save, games))
    await sql(location, f"UPDATE games SET deal = '' WHERE id = {games[0].game}")
    assert await export(location) == 1
    printed = capsys.readouterr()
    assert [json.loads(line)["number"] for line in printed.out.splitlines()] == list(range(2, 206))
    assert printed.err.startswith(f"durak: Game {games[0].game} cannot be read")


async def test_export_stops_quietly_when_its_reader_goes_away(tmp_path):
    async with await open_store(str(tmp_path / "durak.db")) as store:
        await asyncio.gather(*(store.tables.save(lost_by_last(ANNA, BORIS)) for _ in range(20)))
    reading, writing = os.pipe()
    os.close(reading)
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", DURAK, "export"),
        cwd=tmp_path,
        env=environment(tmp_path),
        stdout=writing,
        stderr=asyncio.subprocess.PIPE,
    )
    os.close(writing)
    _, complaint = await asyncio.wait_for(process.communicate(), 60)
    assert (process.returncode, complaint) == (141, b"")
