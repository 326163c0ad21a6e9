"""Decides which taps in the bot's DM may reach a game in another place."""

import asyncio

import discord

from bot.delivery.transport import errors, membership, places
from bot.delivery.transport.relay import Relay
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender
from bot.runtime.refusals import Refusal, Refused
from bot.tables.service.table_service import TableService
from bot.ui.ids import IdFields
from bot.ui.screens.practice import lesson, position, puzzle, retry

_ABOUT_THE_DM = frozenset(
    (
        *("games", "prefer", "learn", "dismiss", "solo-now", "board", "boards"),
        *("privacy", "my-data", "ask-erase", "erase"),
        *(f"{verb}:{route}" for verb in position.VERBS for route in (lesson.ROUTE, puzzle.ROUTE)),
    )
)
_ABOUT_A_GAME = frozenset(("again", "review", retry.ROUTE, *(f"{verb}:{retry.ROUTE}" for verb in position.VERBS)))
_ROUTES = _ABOUT_THE_DM | _ABOUT_A_GAME
_PATIENCE = 1.2  # seconds, of the three that an answer has


class Visits:
    """Finds the place that a tap in the bot's DM is about, and lets it through if its user may still play there."""

    def __init__(self, sender: Sender, tables: TableService, relay: Relay) -> None:
        self._sender, self._tables, self._relay = sender, tables, relay

    async def admit(self, interaction: discord.Interaction) -> bool:
        """Return whether this process is to handle the interaction, or raise Refused if none is."""
        if interaction.command:
            return True
        fields, user = IdFields(interaction.custom_id or ""), interaction.user.id
        route = fields.route(_ROUTES)
        if (named := self._id_named(route, fields)) is None:
            return True
        of_game = route in _ABOUT_A_GAME
        if (guild := await self._place_of(named, of_game=of_game)) == places.place_of(interaction).guild:
            return True
        if self._relay.is_needed_for(guild):
            if not await self._relay.pass_on(interaction, guild):
                raise Refused(Refusal.TRY_LATER)
            return False
        await self._tables.require_unbarred(guild, user)
        if (players := await self._players_if_no_members(guild, named, of_game=of_game)) is None:
            places.admit(interaction, guild, await self._member(guild, user))
        elif user in players:
            places.admit(interaction, guild, None)
        else:
            raise Refused(Refusal.UNKNOWN_BUTTON if of_game else Refusal.TABLE_CLOSED)
        return True

    def _id_named(self, route: str, fields: IdFields) -> int | None:
        """Return the id of the table or game that a button is about, or None if it is about the DM itself."""
        if route in _ABOUT_THE_DM or route.startswith(puzzle.ROUTE) or (route == "guide" and not fields):
            return None
        if route == "guide-page":
            fields.read(str)
            return fields.number() or None
        return fields.number()

    async def _place_of(self, named: int, *, of_game: bool) -> int:
        if not of_game and (table := self._tables.get(named)):
            return table.venue.guild
        stored = self._tables.store.tables
        if (guild := await (stored.server_of_game if of_game else stored.server_of_table)(named)) is None:
            raise Refused(Refusal.UNKNOWN_BUTTON if of_game else Refusal.TABLE_CLOSED)
        return guild

    async def _players_if_no_members(self, guild: int, named: int, *, of_game: bool) -> list[int] | None:
        """Return who has a seat, if the bot cannot ask Discord who belongs to the place. Otherwise return None."""
        if not of_game:
            if (table := self._tables.get(named)) is None:
                return []
            return None if table.venue.has_bot else table.people
        if self._sender.client.get_guild(guild):
            return None
        game = await self._tables.store.tables.game(named)
        return [each.user for each in game.players if each.user] if game else []

    async def _member(self, guild: int, user: int) -> discord.Member:
        try:
            async with asyncio.timeout(_PATIENCE):
                member = await membership.fetch(self._sender, guild, user, Urgency.FIRST)
        except errors.FAULTS:
            raise Refused(Refusal.TRY_LATER) from None
        if member is None:
            raise Refused(Refusal.NOT_A_MEMBER)
        return member
