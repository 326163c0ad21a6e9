"""The lobby's buttons, and House rules."""

from dataclasses import replace
from functools import partial

import discord

from bot.ai import Level
from bot.delivery.transport import threads
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Pace, Table, ladder, table_view_of
from bot.tables.gathering import lobby
from bot.ui import options
from bot.ui.components import join_dots
from bot.ui.ids import IdFields
from bot.ui.screens.tables import house_rules
from cogs.base import Cog, Services, is_private, tap
from cogs.tables.invitations import InvitationsCog


class LobbyCog(Cog):
    """Seats people and computers, changes the rules and deals."""

    def __init__(self, services: Services, invitations: InvitationsCog) -> None:
        super().__init__(services)
        self._invitations = invitations

    @tap("join")
    async def join(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Take a seat. A call's Join has one more field, since it stays in the channel after the deal."""
        table_id = fields.number()
        if fields:
            await self._invitations.answer_call(interaction, table_id)
        else:
            await self._invitations.sit_or_queue(interaction, table_id, queue_at_a_game=False)

    @tap("deal", "solo")
    async def deal(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table, user = await self._with_progress(interaction, fields.number()), interaction.user.id
        with (hand := self.messages.of_table(table).hand_for(interaction)).tapped():
            await self.tables.apply(table.id, lobby.deal if fields.verb == "deal" else lobby.play_the_computer, user)
            await hand.answer(interaction, in_place=False)

    @tap("computer")
    async def add_computer(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = await self._with_progress(interaction, fields.number())
        await self.tables.apply(table.id, lobby.add_computer, interaction.user.id)
        await self.sender.acknowledge(interaction)

    @tap("level")
    async def set_level(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = await self._with_progress(interaction, fields.number())
        await self.tables.apply(table.id, lobby.choose_opponent, interaction.user.id, fields.picked(Level))
        await self.sender.acknowledge(interaction)

    @tap("side")
    async def take_side(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = await self.mark_present(interaction, fields.number())
        await self.tables.apply(table.id, lobby.take_side, interaction.user.id, fields.read(("0", "1").index))
        await self.sender.acknowledge(interaction)

    @tap("shuffle")
    async def shuffle_sides(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = await self.mark_present(interaction, fields.number())
        await self.tables.apply(table.id, lobby.shuffle_sides, interaction.user.id)
        await self.sender.acknowledge(interaction)

    @tap("seats")
    async def show_seats(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open the Players panel, always as a new message, since the button is on the hand too."""
        table, user = await self.mark_present(interaction, fields.number()), interaction.user.id
        lobby.require_lobby(table)
        table.require_seat(user)
        await self.sender.reply(interaction, partial(self._invitations.players, interaction, table))

    @tap("admit")
    async def set_admission(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = await self.mark_present(interaction, fields.number())
        change = partial(replace, invited_only=bool(fields.picked(options.ADMISSION.values.__getitem__)))
        table = await self.tables.apply(table.id, lobby.configure, interaction.user.id, change, None)
        await self.sender.update(interaction, partial(self._invitations.players, interaction, table))

    @tap("dismiss")
    async def close_panel(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if fields or not is_private(interaction):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        await self.sender.acknowledge(interaction)
        await self.sender.request(interaction.delete_original_response)

    @tap("rules")
    async def show_rules(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table, user = await self.mark_present(interaction, fields.number()), interaction.user.id
        page = fields.read(str) if fields else options.FIRST_PAGE
        if page not in options.pages():
            raise Refused(Refusal.UNKNOWN_BUTTON)
        seen = table_view_of(table, user).table
        await self.show(interaction, house_rules.for_lobby(self.display(interaction), seen, user, page, None, None))

    @tap("set")
    async def set_option(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table, user = await self.mark_present(interaction, fields.number()), interaction.user.id
        page, option = fields.read(options.find)
        value = fields.picked(str)
        slow = fields.picked(lambda value: option.set(table.setup, value)).pace is Pace.SLOW
        lobby.require_host(table, user)
        thread = None
        if slow and table.venue.parent is None and threads.possible(interaction):
            opening = threads.open_for(self.sender, interaction, table.setup.language)
            thread = await self.sender.defer_if_slow(interaction, opening, in_place=True)
        after = await self.tables.apply(table.id, lobby.configure, user, lambda setup: option.set(setup, value), thread)
        words = self.words(interaction)
        moved = words("hand-in-thread", thread=f"<#{thread}>") if thread else None
        also = house_rules.also_changed(words, options.side_effects(option, table.setup, after.setup), after.setup)
        seen, done = table_view_of(after, user).table, join_dots(moved, also) or None
        screen = house_rules.for_lobby(self.display(interaction), seen, user, page, done, option.name)
        await self.show(interaction, screen)
        if slow != (table.setup.pace is Pace.SLOW):
            await self._invitations.reword(after)

    @tap("remove")
    async def remove_seat(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = await self.mark_present(interaction, fields.number())
        table = await self.tables.apply(table.id, lobby.remove, interaction.user.id, fields.picked(int))
        await self.sender.update(interaction, partial(self._invitations.players, interaction, table))

    async def _with_progress(self, interaction: discord.Interaction, table_id: int) -> Table:
        """Mark the person present and, if they are the only one here, read again how far they have climbed."""
        table, user = await self.mark_present(interaction, table_id), interaction.user.id
        if table.people != [user]:
            return table
        progress = await self.store.boards.progress(user)
        return await self.tables.apply(table_id, ladder.note_progress, user, progress.beaten)
