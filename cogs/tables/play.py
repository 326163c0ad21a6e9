"""Playing at a table: the hand's buttons, and bringing the hand or the table back into sight."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import wraps

import discord

from bot.delivery.messages.hand import Hand
from bot.delivery.transport import permissions
from bot.engine import Action, Card
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Phase, Table, ladder, presence, table_view_of
from bot.tables.playing import auto_throw, multi_card, play
from bot.tables.playing.play import Intent
from bot.ui.components import plain_message
from bot.ui.ids import IdFields
from bot.ui.screens.tables.hand import HandState
from cogs.base import Cog, Services, channel_of, guild_of, person_of, tap

# Given a table's id, it answers the tap and returns True if that is a night's game which is over.
AnswerForNight = Callable[[discord.Interaction, int], Awaitable[bool]]
HandHandler = Callable[["PlayCog", discord.Interaction, Table, IdFields], Awaitable[None]]


def hand_tap(*verbs: str) -> Callable[[HandHandler], Callable[..., Awaitable[None]]]:
    """Mark the handler of a hand's button, and give it the table that the button's first field names."""

    def decorate(handler: HandHandler) -> Callable[..., Awaitable[None]]:
        @wraps(handler)
        async def run(cog: "PlayCog", interaction: discord.Interaction, fields: IdFields) -> None:
            if not await cog.answer_for_night(interaction, table_id := fields.number()):
                await handler(cog, interaction, cog.table_for(interaction, table_id), fields)

        return tap(*verbs)(run)

    return decorate


class PlayCog(Cog):
    """Plays the moves that are tapped on a hand, at a table of its own or at one of a night's."""

    def __init__(self, services: Services, answer_for_night: AnswerForNight) -> None:
        super().__init__(services)
        self.answer_for_night = answer_for_night

    async def open_hand_here(self, interaction: discord.Interaction) -> None:
        if (table := self.table_here(interaction)) is None:
            raise Refused(Refusal.NO_TABLE)
        await self._open_hand(interaction, self.table_for(interaction, table.id))

    async def repost(self, interaction: discord.Interaction) -> None:
        """Move the public table to the bottom of the channel, or open the hand of a game that has none."""
        found = self.tables.channel_table(guild_of(interaction), channel_of(interaction))
        table = self.table_for(interaction, found.id if found else self.table_in_channel(interaction))
        if table.hand_only:
            await self._open_hand(interaction, table)
            return
        words, public = self.words(interaction), self.messages.of_table(table).public
        permissions.require(interaction, permissions.to_post(interaction), words)
        await self.mark_present(interaction, table.id)
        said = words("table-reposted", channel=f"<#{table.venue.channel}>")
        if public.blocked:
            public.repost()
            await self.sender.defer_if_slow(interaction, public.finished())
            said = permissions.remedy(interaction, words) if public.blocked else said
            await self.reply(interaction, plain_message(said))
            return
        try:
            await self.reply(interaction, plain_message(said))
        finally:
            public.repost()

    @hand_tap("hand")
    async def my_cards(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        await self._open_hand(interaction, table)

    @hand_tap("play")
    async def play_card(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        round, bout, action, target = fields.number(), fields.number(), fields.action(), fields.target()
        card, user = fields.read(Card.parse), interaction.user.id
        async with self._answering(interaction, table) as hand:
            if action is None:
                play.require_playable(hand.table or table, user, round, bout, card)
                hand.extras = hand.extras._replace(question=card)
            else:
                await self.tables.apply(table.id, play.tap, user, Intent(round, bout, action, card, target))

    @hand_tap("several")
    async def play_several(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        round, bout, cards = fields.number(), fields.number(), fields.several()
        async with self._answering(interaction, table):
            await self.tables.apply(table.id, multi_card.tap, interaction.user.id, round, bout, cards)

    @hand_tap("why")
    async def explain(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        """Say why a card cannot be played. A second tap on one that has just raised a question leaves that standing."""
        card = fields.read(Card.parse)
        asked = self._hand(interaction, table).extras.question == card
        async with self._answering(interaction, table) as hand:
            hand.extras = hand.extras._replace(question=card) if asked else hand.extras._replace(doubted=card)

    @hand_tap("take", "pass")
    async def take_or_pass(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        intent = Intent(fields.number(), fields.number(), Action(fields.verb), terms=fields.number())
        async with self._answering(interaction, table):
            await self.tables.apply(table.id, play.tap, interaction.user.id, intent)

    @hand_tap("auto")
    async def switch_auto_throw(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        """Turn Throw in for me on or off, here and for later games. A lobby does not note the tap, which would show."""
        on, user = bool(fields.read(("0", "1").index)), interaction.user.id
        async with self._answering(interaction, table, noted=table.phase is not Phase.LOBBY):
            await self.tables.apply(table.id, auto_throw.switch, user, on)
            await self.store.people.choose(user, "auto_throw", on)

    @hand_tap("page")
    async def turn_page(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        """Show a page of the hand, which also cancels a question."""
        page = fields.number()
        async with self._answering(interaction, table) as hand:
            hand.extras = hand.extras._replace(page=page)

    @hand_tap("hint")
    async def hint(self, interaction: discord.Interaction, table: Table, fields: IdFields) -> None:
        user = interaction.user.id
        async with self._answering(interaction, table) as hand:
            seen = table_view_of(hand.table or table, user)
            if not seen.may_hint:
                raise Refused(Refusal.NO_HINTS)
            if not seen.has_move:
                raise Refused(Refusal.ATTACKER_FIRST if seen.held_back else Refusal.NOT_LEGAL)
            await self.tables.apply(table.id, ladder.note_hint, user)
            hand.extras = HandState(thinking=True)
        # A move or a tap ends the thinking. Advice is shown only for the position that it was worked out for.
        while hand.extras.thinking and hand.table:
            seen = table_view_of(hand.table, user)
            advice = await self.ai.hint(seen.view) if seen.view and seen.has_move else None
            if hand.extras.thinking and hand.table and table_view_of(hand.table, user).view == seen.view:
                hand.extras = hand.extras._replace(thinking=False, advice=advice)
                hand.wake()

    @tap("ready")
    async def ready(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table, user = await self.mark_present(interaction, fields.number()), interaction.user.id
        with (hand := self.messages.of_table(table).hand_for(interaction)).tapped():
            await self.tables.apply(table.id, presence.ready, user, fields.number())
            await hand.answer(interaction, in_place=False)

    def _hand(self, interaction: discord.Interaction, table: Table) -> Hand:
        table.require_seat(interaction.user.id)
        return self.messages.of_table(table).hand_for(interaction)

    async def _open_hand(self, interaction: discord.Interaction, table: Table) -> None:
        async with self._answering(interaction, table, in_place=False):
            pass

    @asynccontextmanager
    async def _answering(
        self, interaction: discord.Interaction, table: Table, *, in_place: bool = True, noted: bool = True
    ) -> AsyncIterator[Hand]:
        """Answer with the player's hand, which says why if what they tapped for was refused."""
        with (hand := self._hand(interaction, table)).tapped():
            hand.extras = HandState(page=hand.extras.page)
            if noted:
                await self.tables.apply(table.id, presence.mark_present, person_of(interaction))
            try:
                yield hand
            except Refused as refused:
                hand.extras = hand.extras._replace(refused=refused.with_traceback(None))
            await hand.answer(interaction, in_place=in_place)
