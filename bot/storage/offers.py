"""Lets one process offer work to another, by PostgreSQL's NOTIFY. Nothing of it is put in a table."""

from collections.abc import Callable
from typing import NamedTuple

from bot.storage.drivers.base import Database

OPEN_FOR = 1.0  # seconds, by the database's clock, since the processes' own clocks may differ
_NOW = "extract(epoch FROM clock_timestamp())::float8"
_ACCEPTED = "accepted"


class Offer(NamedTuple):
    """Work for whichever process serves a server."""

    at: float
    id: int
    guild: int
    text: str


class Offers:
    """Makes, hears and accepts offers on a named channel. An offer must be under 8,000 bytes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def listen(self, channel: str, offered: Callable[[Offer], None], accepted: Callable[[int], None]) -> None:
        def heard(notice: str) -> None:
            first, offer_id, *rest = notice.split(" ", 3)
            if first == _ACCEPTED:
                accepted(int(offer_id))
            else:
                offered(Offer(float(first), int(offer_id), int(rest[0]), rest[1]))

        await self._database.listen(channel, heard)

    async def make(self, channel: str, offer_id: int, guild: int, text: str) -> None:
        await self._database.fetch(f"SELECT pg_notify(?, {_NOW} || ?::text)", channel, f" {offer_id} {guild} {text}")

    async def accept(self, channel: str, offer: Offer) -> bool:
        """Tell the offer's maker that it is taken. Return False if it is too late, and they may have given up."""
        query = f"SELECT pg_notify(?, ?) WHERE {_NOW} < ?"
        return bool(await self._database.fetch(query, channel, f"{_ACCEPTED} {offer.id}", offer.at + OPEN_FOR))
