"""`/durak privacy`. Every screen is private, and every tap is about whoever tapped."""

import asyncio
import gzip
import json
from typing import Any

import discord

from bot.storage import StillSeated
from bot.tables import Refusal, Refused
from bot.ui import permissions
from bot.ui.ids import Fields
from bot.ui.screens import privacy
from cogs.base import Cog, command, tap


class Privacy(Cog):
    @command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        await self.courier.reply(interaction, lambda: privacy.notice(self.look(interaction).words))

    @tap("privacy", "ask-erase")
    async def turn(self, interaction: discord.Interaction, fields: Fields) -> None:
        draw = privacy.notice if fields.verb == "privacy" else privacy.ask
        await self.courier.update(interaction, lambda: draw(self.look(interaction).words))

    @tap("my-data")
    async def hand_over(self, interaction: discord.Interaction, fields: Fields) -> None:
        words = self.look(interaction).words
        permissions.require(interaction, ("attach_files",), words)
        await self.courier.think(interaction)
        data = await self.store.privacy.data(interaction.user.id)
        name, content = await asyncio.to_thread(_file, data, interaction.filesize_limit)
        await self.courier.attach(interaction, words("privacy.file"), name, content)

    @tap("erase")
    async def erase(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self.courier.acknowledge(interaction)
        worn = await self.store.servers.worn_by(interaction.user.id)
        try:
            seats = await self.store.privacy.erase(interaction.user.id)
        except StillSeated:
            raise Refused(Refusal.STILL_SEATED) from None
        for wearer in worn:
            self.courier.client.dispatch("wearer_erased", wearer)
        await self.courier.update(interaction, lambda: privacy.erased(self.look(interaction).words, seats))


def _file(data: dict[str, Any], limit: int) -> tuple[str, bytes]:
    content = json.dumps(data, ensure_ascii=False, indent=1).encode()
    return ("durak-data.json", content) if len(content) <= limit else ("durak-data.json.gz", gzip.compress(content))
