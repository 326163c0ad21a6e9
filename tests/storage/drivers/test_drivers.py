import pytest


@pytest.mark.parametrize("write", ["write", "write_slowly"])
async def test_what_a_transaction_deferred_is_committed_with_it(store, write):
    async def body(sql):
        sql.defer("INSERT INTO servers (guild) VALUES (?)", 7)

    await getattr(store._database, write)(body)
    assert await store._database.fetch("SELECT guild FROM servers") == [(7,)]
