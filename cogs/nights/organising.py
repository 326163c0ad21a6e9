"""What a night's organiser, or a moderator, may do."""

from contextlib import suppress

import discord

from bot.nights import Night, attendance, night_view_of
from bot.runtime.refusals import Refused
from bot.ui.components import countdown
from bot.ui.ids import IdFields
from bot.ui.screens.nights import organising
from bot.ui.screens.nights.lines import NightLines
from cogs.base import channel_of, person_of, tap
from cogs.forms import show_form
from cogs.nights.base import NightCog


class NightOrganisingCog(NightCog):
    """The Organise panel: removing someone, moving the start, and shortening or ending the night."""

    @tap("night-organise", "night-ask-end")
    async def organise(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night = self.night_for(interaction, fields.number())
        await (self._panel if fields.verb == "night-organise" else self._ask_to_end)(interaction, night)

    @tap("night-remove")
    async def remove(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night, unwanted = self.night_for(interaction, fields.number()), fields.picked(int)
        words = self.words(interaction)
        before = NightLines(words, night_view_of(night))
        night = await self.nights.apply(night.id, attendance.remove, *_authority(interaction), unwanted)
        if unwanted in night.removed and unwanted in before.labels:
            await self._panel(interaction, night, words("night-organise.removed", name=before.name(unwanted)), unwanted)
        else:
            await self._panel(interaction, night)

    @tap("night-readmit")
    async def readmit(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night, user = self.night_for(interaction, fields.number()), fields.number()
        night = await self.nights.apply(night.id, attendance.readmit, *_authority(interaction), user)
        await self._panel(interaction, night, self.words(interaction)("night-organise.readmitted", member=f"<@{user}>"))

    @tap("night-ask-start", "night-start-typed")
    async def ask_for_start(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Show the form for a new start, or read what was typed into it."""
        night = self.night_for(interaction, fields.number())
        attendance.require_movable(night, *_authority(interaction))
        if fields.verb == "night-ask-start":
            await show_form(interaction, organising.start_form(self.words(interaction), night), "start")
        elif at := await self.read_start(interaction, fields.picked(str), ("night-move", night.id)):
            await self._move(interaction, night, at)

    @tap("night-move")
    async def move(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._move(interaction, self.night_for(interaction, fields.number()), fields.number())

    @tap("night-ask-cut")
    async def ask_to_cut_short(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night = self.night_for(interaction, fields.number())
        attendance.require_organiser(night, *_authority(interaction))
        await self.show(interaction, organising.last_round(self.words(interaction), night_view_of(night)))

    @tap("night-cut")
    async def cut_short(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night = self.night_for(interaction, fields.number())
        night = await self.nights.apply(night.id, attendance.cut_short, *_authority(interaction))
        await self._panel(interaction, night, self.words(interaction)("night-organise.was-cut"))

    @tap("night-end")
    async def end(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night = self.night_for(interaction, fields.number())
        await self.nights.apply(night.id, attendance.end, *_authority(interaction))
        await self.show(interaction, organising.said(self.words(interaction)("night-end.done")))

    async def choose_what_to_end(self, interaction: discord.Interaction, likeliest: Night) -> None:
        """Answer `/durak end`, which does not say which of the channel's nights is meant."""
        theirs = []
        for night in self.nights.in_channel(channel_of(interaction)):
            with suppress(Refused):
                attendance.require_organiser(night, *_authority(interaction))
                theirs.append(night)
        if len(theirs) < 2:
            await self._ask_to_end(interaction, theirs[0] if theirs else likeliest)
        else:
            words, zone = self.words(interaction), await self.zone(interaction)
            await self.show(interaction, organising.which(words, "night-which", "night-ask-end", theirs, zone))

    async def _ask_to_end(self, interaction: discord.Interaction, night: Night) -> None:
        attendance.require_organiser(night, *_authority(interaction))
        await self.show(interaction, organising.question(self.words(interaction), night_view_of(night)))

    async def _move(self, interaction: discord.Interaction, night: Night, at: float) -> None:
        await self.nights.move(night.id, *_authority(interaction), at)
        await self.nights.apply(night.id, attendance.mark_present, person_of(interaction))
        done = self.words(interaction)("start-move.done", date=f"<t:{int(at)}:F>", when=countdown(at))
        await self.show(interaction, organising.said(done))

    async def _panel(
        self, interaction: discord.Interaction, night: Night, done: str | None = None, removed: int | None = None
    ) -> None:
        if done is None:
            attendance.require_organiser(night, *_authority(interaction))
            night = await self.nights.apply(night.id, attendance.mark_present, person_of(interaction))
        seen = night_view_of(night).seen_by(interaction.user.id)
        await self.show(interaction, organising.screen(self.words(interaction), seen, done, removed))


def _authority(interaction: discord.Interaction) -> tuple[int, bool]:
    """Return who is asking, and whether they are a moderator."""
    return interaction.user.id, interaction.permissions.manage_messages
