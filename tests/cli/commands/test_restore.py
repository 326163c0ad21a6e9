import asyncio
import errno
import shutil
from pathlib import Path

import pytest

from bot.cli.commands.database import restore
from bot.storage import DatabaseRefused, StorageError, open_store
from tests.support.raw_database import FIXTURES, contents
from tests.support.stored_games import ANNA, BORIS, lost_by_last

WHOLE = (FIXTURES / "open-tables.db").read_bytes()


@pytest.fixture
def backup(tmp_path):
    (file := tmp_path / "backup.db").write_bytes(WHOLE)
    return file


async def restored(location, file):
    await restore(str(location), file)


async def games_in(location):
    async with await open_store(str(location)) as store:
        return await store.count_games()


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def test_it_works_with_no_database_there_and_leaves_the_backup_alone(location, backup, capsys):
    location = location.replace("durak.db", "new/folder/durak.db")
    await restored(location, backup)
    assert "(games: 2)" in capsys.readouterr().out
    assert await contents(location) == await contents(str(backup))
    assert (list(backup.parent.glob("backup.db*")), backup.read_bytes()) == ([backup], WHOLE)


async def test_what_a_killed_bot_left_is_kept_with_its_log_and_can_be_restored_in_turn(backup, tmp_path, capsys):
    async with await open_store(str(tmp_path / "live.db")) as store:
        for _ in range(3):
            await store.tables.save(lost_by_last(ANNA, BORIS))
        for ending in ("", "-wal", "-shm"):
            shutil.copy(tmp_path / f"live.db{ending}", tmp_path / f"durak.db{ending}")
    await restored(database := tmp_path / "durak.db", backup)
    assert await games_in(database) == 2
    await restored(database, Path(capsys.readouterr().out.split(" as ")[-1].strip()))
    assert await games_in(database) == 3


async def test_a_damaged_database_is_replaced_and_kept_as_it_was(backup, tmp_path):
    (database := tmp_path / "durak.db").write_bytes(b"ruined")
    await restored(database, backup)
    assert await games_in(database) == 2
    assert list(files(tmp_path / "durak.db.backups").values()) == [b"ruined"]


async def test_it_refuses_while_the_bot_runs(location, backup):
    async with await open_store(location) as store:
        with pytest.raises(DatabaseRefused, match=r"Nothing was restored.*another"):
            await restored(location, backup)
        assert await store.count_games() == 0


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("missing.db", None, "no file"),
        ("durak.db", None, "the database itself"),
        ("empty.db", b"", "is empty"),
        ("notes.db", b"not a database" * 99, "not a Durak database"),
        ("cut.db", WHOLE[:-8192], "damaged"),
        ("spoilt.db", WHOLE[:-8192] + b"\xff" * 8192, "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_changes_nothing(tmp_path, name, content, reason):
    (tmp_path / "durak.db").write_bytes(WHOLE)
    if content is not None:
        (tmp_path / name).write_bytes(content)
    before = files(tmp_path)
    with pytest.raises(DatabaseRefused, match=f"Nothing was restored.*{reason}"):
        asyncio.run(restore(str(tmp_path / "durak.db"), tmp_path / name))
    assert files(tmp_path) == before


def test_a_full_disk_changes_nothing_and_leaves_no_half_copy(backup, tmp_path, monkeypatch):
    def half(source, folder):
        (folder / source.name).write_bytes(WHOLE[:4096])
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "durak.db").write_bytes(WHOLE)
    before = files(tmp_path)
    monkeypatch.setattr(shutil, "copy", half)
    with pytest.raises(StorageError, match=r"Nothing was restored.*No space"):
        asyncio.run(restore(str(tmp_path / "durak.db"), backup))
    assert {path: content for path, content in files(tmp_path).items() if path.suffix == ".db"} == before
