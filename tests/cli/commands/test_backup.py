import asyncio
import subprocess
import sys

import pytest

from bot.cli.commands.database import backup
from bot.shards import Shards
from bot.storage import DatabaseRefused, StorageError, open_store
from bot.storage.drivers.sqlite import SqliteReader
from tests.support.process import environment
from tests.support.raw_database import FIXTURES, install
from tests.support.stored_games import ANNA, BORIS, GUILD, dealt, lost_by_last, played


async def test_a_backup_made_during_play_restores_to_one_consistent_instant(location, tmp_path, capsys):
    file = tmp_path / "backups" / "copy.db"
    file.parent.mkdir()
    running = played(dealt(ANNA, BORIS), moves=9)
    async with await open_store(location) as store:
        await store.tables.save(running)
        await store.tables.save(lost_by_last(ANNA, BORIS))
        copying = asyncio.create_task(backup(location, file))
        while not copying.done():
            await store.tables.save(lost_by_last(ANNA, BORIS))
        table = await store.tables.load(running.table)
    copying.result()
    assert list(file.parent.iterdir()) == [file]
    async with await open_store(str(file)) as restored:
        games = await restored.count_games()
        assert await restored.tables.load(running.table) == table
        assert len(await restored.tables.load_open(Shards())) == games + 1
        assert (await restored.tables.save(lost_by_last(ANNA, BORIS))).number == games + 1
        assert (await restored.boards.stats(GUILD, BORIS.user)).fools == games + 1
    assert f"{file} (games: {games})" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "reason"),
    [("durak.db", "exists already"), ("nowhere/copy.db", "Cannot write"), ("copy.db", "disk is full")],
)
async def test_a_backup_that_fails_overwrites_nothing_and_leaves_nothing(tmp_path, monkeypatch, name, reason):
    async def half_a_copy(self, file):
        await asyncio.to_thread(file.write_text, "half")
        raise StorageError("the disk is full")

    source = tmp_path / "durak.db"
    await install("schema-1.db", str(source), tmp_path)
    before = source.read_bytes()
    monkeypatch.setattr(SqliteReader, "copy_to", half_a_copy)
    with pytest.raises(StorageError, match=reason):
        await backup(str(source), tmp_path / name)
    assert (list(tmp_path.iterdir()), source.read_bytes()) == ([source], before)


def test_a_damaged_database_is_not_passed_off_as_a_good_backup(tmp_path):
    whole = (FIXTURES / "open-tables.db").read_bytes()
    (source := tmp_path / "durak.db").write_bytes(whole[:-8192] + b"\xff" * 8192)
    with pytest.raises(DatabaseRefused, match=r"copy.db was not made.* is damaged"):
        asyncio.run(backup(str(source), tmp_path / "copy.db"))
    assert not (tmp_path / "copy.db").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
async def test_a_backup_with_no_room_names_the_copy_and_not_the_database(location, tmp_path):
    await install("schema-3.db", location, tmp_path)
    limited = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (51200, 51200)); "
    done = await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-B", "-c", f"{limited}from bot.cli.main import main; exit(main())", "backup", "copy.db"],
        cwd=tmp_path,
        env=environment(tmp_path, DURAK_DATABASE=location),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (1, f"durak: Cannot write {tmp_path / 'copy.db'}: disk I/O error.\n")
