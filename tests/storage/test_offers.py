"""Offers between processes on PostgreSQL."""

import asyncio

from bot.storage import open_store
from bot.storage.offers import OPEN_FOR


async def test_an_offer_that_its_maker_may_have_given_up_on_cannot_be_accepted(postgres_url):
    heard = asyncio.Queue()
    async with await open_store(postgres_url) as store, asyncio.timeout(30):
        await store.offers.listen("taps", heard.put_nowait, heard.put_nowait)
        await store.offers.make("taps", 7, 2**62, "a tap")
        offer = await heard.get()
        assert offer[1:] == (7, 2**62, "a tap")
        assert not await store.offers.accept("taps", offer._replace(id=6, at=offer.at - OPEN_FOR))
        assert await store.offers.accept("taps", offer._replace(at=offer.at + 60))
        assert await heard.get() == 7
