import sys

import pytest

from bot.shards import Shards
from bot.storage import DatabaseRefused, open_reader, open_store


async def test_the_first_run_makes_its_folders_whatever_they_are_called(tmp_path):
    path = tmp_path / "Дурак 100% #1" / "data" / "durak.db"
    async with await open_store(str(path)) as store:
        assert (store.location, await store.count_games()) == (str(path.resolve()), 0)
    files = {file: file.read_bytes() for file in path.parent.iterdir()}
    async with await open_reader(str(path)) as reader:
        await reader.ping()
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == files


@pytest.mark.parametrize(
    ("name", "reason"),
    [("notes.txt", "not a Durak database"), ("notes.txt/durak.db", "Cannot make the folder"), (".", "is a folder")],
)
async def test_an_unusable_path_is_refused_with_its_reason(tmp_path, name, reason):
    notes = tmp_path / "notes.txt"
    notes.write_text("milk, bread\n" * 100)
    with pytest.raises(DatabaseRefused, match=reason):
        await open_store(str(tmp_path / name))
    assert (list(tmp_path.iterdir()), notes.read_text()) == ([notes], "milk, bread\n" * 100)


async def test_a_reader_makes_no_database(tmp_path):
    with pytest.raises(DatabaseRefused, match="There is no database at"):
        await open_reader(str(tmp_path / "data" / "durak.db"))
    assert not list(tmp_path.iterdir())


async def test_a_share_of_the_shards_needs_postgresql(tmp_path):
    with pytest.raises(DatabaseRefused, match="Several processes need PostgreSQL"):
        await open_store(str(tmp_path / "durak.db"), Shards((0,), 2))
    await (await open_store(str(tmp_path / "durak.db"), Shards((0, 1), 2))).close()


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges on Windows")
async def test_the_lock_holds_under_another_name_for_the_file(tmp_path):
    (tmp_path / "link.db").symlink_to("durak.db")
    async with await open_store(str(tmp_path / "durak.db")):
        with pytest.raises(DatabaseRefused, match="another bot process"):
            await open_store(str(tmp_path / "link.db"))


@pytest.mark.parametrize("address", ["postgresql:/durak:hunter2@db/durak", "host=db password=hunter2"])
async def test_a_mistyped_address_does_not_become_a_file_named_after_its_password(tmp_path, monkeypatch, address):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DatabaseRefused, match="neither a file path nor") as caught:
        await open_store(address)
    assert "hunter2" not in str(caught.value) and not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
async def test_only_its_owner_can_read_a_new_database(tmp_path):
    async with await open_store(str(tmp_path / "durak.db")):
        assert [(tmp_path / name).stat().st_mode & 0o077 for name in ("durak.db", "durak.db-wal")] == [0, 0]
