"""Opening a table: `/durak start`, Challenge to Durak and Play again."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from discord import app_commands
from discord.ext import commands

from bot.delivery.transport import membership, permissions, places, threads
from bot.delivery.transport.request_queue import Urgency
from bot.runtime.refusals import Refusal, Refused
from bot.storage import ServerSettings, StoredGame
from bot.tables import Pace, Person, Phase, Setup, Table, Venue
from bot.tables.gathering import lobby, seating
from bot.ui import options
from bot.ui.components import plain_message
from bot.ui.ids import IdFields
from bot.ui.screens.tables import house_rules
from bot.ui.screens.tables import invitations as screens
from bot.ui.translator import Translator
from cogs.base import Cog, Services, channel_of, command, guild_of, person_of, public_language, tap
from cogs.tables.invitations import Guest, InvitationsCog, guests_of


class OpeningCog(Cog):
    """Opens a lobby, and invites the guests that the command names."""

    def __init__(self, services: Services, invitations: InvitationsCog) -> None:
        super().__init__(services)
        self._invitations = invitations
        # Challenges' questions and new rematches, by id, so that a double tap opens one table and invites once.
        self._answered = TTLCache[int, None](math.inf, 60, self.clock.now)
        self._starting = WeakValueDictionary[tuple[int, int], asyncio.Lock]()  # so that a double tap deals one game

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
        pace: Literal["quick", "normal", "relaxed", "slow"] | None = None,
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
        if pace:
            setup = options.PACE.set(setup, pace)
            lobby.require_possible(places.place_of(interaction), setup)  # before another table makes way
        if deck:
            setup = options.DECK.set(setup, str(deck))
        guests = guests_of(interaction, [each.id for each in (invite, invite_2, invite_3) if each])
        if places.in_bot_dm(interaction):
            if guests:
                raise Refused(Refusal.NO_GUESTS_HERE)
            table = await self._deal_at_once(interaction, replace(setup, invited_only=False))
            if (rules or pace or deck) and (table.setup.house, table.setup.pace) != (setup.house, setup.pace):
                await self.say(interaction, "place-game-going")
            return
        table = await self._open(interaction, partial(self._place, interaction, server, setup), setup, None)
        await self._invite(interaction, table, guests)
        if default.house.rules.teams and not setup.house.rules.teams:
            said = house_rules.also_changed(self.words(interaction), [options.TEAMS], setup)
            await self.reply(interaction, plain_message(said or ""))
        if not pace and Setup.from_json(server.setup).pace is not default.pace:
            await self.say(interaction, "place-not-slow")

    @tap("start")
    async def start_by_tap(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Take someone from the greeting or a morning post to their table, the channel's, or a new lobby."""
        table = await self.sender.defer_if_slow(interaction, self._table_to_play_at(interaction))
        if interaction.user.id in table.staying:
            await self._invitations.answer_arrival(interaction, await self.mark_present(interaction, table.id))
        else:
            await self._invitations.sit_or_queue(interaction, table.id, queue_at_a_game=True)

    async def _table_to_play_at(self, interaction: discord.Interaction) -> Table:
        guild, channel, user = guild_of(interaction), channel_of(interaction), interaction.user.id
        async with self._starting.setdefault((guild, user), asyncio.Lock()):
            own = self.tables.table_of(guild, channel, user)
            if own and (own.phase is Phase.LOBBY or own.setup.pace is not Pace.SLOW):
                return own
            server = await self.store.servers.settings(guild)
            setup = _default(interaction, server, invited_only=False)
            place = partial(self._place, interaction, server, setup)
            try:
                return await self.tables.open(guild, place, person_of(interaction), setup, None)
            except Refused as refused:
                taken = refused.code in (Refusal.CHANNEL_BUSY, Refusal.ALREADY_PLAYING)
                if taken and (table := self.tables.channel_table(guild, channel)):
                    return table
                raise

    @tap("again")
    async def again(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open or join a game's rematch. In a direct message, the id also says where the game was played."""
        last, user = await self.finished_game(interaction, fields.number(), Refusal.UNKNOWN_BUTTON), interaction.user.id
        server, setup = await self.store.servers.settings(last.guild), Setup.from_json(last.setup)
        here = places.place_of(interaction)
        if last.guild == here.guild:
            setup = _at_a_possible_pace(interaction, setup)
            if places.in_bot_dm(interaction):
                await self._deal_at_once(interaction, setup, last)
                return
        elif not self.sender.client.get_guild(last.guild):
            raise Refused(Refusal.AGAIN_THERE)
        for ended in self.tables.in_server(last.guild):
            if ended.game_id == last.id and ended.solo:  # its message must be written before the next game takes it
                await self.sender.defer_if_slow(interaction, self.messages.of_table(ended).public.finished())
        before = next((each for each in self.tables.in_server(last.guild) if each.rematch_of == last.id), None)
        if last.guild == here.guild:
            table = await self._open(interaction, partial(self._place, interaction, server, setup), setup, last)
        else:
            venue = Venue(last.guild, fields.number(), fields.number() or None)
            try:
                table = await self._open(interaction, partial(self._old_place, venue, server), setup, last)
            except Refused as refused:
                if refused.code in (Refusal.CHANNEL_BUSY, Refusal.ALREADY_PLAYING, Refusal.NIGHT_RUNNING):
                    raise Refused(Refusal.PLACE_BUSY, channel=f"<#{venue.channel}>") from None
                raise
        if before:
            await self._invitations.note_accepted(before, user)
        elif table.host == user and table.id not in self._answered:
            self._answered[table.id] = None
            if said := await self._invitations.invite_again(interaction, table):
                await self.reply(interaction, plain_message(said))

    @tap("solo-now")
    async def play_now(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Deal a game against the computer at once. Someone who has a game or company here gets that hand instead."""
        server = await self.store.servers.settings(guild_of(interaction))
        setup = options.TEAMS.set(_default(interaction, server, invited_only=False), "off")
        await self._deal_at_once(interaction, _not_slow(setup))

    async def _deal_at_once(
        self, interaction: discord.Interaction, setup: Setup, last: StoredGame | None = None
    ) -> Table:
        table = await self.sender.defer_if_slow(interaction, self._solo_table(interaction, setup, last))
        await self._invitations.answer_arrival(interaction, table)
        return table

    async def _solo_table(self, interaction: discord.Interaction, setup: Setup, last: StoredGame | None) -> Table:
        guild, user = guild_of(interaction), interaction.user.id
        async with self._starting.setdefault((guild, user), asyncio.Lock()):
            if (table := self.tables.table_of(guild, channel_of(interaction), user)) is None:
                place = partial(self._place, interaction, await self.store.servers.settings(guild), setup)
                table = await self.tables.open(guild, place, person_of(interaction), setup, last, or_hand_only=True)
            table = await self.mark_present(interaction, table.id)
            if seating.is_alone(table, user):
                table = await self.tables.apply(table.id, lobby.play_the_computer, user)
            return table

    @tap("challenge")
    async def choose_when(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open the table of a challenge, now or at the slow pace. The challenger's hand replaces the question."""
        user, slow = fields.number(), bool(fields.read(screens.WHEN.index))
        assert interaction.message
        if (question := interaction.message.id) in self._answered:
            await self.sender.acknowledge(interaction)
            return
        self._answered[question] = None
        try:
            opening = self._open_for_two(interaction, user, slow=slow)
            table, guest = await self.sender.defer_if_slow(interaction, opening, in_place=True)
        except Exception:
            self._answered.pop(question, None)
            raise
        await self._invitations.answer_arrival(interaction, table, in_place=True)
        await self._invite(interaction, table, [guest])

    async def _challenge(self, interaction: discord.Interaction, member: discord.User) -> None:
        """Invite the member to the caller's lobby or, if they have none here, ask when the two of them will play."""
        (guest,), channel = guests_of(interaction, [member.id]), channel_of(interaction)
        await self._invitations.require_reachable(interaction, guest)
        own = self.tables.table_of(guild_of(interaction), channel, interaction.user.id)
        # A slow lobby can wait in its thread for days, while its host challenges others.
        if own and own.phase is Phase.LOBBY and (own.venue.channel == channel or own.setup.pace is not Pace.SLOW):
            await self.mark_present(interaction, own.id)
            said, _ = await self._invitations.invite(interaction, own.id, [guest])
            await self.reply(interaction, plain_message(said))
            return
        permissions.require_channel(interaction, (await self.store.servers.settings(guild_of(interaction))).channels)
        await self.reply(interaction, screens.challenge(self.words(interaction), member.id, guest.person.name))

    async def _open_for_two(self, interaction: discord.Interaction, user: int, *, slow: bool) -> tuple[Table, Guest]:
        guild = guild_of(interaction)
        if (member := await membership.fetch(self.sender, guild, user, Urgency.FIRST)) is None:
            raise Refused(Refusal.NOT_INVITABLE, name=f"<@{user}>")
        guest = Guest(Person(user, member.display_name, username=member.name), can_come=not member.bot)
        await self._invitations.require_reachable(interaction, guest)
        server = await self.store.servers.settings(guild)
        setup = options.TEAMS.set(_default(interaction, server, invited_only=True), "off")
        if slow or setup.pace is Pace.SLOW:
            setup = replace(setup, pace=Pace.SLOW if slow else setup.usual_pace)
        place = partial(self._place, interaction, server, setup)
        return await self.tables.open(guild, place, person_of(interaction), setup, None), guest

    async def _open(
        self,
        interaction: discord.Interaction,
        place: Callable[[], Awaitable[Venue]],
        setup: Setup,
        last: StoredGame | None,
    ) -> Table:
        opening = self.tables.open(guild_of(interaction), place, person_of(interaction), setup, last)
        table = await self.sender.defer_if_slow(interaction, opening)
        await self._invitations.answer_arrival(interaction, table)
        return table

    async def _invite(self, interaction: discord.Interaction, table: Table, guests: Sequence[Guest]) -> None:
        said, all_pinged = await self._invitations.invite(interaction, table.id, guests)
        if not all_pinged:
            await self.reply(interaction, plain_message(said))

    async def _old_place(self, venue: Venue, server: ServerSettings) -> Venue:
        await threads.require_usable(self.sender, venue.guild, venue.channel, server.channels)
        self.nights.require_free(venue.channel)
        return venue

    async def _place(self, interaction: discord.Interaction, server: ServerSettings, setup: Setup) -> Venue:
        if not (here := places.place_of(interaction)).has_bot:
            return here
        guild, channel, words = here.guild, here.channel, self.words(interaction)
        permissions.require_channel(interaction, server.channels)
        if (server.threads or setup.pace is Pace.SLOW) and threads.possible(interaction):
            return Venue(guild, await threads.open_for(self.sender, interaction, setup.language), channel)
        permissions.require(interaction, permissions.to_post(interaction), words)
        self.nights.require_free(channel)
        return Venue(guild, channel)


def _default(interaction: discord.Interaction, server: ServerSettings, *, invited_only: bool) -> Setup:
    language = public_language(interaction, server)
    setup = replace(Setup.from_json(server.setup), language=language, invited_only=invited_only)
    return _at_a_possible_pace(interaction, setup)


def _at_a_possible_pace(interaction: discord.Interaction, setup: Setup) -> Setup:
    """Speed up a slow setup that was stored while this server still had the bot."""
    return setup if places.place_of(interaction).has_bot else _not_slow(setup)


def _not_slow(setup: Setup) -> Setup:
    return replace(setup, pace=setup.usual_pace) if setup.pace is Pace.SLOW else setup
