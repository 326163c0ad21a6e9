import pytest

from bot.storage import DatabaseRefused, open_reader, open_store
from tests.support.raw_database import FIXTURES, install, sql

PAGE = 4096
WHOLE = (FIXTURES / "schema-3.db").read_bytes()


async def assert_refused(location, cause):
    with pytest.raises(DatabaseRefused, match=cause):
        await open_store(location)
    with pytest.raises(DatabaseRefused, match=cause):
        async with await open_reader(location) as reader:
            await reader.verify()


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(WHOLE[: len(WHOLE) // 2], id="half"),
        pytest.param(WHOLE[:50], id="part of the header"),
        pytest.param(bytes(100) + WHOLE[100:], id="no header"),
        pytest.param(WHOLE[:-PAGE] + bytes(PAGE), id="a blank page"),
        pytest.param(WHOLE.replace(b"CREATE TABLE moves", b"CREATE \xff\xfe\xfdLE moves"), id="a garbled schema"),
    ],
)
async def test_a_damaged_file_is_refused_untouched_with_advice(tmp_path, content):
    (file := tmp_path / "durak.db").write_bytes(content)
    await assert_refused(str(file), r"damaged.*restore a backup")
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], content)


async def test_a_database_that_lacks_a_table_is_refused(location, tmp_path):
    await install("schema-3.db", location, tmp_path)
    await sql(location, "DROP TABLE moves")
    await assert_refused(location, r"missing tables: moves.*restore a backup")
