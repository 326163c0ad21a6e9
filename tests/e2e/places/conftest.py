import logging

import pytest

from bot.storage import open_store
from tests.support.world import running_world


@pytest.fixture
async def world(tmp_path, tuning, caplog, expected_errors):
    async with await open_store(str(tmp_path / "durak.db")) as store, running_world(store, tuning) as world:
        yield world
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert [each for each in errors if not any(known in each.getMessage() for known in expected_errors)] == []
