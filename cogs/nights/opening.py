"""Opening a night: `/durak night` and Next night."""

import asyncio
import re
from dataclasses import replace
from typing import Literal, get_args

import discord
from discord import app_commands

from bot.delivery.transport import permissions, places
from bot.nights import Plan
from bot.nights.night import MOST_ROUNDS, USUAL_ROUNDS
from bot.nights.service import saving
from bot.runtime.refusals import Refusal, Refused
from bot.storage import ServerSettings
from bot.tables import Setup, Venue
from bot.ui import options
from bot.ui.ids import IdFields
from bot.ui.input import start_times
from cogs.base import channel_of, command, guild_of, person_of, public_language, tap
from cogs.nights.base import NightCog

Preset = Literal["classic", "transfer", "night-one"]
_SUGGESTIONS = 25


class NightOpeningCog(NightCog):
    """Opens a sign-up, or signs the caller up for the night that they mean."""

    @command()
    async def night(
        self,
        interaction: discord.Interaction,
        rules: Preset | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        start: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        places.require_bot(interaction)
        if start is None:
            await self._plan(interaction, rules, rounds, None)
            return
        here, now = self.nights.in_channel(channel_of(interaction)), self.clock.now()
        begun = [night.plan.starts for night in here if night.plan.starts and night.plan.starts <= now]
        if at := await self.read_start(interaction, start, ("night-open", rules or "", rounds or 0), begun):
            await self._plan(interaction, rules, rounds, at)

    @night.autocomplete("start")
    async def suggest_starts(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if not places.place_of(interaction).has_bot:
            return []
        zone, words = await self.zone(interaction), self.words(interaction)
        typed = re.sub(r"(?<=\d):\d?$", lambda minutes: minutes[0].ljust(3, "0"), typed)  # half typed
        found = await asyncio.to_thread(start_times.read, typed, self.clock.now(), zone, words)
        return [
            app_commands.Choice(name=start_times.label(start, zone, words), value=start_times.value(start, zone))
            for start in found.starts[:_SUGGESTIONS]
        ]

    @tap("night-open")
    async def open_at(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open a night at the offered start that was tapped. The id holds the command's other options."""
        rules, rounds = fields.read(str), fields.number()
        if rules not in ("", *get_args(Preset)) or rounds > MOST_ROUNDS:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        await self._plan(interaction, rules, rounds, fields.number())

    @tap("encore")
    async def encore(self, interaction: discord.Interaction, fields: IdFields) -> None:
        last = await self.store.nights.load(fields.number())
        if last is None or last.guild != places.place_of(interaction).guild:
            raise Refused(Refusal.NIGHT_OVER)
        server, plan = await self.store.servers.settings(last.guild), saving.plan_of(last)
        if plan.starts is not None:
            zone = await self.zone(interaction)
            plan = plan._replace(starts=start_times.weeks_after(plan.starts, self.clock.now(), zone))
        await self._open(interaction, server, plan, chosen=False)

    async def _plan(
        self, interaction: discord.Interaction, rules: str | None, rounds: int | None, at: float | None
    ) -> None:
        server = await self.store.servers.settings(guild_of(interaction))
        setup = replace(Setup.from_json(server.setup), language=public_language(interaction, server))
        plan = Plan(options.PRESET.set(setup, rules) if rules else setup, rounds or USUAL_ROUNDS, at)
        await self._open(interaction, server, plan, chosen=bool(rules or rounds))

    async def _open(self, interaction: discord.Interaction, server: ServerSettings, plan: Plan, chosen: bool) -> None:
        places.require_bot(interaction)
        await self.tables.require_unbarred(guild_of(interaction), interaction.user.id)
        permissions.require_channel(interaction, server.channels)
        permissions.require(interaction, permissions.to_post(interaction), self.words(interaction))
        venue = Venue(guild_of(interaction), channel_of(interaction))
        night = await self.nights.open(venue, person_of(interaction), plan, insists=chosen)
        await self.show_hand(interaction, self.night_for(interaction, night.id))
