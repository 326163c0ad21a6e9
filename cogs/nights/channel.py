"""A night's channel: what the tables' commands do there, and what happens when it or the night's message is deleted."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial

import discord

from bot.delivery.nights.messages import NightMessages
from bot.delivery.transport import permissions
from bot.nights import Night, NightClosing, rounds
from bot.runtime.refusals import Refused
from bot.storage import StorageError
from bot.tables import Phase
from bot.ui.screens.nights.private import NEWS
from cogs.base import Cog, Services, channel_of
from cogs.nights.base import NightCog
from cogs.nights.organising import NightOrganising
from cogs.nights.playing import NightPlaying

_OF_A_HAND = ("hand", "play", "several", "why", "take", "pass", "page", "hint")  # verbs that start with a table's id


class NightChannel(NightCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.gate.divert = self._diverted

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.stages.deleted({event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.stages.deleted(event.message_ids)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(night for night in self.programme if night.place.guild == guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(self.programme.in_channel(channel.id))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(self.programme.in_channel(event.thread_id))

    async def _abandon(self, lost: Iterable[Night]) -> None:
        for night in list(lost):
            # If it cannot be closed now, its next write finds the channel gone.
            with suppress(Refused, StorageError):
                await self.programme.apply(night.id, rounds.stop, NightClosing.UNREACHABLE)
                self.stages.stage(night.id).public.park(True)

    def _diverted(self, interaction: discord.Interaction) -> Callable[[], Awaitable[None]] | None:
        """The night's own answer to a table's command, or to a tap on cards from a game of its that is over."""
        here = self.programme.in_channel(channel_of(interaction))
        if not here:
            return None
        if interaction.command is None:
            _, verb, table_id, *_ = [*(interaction.custom_id or "").split(":"), "", ""]
            if verb not in _OF_A_HAND or all(str(each.id) != table_id for each in here[0].sittings):
                return None
            if (table := self.tables.get(int(table_id))) and table.phase is Phase.PLAYING:
                return None
            return partial(self.show_hand, interaction, self.night_stage(interaction, here[0].id), NEWS)
        handlers: dict[str, Callable[[discord.Interaction, NightMessages], Awaitable[None]]] = {
            "durak hand": partial(self.show_hand, showing=NEWS),
            "durak table": self._repost,
            "durak leave": self.sibling(NightPlaying).choose_what_to_leave,
            "durak end": self.sibling(NightOrganising).choose_what_to_end,
        }
        handler = handlers.get(interaction.command.qualified_name)
        night = self._meant(interaction, here) if handler else None
        return partial(handler, interaction, self.night_stage(interaction, night.id)) if handler and night else None

    def _meant(self, interaction: discord.Interaction, here: list[Night]) -> Night | None:
        """A night that the caller is playing comes before an ordinary table, and any other comes after it."""
        user, table = interaction.user.id, self.table_here(interaction)
        if here[0].running and here[0].includes(user):
            return here[0]
        own = next((night for night in here if night.includes(user)), None)
        if table and table.night is None:
            if own is None or user in (*table.people, *table.gathering.awaited):
                return None
            assert interaction.command
            if own.plan.starts is not None and interaction.command.name in ("end", "table"):
                return None
        return own or here[0]

    async def _repost(self, interaction: discord.Interaction, stage: NightMessages) -> None:
        permissions.require(interaction, permissions.to_post(interaction), self.display(interaction).words)
        try:
            await self.say(interaction, "night-reposted")
        finally:
            stage.public.repost()
