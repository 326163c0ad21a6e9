"""What a night's organiser, or a moderator, may do."""

from contextlib import suppress

import discord

from bot.delivery.nights.messages import NightMessages
from bot.delivery.transport.forms import show_form
from bot.nights import attendance, rescheduling
from bot.runtime.refusals import Refused
from bot.ui.components import countdown
from bot.ui.ids import Fields
from bot.ui.screens.nights import organising, start
from bot.ui.screens.nights.lines import NightLines
from cogs.base import channel_of, person_of, tap
from cogs.nights.base import NightCog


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
            self.display(interaction).words,
        )
        before = NightLines(words, stage.seen)
        night = await self.programme.apply(before.night.id, attendance.remove, *_authority(interaction), unwanted)
        if unwanted in night.removed and unwanted in before.labels:
            await self._panel(interaction, stage, words("night-organise.removed", name=before.name(unwanted)), unwanted)
        else:
            await self._panel(interaction, stage)

    @tap("night-readmit")
    async def readmit(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage, user = self.night_stage(interaction, night_id := fields.number()), fields.number()
        await self.programme.apply(night_id, attendance.readmit, *_authority(interaction), user)
        said = self.display(interaction).words("night-organise.readmitted", member=f"<@{user}>")
        await self._panel(interaction, stage, said)

    @tap("night-ask-start")
    async def ask_for_start(self, interaction: discord.Interaction, fields: Fields) -> None:
        night = self.night_stage(interaction, fields.number()).seen.night
        rescheduling.require_movable(night, *_authority(interaction))
        await show_form(interaction, start.form(self.display(interaction).words, night))

    @tap("night-start-typed")
    async def read_new_start(self, interaction: discord.Interaction, fields: Fields) -> None:
        night = self.night_stage(interaction, fields.number()).seen.night
        rescheduling.require_movable(night, *_authority(interaction))
        if at := await self.one_start(interaction, fields.picked(str), ("night-move", night.id)):
            await self._move(interaction, night.id, at)

    @tap("night-move")
    async def move(self, interaction: discord.Interaction, fields: Fields) -> None:
        self.night_stage(interaction, night_id := fields.number())
        await self._move(interaction, night_id, fields.number())

    @tap("night-ask-cut")
    async def ask_to_cut_short(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, fields.number())
        attendance.require_organiser(stage.seen.night, *_authority(interaction))
        await self.sender.update(
            interaction, lambda: organising.last_round(self.display(interaction).words, stage.seen)
        )

    @tap("night-cut")
    async def cut_short(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, night_id := fields.number())
        await self.programme.apply(night_id, attendance.cut_short, *_authority(interaction))
        await self._panel(interaction, stage, self.display(interaction).words("night-organise.was-cut"))

    @tap("night-end")
    async def end(self, interaction: discord.Interaction, fields: Fields) -> None:
        self.night_stage(interaction, night_id := fields.number())
        await self.programme.apply(night_id, attendance.end, *_authority(interaction))
        await self.sender.update(
            interaction, lambda: organising.said(self.display(interaction).words("night-end.done"))
        )

    async def ask_to_end(self, interaction: discord.Interaction, stage: NightMessages) -> None:
        attendance.require_organiser(stage.seen.night, *_authority(interaction))
        await self.sender.update(interaction, lambda: organising.question(self.display(interaction).words, stage.seen))

    async def choose_what_to_end(self, interaction: discord.Interaction, likeliest: NightMessages) -> None:
        """For `/durak end`, which does not say which of the channel's nights is meant."""
        theirs = []
        for night in self.programme.in_channel(channel_of(interaction)):
            with suppress(Refused):
                attendance.require_organiser(night, *_authority(interaction))
                theirs.append(night)
        if len(theirs) < 2:
            await self.ask_to_end(interaction, self.night_stage(interaction, theirs[0].id) if theirs else likeliest)
            return
        words, zone = self.display(interaction).words, await self.zone(interaction)
        question = organising.which(words, "night-which", "night-ask-end", theirs, zone)
        await self.sender.update(interaction, lambda: question)

    async def _move(self, interaction: discord.Interaction, night_id: int, at: float) -> None:
        await self.programme.move(night_id, *_authority(interaction), at)
        await self.programme.apply(night_id, attendance.greet, person_of(interaction))
        done = self.display(interaction).words("start-move.done", date=f"<t:{int(at)}:F>", when=countdown(at))
        await self.sender.update(interaction, lambda: organising.said(done))

    async def _panel(
        self,
        interaction: discord.Interaction,
        stage: NightMessages,
        done: str | None = None,
        removed: int | None = None,
    ) -> None:
        words, user = self.display(interaction).words, interaction.user.id
        if done is None:
            attendance.require_organiser(stage.seen.night, *_authority(interaction))
            await self.programme.apply(stage.seen.night.id, attendance.greet, person_of(interaction))
        await self.sender.update(interaction, lambda: organising.screen(words, stage.seen.seen_by(user), done, removed))


def _authority(interaction: discord.Interaction) -> tuple[int, bool]:
    """Who asks, and whether they are a moderator."""
    return interaction.user.id, interaction.permissions.manage_messages
