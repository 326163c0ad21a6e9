"""Decides what may be done in the bot's DM, where an interaction comes with no server."""

import asyncio

import discord

from bot.delivery.transport import errors, membership, places
from bot.delivery.transport.relay import Relay
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender
from bot.runtime.refusals import Refusal, Refused
from bot.tables.service.table_service import TableService
from bot.ui.ids import IdFields
from bot.ui.screens.practice import lesson, position, retry

_COMMANDS = ("durak hand", "durak settings")
_ABOUT_NO_SERVER = ("games", "prefer", "learn", "dismiss", *(f"{verb}:{lesson.ROUTE}" for verb in position.VERBS))
_ABOUT_A_GAME = ("again", "review", retry.ROUTE, *(f"{verb}:{retry.ROUTE}" for verb in position.VERBS))
_PATIENCE = 1.2  # seconds, of the three that an answer has


class Visits:
    """Finds the server of a tap in the bot's DM, and lets the tap through if its user may still play there."""

    def __init__(self, sender: Sender, tables: TableService, relay: Relay) -> None:
        self._sender, self._tables, self._relay = sender, tables, relay

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Return whether this process is to handle the interaction, or raise Refused if none is."""
        if (guild := await self._server_named(interaction)) is None:
            return True
        if self._relay.is_needed_for(guild):
            if not await self._relay.pass_on(interaction, guild):
                raise Refused(Refusal.TRY_LATER)
            return False
        await self._tables.require_unbarred(guild, interaction.user.id)
        try:
            async with asyncio.timeout(_PATIENCE):
                member = await membership.fetch(self._sender, guild, interaction.user.id, Urgency.FIRST)
        except errors.FAULTS:
            raise Refused(Refusal.TRY_LATER) from None
        if member is None:
            raise Refused(Refusal.NOT_A_MEMBER)
        places.admit(interaction, guild, member)
        return True

    async def _server_named(self, interaction: discord.Interaction) -> int | None:
        """Return the server of the table or game in a button's first field, or None for what needs no server."""
        if interaction.command:
            if interaction.command.qualified_name not in _COMMANDS:
                raise Refused(Refusal.DIRECT_MESSAGE)
            return None
        fields, stored = IdFields(interaction.custom_id or ""), self._tables.store.tables
        if (route := fields.route((*_ABOUT_NO_SERVER, *_ABOUT_A_GAME))) in _ABOUT_NO_SERVER:
            return None
        if route in _ABOUT_A_GAME:
            guild, gone = await stored.server_of_game(fields.number()), Refusal.UNKNOWN_BUTTON
        elif table := self._tables.get(table_id := fields.number()):
            return table.venue.guild
        else:
            guild, gone = await stored.server_of_table(table_id), Refusal.TABLE_CLOSED
        if guild is None:
            raise Refused(gone)
        return guild
