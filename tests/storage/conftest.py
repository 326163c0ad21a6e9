import pytest

from bot.storage import open_store


@pytest.fixture
async def store(location):
    async with await open_store(location) as opened:
        yield opened
