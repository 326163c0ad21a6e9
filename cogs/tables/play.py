"""Playing: the hand's buttons, `/durak hand` and `/durak table`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.delivery.tables.hand import Hand
from bot.delivery.tables.messages import TableMessages
from bot.delivery.transport import permissions
from bot.engine import Action, Card
from bot.runtime.refusals import Refusal, Refused
from bot.tables import presence, table_view_of
from bot.tables.playing import multi_card, play
from bot.tables.playing.play import Intent
from bot.ui.components import note
from bot.ui.ids import Fields
from bot.ui.screens.tables.hand import Extras
from cogs.base import Cog, channel_of, command, guild_of, tap


class Game(Cog):
    @command()
    async def hand(self, interaction: discord.Interaction) -> None:
        if (table := self.table_here(interaction)) is None:
            raise Refused(Refusal.NO_TABLE)
        await self._open_hand(interaction, self.stage(interaction, table.id))

    @tap("hand")
    async def my_cards(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._open_hand(interaction, self.stage(interaction, fields.number()))

    @command()
    async def table(self, interaction: discord.Interaction) -> None:
        holder = self.tables.holder(guild_of(interaction), channel_of(interaction))
        stage = self.stage(interaction, holder.id if holder else self.table_in_channel(interaction))
        if stage.table.aside:
            await self._open_hand(interaction, stage)
            return
        permissions.require(interaction, permissions.to_post(interaction), self.display(interaction).words)
        table = await self.greet(interaction, stage)
        if stage.public.parked:
            stage.public.repost()
            await self.sender.defer_if_slow(interaction, stage.public.finished())
            words = self.display(interaction).words
            done = words("table-reposted", channel=f"<#{table.place.channel}>")
            said = permissions.remedy(interaction, words) if stage.public.parked else done
            await self.sender.reply(interaction, lambda: note(said))
            return
        try:
            await self.say(interaction, "table-reposted", channel=f"<#{table.place.channel}>")
        finally:
            stage.public.repost()

    @tap("play")
    async def play_card(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.stage(interaction, fields.number())
        round, bout, action, target = fields.number(), fields.number(), fields.action(), fields.target()
        card = fields.read(Card.parse)
        async with self._answering(interaction, stage) as hand:
            if action is None:
                play.require_playable(stage.table, interaction.user.id, round, bout, card)
                hand.extras = hand.extras._replace(question=card)
            else:
                await self._move(interaction, stage, Intent(round, bout, action, card, target))

    @tap("several")
    async def play_several(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.stage(interaction, fields.number())
        round, bout, cards = fields.number(), fields.number(), fields.several()
        async with self._answering(interaction, stage):
            await self.tables.apply(stage.table.id, multi_card.tap, interaction.user.id, round, bout, cards)

    @tap("why")
    async def explain(self, interaction: discord.Interaction, fields: Fields) -> None:
        """It never plays the card. A second tap on a card that has just raised a question leaves that standing."""
        stage, card = self.stage(interaction, fields.number()), fields.read(Card.parse)
        stage.table.require_seat(interaction.user.id)
        asked = stage.hand(interaction.user.id).extras.question == card
        async with self._answering(interaction, stage) as hand:
            hand.extras = hand.extras._replace(question=card) if asked else hand.extras._replace(doubted=card)

    @tap("take", "pass")
    async def take_or_pass(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.stage(interaction, fields.number())
        intent = Intent(fields.number(), fields.number(), Action(fields.verb), terms=fields.number())
        async with self._answering(interaction, stage):
            await self._move(interaction, stage, intent)

    @tap("page")
    async def turn_page(self, interaction: discord.Interaction, fields: Fields) -> None:
        """It is also how a question is cancelled."""
        stage, page = self.stage(interaction, fields.number()), fields.number()
        async with self._answering(interaction, stage) as hand:
            hand.extras = hand.extras._replace(page=page)

    @tap("hint")
    async def hint(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage, user = self.stage(interaction, fields.number()), interaction.user.id
        async with self._answering(interaction, stage) as hand:
            seen = table_view_of(stage.table, user)
            if not seen.may_hint:
                raise Refused(Refusal.NO_HINTS)
            if not seen.has_move:
                raise Refused(Refusal.ATTACKER_FIRST if seen.held_back else Refusal.NOT_LEGAL)
            hand.extras = Extras(thinking=True)
        # A move or a tap ends the thinking. Advice is shown only for the position that it was worked out for.
        while hand.extras.thinking:
            seen = table_view_of(stage.table, user)
            advice = await self.tables.ai.hint(seen.view) if seen.view and seen.has_move else None
            if hand.extras.thinking and table_view_of(stage.table, user).view == seen.view:
                hand.extras = hand.extras._replace(thinking=False, advice=advice)
                hand.wake()

    @tap("ready")
    async def ready(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage, round, user = self.stage(interaction, fields.number()), fields.number(), interaction.user.id
        await self.greet(interaction, stage)
        with (hand := stage.hand(user)).tapped():
            await self.tables.apply(stage.table.id, presence.ready, user, round)
            await hand.answer(interaction, in_place=False)

    async def _move(self, interaction: discord.Interaction, stage: TableMessages, intent: Intent) -> None:
        await self.tables.apply(stage.table.id, play.tap, interaction.user.id, intent)

    async def _open_hand(self, interaction: discord.Interaction, stage: TableMessages) -> None:
        async with self._answering(interaction, stage, in_place=False):
            pass

    @asynccontextmanager
    async def _answering(
        self, interaction: discord.Interaction, stage: TableMessages, *, in_place: bool = True
    ) -> AsyncIterator[Hand]:
        """Answer with the player's hand, which says why if what they tapped for was refused."""
        stage.table.require_seat(interaction.user.id)
        with (hand := stage.hand(interaction.user.id)).tapped():
            hand.extras = Extras(page=hand.extras.page)
            await self.greet(interaction, stage)
            try:
                yield hand
            except Refused as refused:
                hand.extras = hand.extras._replace(refused=refused.with_traceback(None))
            await hand.answer(interaction, in_place=in_place)
