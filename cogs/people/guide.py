"""`/durak rules`: the lesson, and the rules to look up."""

import discord

from bot.delivery.tables.guides import OpenGuides
from bot.engine import MIN_SEATS
from bot.practice.lesson import LEARNER, STEPS
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Phase, Setup, Table, table_view_of
from bot.ui.ids import IdFields
from bot.ui.screens.people import guide
from bot.ui.screens.practice import lesson, position
from bot.ui.screens.practice.position import PositionTap
from cogs.base import Cog, Services, command, guild_of, person_of, tap


class GuideCog(Cog):
    """Plays the lesson, and shows the rules of the table here, or else the server's."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._guides = OpenGuides(self.sender, services.tasks)
        self.tables.subscribe(self._guides.table_changed)

    @command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._begin(interaction)

    @tap("learn")
    async def learn(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._begin(interaction)

    @tap(*(f"{verb}:{lesson.ROUTE}" for verb in position.VERBS))
    async def step(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if (number := fields.number()) >= len(STEPS):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        tapped, learner = PositionTap.read(fields, LEARNER), await self._learner(interaction)
        await self.sender.update(interaction, lambda: lesson.screen(self.display(interaction), learner, number, tapped))

    @tap("guide")
    async def how_to_play(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Show the rules of the table that the button names, or else of the one here, or else of the server."""
        table = self.tables.get(fields.number()) if fields else self.table_here(interaction)
        await self._show_page(interaction, table, guide.BASICS, in_place=False)

    @tap("guide-page")
    async def turn_page(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if (page := fields.read(str)) not in (guide.BASICS, guide.HOUSE):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        await self._show_page(interaction, self.tables.get(fields.number()), page, in_place=True)

    async def _show_page(
        self, interaction: discord.Interaction, table: Table | None, page: str, *, in_place: bool
    ) -> None:
        if table and table.venue.guild == guild_of(interaction):
            setup, seats, table_id = table.setup, len(table.seats), table.id
            await self.mark_present(interaction, table.id)
        else:
            server = await self.store.servers.settings(guild_of(interaction))
            table, setup, seats, table_id = None, Setup.from_json(server.setup), MIN_SEATS, 0
        answer = self.sender.update if in_place else self.sender.reply
        await answer(interaction, lambda: guide.screen(self.display(interaction), setup, seats, page, table_id))
        if table and (newest := self.tables.get(table.id)):
            self._guides.shown(table, page, interaction, newest)

    async def _begin(self, interaction: discord.Interaction) -> None:
        learner = await self._learner(interaction)
        # Without this wait, their face would change at the first tap.
        await self.sender.faces.dressed(
            self.display(interaction), guild_of(interaction), [interaction.user.id], seated=True
        )
        await self.sender.reply(interaction, lambda: lesson.screen(self.display(interaction), learner, 0))

    async def _learner(self, interaction: discord.Interaction) -> lesson.Learner:
        """Describe who is learning. A lobby notes that they are still there, so that it waits for them."""
        table, person = self.table_here(interaction), person_of(interaction)
        if table is None or person.id not in table.staying:
            return lesson.Learner(person)
        if table.phase is Phase.LOBBY:
            table = await self.mark_present(interaction, table.id)
        return lesson.Learner(person, table_view_of(table, person.id))
