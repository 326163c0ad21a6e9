"""What the cogs of a night are built on."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from datetime import tzinfo

import discord

from bot.delivery.nights.hand import NightHand
from bot.nights import Night, attendance
from bot.runtime.refusals import Refusal, Refused
from bot.storage import zone_of
from bot.tables import presence
from bot.ui.input import start_times, time_zones
from bot.ui.screens.nights import organising
from bot.ui.screens.nights.private import NEWS
from bot.ui.screens.tables.hand import HandState
from cogs.base import Cog, guild_of, person_of


class NightCog(Cog):
    """The base of a night's cogs, which reads a typed start and answers with the member's private message."""

    async def zone(self, interaction: discord.Interaction) -> tzinfo:
        """Return the server's time zone. One stored as an abbreviation, such as EST, follows summer time too."""
        stored = (await self.store.servers.settings(guild_of(interaction))).time_zone
        return zone_of(time_zones.abbreviated(stored) or stored)

    async def read_start(
        self, interaction: discord.Interaction, typed: str, action: Sequence[object], begun: Collection[float] = ()
    ) -> float | None:
        """Return the start that the text means. If that is in doubt, offer a button for each and return None."""
        zone, words = await self.zone(interaction), self.words(interaction)
        offered, sure = await asyncio.to_thread(start_times.read, typed, self.clock.now(), zone, words, begun)
        if not offered:
            raise Refused(Refusal.NO_SUCH_START, zone=f"`{zone}`")
        if sure:
            return offered[0]
        await self.show(interaction, organising.which_start(words, offered, zone, action))
        return None

    async def show_hand(self, interaction: discord.Interaction, night: Night, showing: int = NEWS) -> None:
        async with self.answering(interaction, night) as hand:
            hand.showing = showing

    @asynccontextmanager
    async def answering(self, interaction: discord.Interaction, night: Night) -> AsyncIterator[NightHand]:
        """Mark the person as present, and answer with their private message once the block has run."""
        person = person_of(interaction)
        with (hand := self.messages.of_night(night).hand(person.id)).tapped():
            hand.extras = HandState()
            await self.nights.apply(night.id, attendance.mark_present, person)
            if hand.table:
                await self.tables.apply(hand.table.id, presence.mark_present, person)
            yield hand
            # My cards always opens a new hand, and the result that Next night is on belongs to the last one.
            anew = (interaction.custom_id or "").startswith(("durak:hand:", "durak:encore:"))
            await hand.answer(interaction, in_place=not anew)
