"""Opening a night: `/durak night` and Next night."""

import asyncio
from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.nights import Plan, saving
from bot.nights.night import MOST_ROUNDS, USUAL_ROUNDS
from bot.storage import ServerSettings, zone_of
from bot.tables import Place, Refusal, Refused, Setup
from bot.ui import options, permissions, starts
from bot.ui.ids import Fields
from bot.ui.screens.night_hand import NEWS
from cogs.base import channel_of, command, guild_of, person_of, public_language, tap
from cogs.night_base import NightCog

_SUGGESTIONS = 25


class NightOpening(NightCog):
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

    async def _open(self, interaction: discord.Interaction, server: ServerSettings, plan: Plan, chosen: bool) -> None:
        await self.hall.require_unbarred(guild_of(interaction), interaction.user.id)
        permissions.require_channel(interaction, server.channels)
        permissions.require(interaction, permissions.to_post(interaction), self.look(interaction).words)
        place = Place(guild_of(interaction), channel_of(interaction))
        night = await self.programme.open(place, person_of(interaction), plan, insists=chosen)
        await self.show_hand(interaction, self.night_stage(interaction, night.id), NEWS)
