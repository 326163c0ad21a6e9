"""`/durak privacy`. Every screen is private, and every tap is about whoever tapped."""

import asyncio
import gzip
import json
from collections.abc import Sequence
from typing import Any

import discord

from bot.delivery.transport import permissions, places
from bot.jobs.fool_role import FoolRoleJob
from bot.runtime.refusals import Refusal, Refused
from bot.storage import StillSeated, StillSignedUp
from bot.tables import Venue
from bot.tables.gathering import invitations
from bot.tables.service.saving import restored
from bot.ui.ids import IdFields
from bot.ui.screens.people import privacy
from cogs.base import Cog, Services, command, is_private, tap
from cogs.rate_limit import RateLimit

_MOST_NAMED = 10
_MOST_DOWNLOADS, _PER_SECONDS = 3, 10


class PrivacyCog(Cog):
    """Shows the privacy notice, and hands over or erases a person's data."""

    def __init__(self, services: Services, fool_role: FoolRoleJob) -> None:
        super().__init__(services)
        self._fool_role = fool_role
        self._downloads = RateLimit(_MOST_DOWNLOADS, _PER_SECONDS)
        self._reading = asyncio.Lock()  # a download is a long read, and other commands wait behind one at most

    @command()
    async def privacy(self, interaction: discord.Interaction) -> None:
        await self.reply(interaction, privacy.notice(self.words(interaction)))

    @tap("notice")
    async def open(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self.reply(interaction, privacy.notice(self.words(interaction)))

    @tap("privacy", "ask-erase")
    async def turn(self, interaction: discord.Interaction, fields: IdFields) -> None:
        draw = privacy.notice if fields.verb == "privacy" else privacy.ask
        await self.show(interaction, draw(self.words(interaction)))

    @tap("my-data")
    async def hand_over(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Send the file. If files are forbidden, a guest gets pages of text, having nowhere else to ask."""
        words, place, page = self.words(interaction), places.place_of(interaction), fields.number() if fields else None
        if place.has_bot:
            permissions.require(interaction, ("attach_files",), words)
        as_text = page is not None or (place.has_guests and permissions.missing(interaction, ("attach_files",)))
        if self._downloads.exceeded(interaction.user.id, self.sender.clock.now()):
            raise Refused(Refusal.TOO_FAST)
        turns_page = page is not None and is_private(interaction)
        await (self.sender.acknowledge if turns_page else self.sender.think)(interaction)
        async with self._reading:
            data = await self.store.privacy.data(interaction.user.id)
        if as_text:
            await self.show(interaction, await asyncio.to_thread(privacy.as_text, words, data, page or 0))
            return
        name, content = await asyncio.to_thread(_file, data, interaction.filesize_limit)
        await self.sender.attach(interaction, words("privacy.file"), name, content)

    @tap("erase")
    async def erase(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self.sender.acknowledge(interaction)
        user, stored = interaction.user.id, self.store.fool_roles
        try:
            seats = await self._erase(user)
        except StillSignedUp as night:
            raise Refused(Refusal.STILL_SIGNED_UP, channel=f"<#{night.channel}>") from None
        except StillSeated as seated:
            raise Refused(Refusal.STILL_SEATED, tables=await self._channels_of(seated.tables)) from None
        self.sender.faces.forget(user)
        await self.sender.preferences.refresh()
        await self._fool_role.move_now({each.guild for each in await stored.removals_from(user)})
        screen = privacy.erased(self.words(interaction), seats, bool(await stored.removals_from(user)))
        await self.show(interaction, screen)

    async def _erase(self, user: int) -> int:
        """Erase the user unless they hold a seat. A table that only invited, queued or removed them forgets them."""
        try:
            return await self.store.privacy.erase(user)
        except StillSeated as seated:
            tables = [self.tables.get(each) for each in seated.tables]
            unseen = [each for each in tables if each and each.venue.has_guests and self.tables.has_ended(each)]
            if any(table is None or (user in table.people and table not in unseen) for table in tables):
                raise
            for table in unseen:  # it is kept only to show its result
                (public := self.messages.of_table(table).public).block()
                await public.finished()
                await self.tables.retire(table.id)
            for each in filter(self.tables.get, seated.tables):
                table = await self.tables.apply(each, invitations.forget, user)
                await self.messages.of_table(table).pings.finished()
        return await self.store.privacy.erase(user)

    async def _channels_of(self, tables: Sequence[int]) -> str:
        """Mention these tables' channels. They are read from storage, since a table may be another process's."""
        stored = [await self.store.tables.load(table) for table in tables[:_MOST_NAMED]]
        return " ".join(dict.fromkeys(_mention(restored(each).venue) for each in stored if each))


def _mention(venue: Venue) -> str:
    return f"<#{venue.channel}>" if venue.in_server else f"https://discord.com/channels/@me/{venue.channel}"


def _file(data: dict[str, Any], limit: int) -> tuple[str, bytes]:
    content = json.dumps(data, ensure_ascii=False, indent=1).encode()
    return ("durak-data.json", content) if len(content) <= limit else ("durak-data.json.gz", gzip.compress(content))
