"""Opening a table: `/durak start` and Play again."""

from dataclasses import replace
from functools import partial
from typing import Literal

import discord

from bot.storage import ServerSettings, StoredGame
from bot.tables import Pace, Place, Refusal, Refused, Setup
from bot.ui import options, permissions
from bot.ui.delivery import threads
from bot.ui.ids import Fields
from cogs.base import Cog, channel_of, command, guild_of, person_of, public_language, tap


class Opening(Cog):
    @command()
    async def start(
        self,
        interaction: discord.Interaction,
        rules: Literal["classic", "transfer", "night-one", "teams"] | None = None,
        deck: Literal[24, 36, 52] | None = None,
    ) -> None:
        server = await self.store.servers.settings(guild_of(interaction))
        setup = Setup.from_json(server.setup)
        setup = replace(setup, language=public_language(interaction, server))
        if rules:
            setup = options.PRESET.set(setup, rules)
        if deck:
            setup = options.DECK.set(setup, str(deck))
        await self._open(interaction, server, setup, None)

    @tap("again")
    async def again(self, interaction: discord.Interaction, fields: Fields) -> None:
        last = await self.store.tables.game(fields.number())
        if last is None or last.guild != interaction.guild_id or last.outcome is None:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        server = await self.store.servers.settings(last.guild)
        await self._open(interaction, server, Setup.from_json(last.setup), last)

    async def _open(
        self, interaction: discord.Interaction, server: ServerSettings, setup: Setup, last: StoredGame | None
    ) -> None:
        host = person_of(interaction)
        place = partial(self._place, interaction, server, setup)
        opening = self.hall.open(guild_of(interaction), place, host, setup, last)
        table = await self.courier.meanwhile(interaction, opening)
        await self.stage(interaction, table.id).hand(host.id).answer(interaction, in_place=False)

    async def _place(self, interaction: discord.Interaction, server: ServerSettings, setup: Setup) -> Place:
        guild, channel, words = guild_of(interaction), channel_of(interaction), self.look(interaction).words
        permissions.require_channel(interaction, server.channels)
        if (server.threads or setup.pace is Pace.SLOW) and threads.possible(interaction):
            return Place(guild, await threads.open_for(self.courier, interaction, setup.language), channel)
        permissions.require(interaction, permissions.to_post(interaction), words)
        return Place(guild, channel)
