"""What the cogs of a night are built on."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from datetime import tzinfo

import discord

from bot.delivery.nights.hand import NightHand
from bot.delivery.nights.messages import NightMessages
from bot.nights import attendance
from bot.runtime.refusals import Refusal, Refused
from bot.storage import zone_of
from bot.tables import presence
from bot.ui.input import start_times, time_zones
from bot.ui.screens.nights import start
from bot.ui.screens.tables.hand import Extras
from cogs.base import Cog, Services, guild_of, person_of


class NightCog(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        assert services.nights
        self.stages, self.programme = services.nights, services.nights.programme

    def night_stage(self, interaction: discord.Interaction, night_id: int) -> NightMessages:
        stage = self.stages.stage(night_id)
        if stage.seen.night.place.guild != interaction.guild_id:
            raise Refused(Refusal.NIGHT_OVER)
        stage.public.visited(interaction)
        return stage

    async def zone(self, interaction: discord.Interaction) -> tzinfo:
        """The server's. One that is stored as an abbreviation, such as EST, follows summer time too."""
        stored = (await self.store.servers.settings(guild_of(interaction))).time_zone
        return zone_of(time_zones.abbreviated(stored) or stored)

    async def one_start(
        self, interaction: discord.Interaction, typed: str, action: Sequence[object], begun: Collection[float] = ()
    ) -> float | None:
        """The start that the text means. If that is in doubt, answer with a button for each, and return None."""
        zone, words = await self.zone(interaction), self.display(interaction).words
        offered, sure = await asyncio.to_thread(start_times.read, typed, self.tables.clock.now(), zone, words, begun)
        if not offered:
            raise Refused(Refusal.NO_SUCH_START, zone=f"`{zone}`")
        if sure:
            return offered[0]
        await self.sender.update(interaction, lambda: start.which(words, offered, zone, action))
        return None

    async def show_hand(self, interaction: discord.Interaction, stage: NightMessages, showing: int) -> None:
        async with self.answering(interaction, stage) as hand:
            hand.showing = showing

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction, stage: NightMessages) -> AsyncIterator[NightHand]:
        """Any tap shows that a person is there, and is answered with their hand."""
        person = person_of(interaction)
        with (hand := stage.hand(person.id)).tapped():
            hand.extras = Extras()
            await self.programme.apply(stage.seen.night.id, attendance.greet, person)
            if hand.table:
                await self.tables.apply(hand.table.id, presence.greet, person)
            yield hand
            # My cards always opens a new hand, and the result that Next night is on belongs to the last one.
            anew = (interaction.custom_id or "").startswith(("durak:hand:", "durak:encore:"))
            await hand.answer(interaction, in_place=not anew)
