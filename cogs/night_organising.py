"""What a night's organiser, or a moderator, may do."""

import discord

from bot.nights import attendance
from bot.ui.delivery.night_stage import NightStage
from bot.ui.ids import Fields
from bot.ui.screens import organising
from bot.ui.screens.night_lines import NightLines
from cogs.base import person_of, tap
from cogs.night_base import NightCog


class NightOrganising(NightCog):
    @tap("night-organise", "night-ask-end")
    async def organise(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, fields.number())
        await (self._panel if fields.verb == "night-organise" else self.ask_to_end)(interaction, stage)

    @tap("night-remove")
    async def remove(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage, unwanted, words = (
            self.night_stage(interaction, fields.number()),
            fields.picked(int),
            self.look(interaction).words,
        )
        before = NightLines(words, stage.sight)
        night = await self.programme.apply(before.night.id, attendance.remove, *_authority(interaction), unwanted)
        if unwanted in night.removed and unwanted in before.labels:
            await self._panel(interaction, stage, words("night-organise.removed", name=before.name(unwanted)), unwanted)
        else:
            await self._panel(interaction, stage)

    @tap("night-readmit")
    async def readmit(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage, user = self.night_stage(interaction, night_id := fields.number()), fields.number()
        await self.programme.apply(night_id, attendance.readmit, *_authority(interaction), user)
        said = self.look(interaction).words("night-organise.readmitted", member=f"<@{user}>")
        await self._panel(interaction, stage, said)

    @tap("night-ask-cut")
    async def ask_to_cut_short(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, fields.number())
        attendance.require_organiser(stage.sight.night, *_authority(interaction))
        await self.courier.update(interaction, lambda: organising.last_round(self.look(interaction).words, stage.sight))

    @tap("night-cut")
    async def cut_short(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, night_id := fields.number())
        await self.programme.apply(night_id, attendance.cut_short, *_authority(interaction))
        await self._panel(interaction, stage, self.look(interaction).words("night-organise.was-cut"))

    @tap("night-end")
    async def end(self, interaction: discord.Interaction, fields: Fields) -> None:
        self.night_stage(interaction, night_id := fields.number())
        await self.programme.apply(night_id, attendance.end, *_authority(interaction))
        await self.courier.update(interaction, lambda: organising.said(self.look(interaction).words("night-end.done")))

    async def ask_to_end(self, interaction: discord.Interaction, stage: NightStage) -> None:
        attendance.require_organiser(stage.sight.night, *_authority(interaction))
        await self.courier.update(interaction, lambda: organising.question(self.look(interaction).words, stage.sight))

    async def _panel(
        self, interaction: discord.Interaction, stage: NightStage, done: str | None = None, removed: int | None = None
    ) -> None:
        words, user = self.look(interaction).words, interaction.user.id
        if done is None:
            attendance.require_organiser(stage.sight.night, *_authority(interaction))
            await self.programme.apply(stage.sight.night.id, attendance.greet, person_of(interaction))
        await self.courier.update(
            interaction, lambda: organising.screen(words, stage.sight.seen_by(user), done, removed)
        )


def _authority(interaction: discord.Interaction) -> tuple[int, bool]:
    """Who asks, and whether they are a moderator."""
    return interaction.user.id, interaction.permissions.manage_messages
