"""Opening a table: `/durak start`, Challenge to Durak and Play again."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.delivery.transport import permissions, threads
from bot.runtime.refusals import Refusal
from bot.storage import ServerSettings, StoredGame
from bot.tables import Pace, Phase, Setup, Venue
from bot.ui import options
from bot.ui.components import plain_message
from bot.ui.ids import IdFields
from bot.ui.screens.tables import house_rules
from bot.ui.translator import Translator
from cogs.base import Cog, Services, channel_of, command, guild_of, person_of, public_language, tap
from cogs.tables.invitations import Guest, InvitationsCog, guests_of


class OpeningCog(Cog):
    """Opens a lobby, and invites the guests that the command names."""

    def __init__(self, services: Services, invitations: InvitationsCog) -> None:
        super().__init__(services)
        self._invitations = invitations

    async def cog_load(self) -> None:
        async def challenge(interaction: discord.Interaction, member: discord.User) -> None:
            await self.services.gate.run(interaction, lambda: self._challenge(interaction, member))

        client = self.sender.client
        assert isinstance(client, commands.AutoShardedBot)
        client.tree.add_command(app_commands.ContextMenu(name=Translator()("command-challenge"), callback=challenge))

    @command()
    async def start(
        self,
        interaction: discord.Interaction,
        rules: Literal["classic", "transfer", "night-one", "teams"] | None = None,
        deck: Literal[24, 36, 52] | None = None,
        invite: discord.User | None = None,
        invite_2: discord.User | None = None,
        invite_3: discord.User | None = None,
        invited_only: bool = False,
    ) -> None:
        server = await self.store.servers.settings(guild_of(interaction))
        setup = default = _default(interaction, server, invited_only=invited_only)
        if rules:
            setup = options.PRESET.set(setup, rules)
        if deck:
            setup = options.DECK.set(setup, str(deck))
        guests = guests_of(interaction, [each.id for each in (invite, invite_2, invite_3) if each])
        await self._open(interaction, server, setup, None, guests)
        if default.house.rules.teams and not setup.house.rules.teams:
            said = house_rules.also_changed(self.words(interaction), [options.TEAMS], setup)
            await self.reply(interaction, plain_message(said or ""))

    @tap("again")
    async def again(self, interaction: discord.Interaction, fields: IdFields) -> None:
        last = await self.finished_game(interaction, fields.number(), Refusal.UNKNOWN_BUTTON)
        server = await self.store.servers.settings(last.guild)
        await self._open(interaction, server, Setup.from_json(last.setup), last)

    async def _challenge(self, interaction: discord.Interaction, member: discord.User) -> None:
        """Invite the member to the caller's lobby or, if they have none here, to a new one for the two of them."""
        (guest,) = guests_of(interaction, [member.id])
        await self._invitations.require_reachable(interaction, guest)
        own = self.tables.table_of(guild_of(interaction), channel_of(interaction), interaction.user.id)
        if own and own.phase is Phase.LOBBY:
            await self.mark_present(interaction, own.id)
            said, _ = await self._invitations.invite(interaction, own.id, [guest])
            await self.reply(interaction, plain_message(said))
            return
        server = await self.store.servers.settings(guild_of(interaction))
        setup = options.TEAMS.set(_default(interaction, server, invited_only=True), "off")
        await self._open(interaction, server, setup, None, [guest])

    async def _open(
        self,
        interaction: discord.Interaction,
        server: ServerSettings,
        setup: Setup,
        last: StoredGame | None,
        guests: Sequence[Guest] = (),
    ) -> None:
        venue = partial(self._place, interaction, server, setup)
        opening = self.tables.open(guild_of(interaction), venue, person_of(interaction), setup, last)
        table = await self.sender.defer_if_slow(interaction, opening)
        await self._invitations.answer_arrival(interaction, table)
        said, all_pinged = await self._invitations.invite(interaction, table.id, guests)
        if not all_pinged:
            await self.reply(interaction, plain_message(said))

    async def _place(self, interaction: discord.Interaction, server: ServerSettings, setup: Setup) -> Venue:
        guild, channel, words = guild_of(interaction), channel_of(interaction), self.words(interaction)
        permissions.require_channel(interaction, server.channels)
        if (server.threads or setup.pace is Pace.SLOW) and threads.possible(interaction):
            return Venue(guild, await threads.open_for(self.sender, interaction, setup.language), channel)
        permissions.require(interaction, permissions.to_post(interaction), words)
        self.nights.require_free(channel)
        return Venue(guild, channel)


def _default(interaction: discord.Interaction, server: ServerSettings, *, invited_only: bool) -> Setup:
    language = public_language(interaction, server)
    return replace(Setup.from_json(server.setup), language=language, invited_only=invited_only)
