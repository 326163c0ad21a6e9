"""`/durak-admin check`."""

from contextlib import suppress

import discord

from bot.delivery.transport.errors import FAULTS
from bot.delivery.transport.payload import Payload
from cogs.base import Cog, command
from cogs.servers.base import GROUP, AdminCommands, managed
from cogs.servers.check_steps import CheckRun

_PATIENCE = 20  # seconds, after which the admin is shown what has been found so far


class CheckCommand(AdminCommands):
    """Runs one check at a time in a server, and shows its report."""

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.guild and (listener := self._checks.get(message.guild.id)):
            listener(message)

    @command(group=GROUP)
    async def check(self, interaction: discord.Interaction) -> None:
        guild = managed(interaction)
        if guild.id in self._checks:
            await self.say(interaction, "check-running")
            return
        check = CheckRun(self.sender, self.store, self._fool_role, interaction)
        self._checks[guild.id] = check.heard
        try:
            await self.sender.think(interaction)
            await self._run_check(interaction, check)
        finally:
            del self._checks[guild.id]
        try:
            await self.sender.update(interaction, check.report)
        except FAULTS:
            payload = Payload(check.report())
            await self.sender.request(lambda: interaction.followup.send(**payload.to_send(), ephemeral=True))

    async def _run_check(self, interaction: discord.Interaction, check: CheckRun) -> None:
        """Run the check. If it is slow, show what it has found so far."""
        progress = None

        async def show() -> None:
            with suppress(*FAULTS):
                await self.sender.update(interaction, check.report)

        async def show_later() -> None:
            nonlocal progress
            await self.sender.clock.sleep(_PATIENCE)
            progress = self.services.tasks.start(show())

        waiting = self.services.tasks.start(show_later())
        try:
            await check.run()
        finally:
            waiting.cancel()
        if progress:
            await progress  # so that it cannot arrive after the final report
