"""A server's settings."""

import json

from bot.storage.drivers.base import Database
from bot.storage.rows import ServerSettings


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild: int) -> ServerSettings:
        query = "SELECT setup, language, time_zone, channels, threads, fool_role FROM servers WHERE guild = ?"
        for setup, language, zone, channels, threads, role in await self._database.fetch(query, guild):
            return ServerSettings(setup, language, zone, tuple(json.loads(channels)), bool(threads), role)
        return ServerSettings()
