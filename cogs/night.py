"""A night: opening one, its buttons, and what the tables' commands do in its channel."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot import nights
from bot.nights import NightClosing, Plan, attendance, rounds, saving
from bot.nights.night import MOST_ROUNDS, USUAL_ROUNDS
from bot.storage import ServerSettings, StorageError, zone_of
from bot.tables import Phase, Place, Refusal, Refused, Setup, presence
from bot.ui import options, permissions, starts
from bot.ui.delivery.night_hands import NightHand
from bot.ui.delivery.night_stage import NightStage
from bot.ui.ids import Fields
from bot.ui.screens import organising
from bot.ui.screens.hand import Extras
from bot.ui.screens.night_hand import NEWS, STANDINGS
from bot.ui.screens.night_lines import NightLines
from cogs.base import Cog, Services, channel_of, command, guild_of, person_of, public_language, tap

_SUGGESTIONS = 25
_OF_A_HAND = ("hand", "play", "several", "why", "take", "pass", "page", "hint")  # verbs that start with a table's id


class Night(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        assert services.nights
        self.stages, self.programme = services.nights, services.nights.programme
        services.gate.divert = self._diverted

    @command()
    async def night(
        self,
        interaction: discord.Interaction,
        rules: Literal["classic", "transfer", "night-one"] | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        start: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        server = await self.store.servers.settings(guild_of(interaction))
        setup = replace(Setup.from_json(server.setup), language=public_language(interaction, server))
        at = None
        if start is not None:
            zone, words = zone_of(server.time_zone), self.look(interaction).words
            if (at := await asyncio.to_thread(starts.named, start, self.hall.clock.now(), zone, words)) is None:
                raise Refused(Refusal.NO_SUCH_START, zone=f"`{server.time_zone}`")
        plan = Plan(options.PRESET.set(setup, rules) if rules else setup, rounds or USUAL_ROUNDS, at)
        await self._open(interaction, server, plan, chosen=bool(rules or rounds))

    @night.autocomplete("start")
    async def suggest_starts(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if interaction.guild_id is None:
            return []
        zone, words = (
            zone_of((await self.store.servers.settings(interaction.guild_id)).time_zone),
            self.look(interaction).words,
        )
        found = await asyncio.to_thread(starts.matching, typed, self.hall.clock.now(), zone, words)
        return [
            app_commands.Choice(name=starts.label(start, words), value=f"{start:%Y-%m-%d %H:%M}")
            for start in found[:_SUGGESTIONS]
        ]

    @tap("encore")
    async def encore(self, interaction: discord.Interaction, fields: Fields) -> None:
        last = await self.store.nights.load(fields.number())
        if last is None or last.guild != interaction.guild_id:
            raise Refused(Refusal.NIGHT_OVER)
        server, plan = await self.store.servers.settings(last.guild), saving.plan_of(last)
        if plan.starts is not None:
            plan = plan._replace(
                starts=starts.weeks_after(plan.starts, self.hall.clock.now(), zone_of(server.time_zone))
            )
        await self._open(interaction, server, plan, chosen=False)

    @tap("signup")
    async def sign_up(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self.hall.require_unbarred(guild_of(interaction), interaction.user.id)
        async with self._answering(interaction, self._stage(interaction, night_id := fields.number())):
            await self.programme.sign_up(night_id, person_of(interaction))

    @tap("begin")
    async def begin(self, interaction: discord.Interaction, fields: Fields) -> None:
        async with self._answering(interaction, self._stage(interaction, night_id := fields.number())):
            await self.programme.apply(night_id, attendance.begin, interaction.user.id)

    @tap("hand:night")
    async def my_cards(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._show(interaction, self._stage(interaction, fields.number()), NEWS)

    @tap("ready:night")
    async def ready(self, interaction: discord.Interaction, fields: Fields) -> None:
        async with self._answering(interaction, self._stage(interaction, night_id := fields.number())):
            await self.programme.apply(night_id, attendance.ready, interaction.user.id, fields.number())

    @tap("night-watch")
    async def watch(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self._stage(interaction, fields.number())
        await self._show(interaction, stage, next((s.id for s in stage.sight.night.tables if not s.done), STANDINGS))

    @tap("night-show")
    async def show(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self._stage(interaction, fields.number())
        await self._show(interaction, stage, fields.number() if fields else fields.picked(int))

    @tap("night-leave")
    async def leave(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._leave(interaction, self._stage(interaction, fields.number()))

    @tap("night-organise", "night-ask-end")
    async def organise(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self._stage(interaction, fields.number())
        await (self._panel if fields.verb == "night-organise" else self._ask_to_end)(interaction, stage)

    @tap("night-remove")
    async def remove(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage, unwanted, words = (
            self._stage(interaction, fields.number()),
            fields.picked(int),
            self.look(interaction).words,
        )
        before = NightLines(words, stage.sight)
        night = await self.programme.apply(before.night.id, attendance.remove, *_authority(interaction), unwanted)
        done = unwanted in night.removed and unwanted in before.labels
        await self._panel(
            interaction, stage, words("night-organise.removed", name=before.name(unwanted)) if done else None
        )

    @tap("night-cut")
    async def cut_short(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self._stage(interaction, night_id := fields.number())
        await self.programme.apply(night_id, attendance.cut_short, *_authority(interaction))
        await self._panel(interaction, stage, self.look(interaction).words("night-organise.was-cut"))

    @tap("night-end")
    async def end(self, interaction: discord.Interaction, fields: Fields) -> None:
        self._stage(interaction, night_id := fields.number())
        await self.programme.apply(night_id, attendance.end, *_authority(interaction))
        await self.courier.update(interaction, lambda: organising.said(self.look(interaction).words("night-end.done")))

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

    async def _abandon(self, lost: Iterable[nights.Night]) -> None:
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
            if (table := self.hall.get(int(table_id))) and table.phase is Phase.PLAYING:
                return None
            return partial(self._show, interaction, self._stage(interaction, here[0].id), NEWS)
        handlers: dict[str, Callable[[discord.Interaction, NightStage], Awaitable[None]]] = {
            "durak hand": partial(self._show, showing=NEWS),
            "durak table": self._repost,
            "durak leave": self._leave,
            "durak end": self._ask_to_end,
        }
        handler = handlers.get(interaction.command.qualified_name)
        night = self._meant(interaction, here) if handler else None
        return partial(handler, interaction, self._stage(interaction, night.id)) if handler and night else None

    def _meant(self, interaction: discord.Interaction, here: list[nights.Night]) -> nights.Night | None:
        """A night that the caller is playing comes before an ordinary table, and any other comes after it."""
        user, table = interaction.user.id, self.table_here(interaction)
        if here[0].running and here[0].includes(user):
            return here[0]
        own = next((night for night in here if night.includes(user)), None)
        if table and table.night is None and (table.seat_of(user) is not None or own is None):
            return None
        return own or here[0]

    def _stage(self, interaction: discord.Interaction, night_id: int) -> NightStage:
        stage = self.stages.stage(night_id)
        if stage.sight.night.place.guild != interaction.guild_id:
            raise Refused(Refusal.NIGHT_OVER)
        stage.public.visited(interaction)
        return stage

    async def _open(self, interaction: discord.Interaction, server: ServerSettings, plan: Plan, chosen: bool) -> None:
        await self.hall.require_unbarred(guild_of(interaction), interaction.user.id)
        permissions.require_channel(interaction, server.channels)
        permissions.require(interaction, permissions.to_post(interaction), self.look(interaction).words)
        place = Place(guild_of(interaction), channel_of(interaction))
        night = await self.programme.open(place, person_of(interaction), plan, insists=chosen)
        await self._show(interaction, self._stage(interaction, night.id), NEWS)

    async def _show(self, interaction: discord.Interaction, stage: NightStage, showing: int) -> None:
        async with self._answering(interaction, stage) as hand:
            hand.showing = showing

    @asynccontextmanager
    async def _answering(self, interaction: discord.Interaction, stage: NightStage) -> AsyncIterator[NightHand]:
        """Any tap shows that a person is there, and is answered with their hand."""
        person = person_of(interaction)
        with (hand := stage.hand(person.id)).tapped():
            hand.extras = Extras()
            await self.programme.apply(stage.sight.night.id, attendance.greet, person)
            if hand.table:
                await self.hall.apply(hand.table.id, presence.greet, person)
            yield hand
            # My cards always opens a new hand, and the result that Next night is on belongs to the last one.
            anew = (interaction.custom_id or "").startswith(("durak:hand:", "durak:encore:"))
            await hand.answer(interaction, in_place=not anew)

    async def _leave(self, interaction: discord.Interaction, stage: NightStage) -> None:
        night = await self.programme.apply(stage.sight.night.id, attendance.leave, interaction.user.id)
        await self.say(interaction, "night-left.played" if night.entrant(interaction.user.id) else "night-left")

    async def _repost(self, interaction: discord.Interaction, stage: NightStage) -> None:
        permissions.require(interaction, permissions.to_post(interaction), self.look(interaction).words)
        try:
            await self.say(interaction, "night-reposted")
        finally:
            stage.public.repost()

    async def _panel(self, interaction: discord.Interaction, stage: NightStage, done: str | None = None) -> None:
        words, user = self.look(interaction).words, interaction.user.id
        if done is None:
            attendance.require_organiser(stage.sight.night, *_authority(interaction))
            await self.programme.apply(stage.sight.night.id, attendance.greet, person_of(interaction))
        await self.courier.update(interaction, lambda: organising.screen(words, stage.sight.seen_by(user), done))

    async def _ask_to_end(self, interaction: discord.Interaction, stage: NightStage) -> None:
        attendance.require_organiser(stage.sight.night, *_authority(interaction))
        await self.courier.update(interaction, lambda: organising.question(self.look(interaction).words, stage.sight))


def _authority(interaction: discord.Interaction) -> tuple[int, bool]:
    """Who asks, and whether they are a moderator."""
    return interaction.user.id, interaction.permissions.manage_messages
