"""The bot: builds the parts, and wires them to each other and to Discord."""

import logging
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai import AiService
from bot.delivery.messages.context import DeliveryContext
from bot.delivery.registry import MessageRegistry
from bot.delivery.transport import command_sync, internals
from bot.delivery.transport.avatars import AvatarCache, Cdn, Download
from bot.delivery.transport.emoji_labels import EmojiLabels
from bot.delivery.transport.emojis import CardEmojis
from bot.delivery.transport.faces import Faces
from bot.delivery.transport.inboxes import Inboxes
from bot.delivery.transport.picture_policy import BUSY, PicturePolicy
from bot.delivery.transport.preference_cache import POLL_EVERY, PreferenceCache
from bot.delivery.transport.relay import Relay
from bot.delivery.transport.request_queue import RequestQueue
from bot.delivery.transport.retry_after import RetryAfterMiddleware
from bot.delivery.transport.scroll_depth import ScrollDepth
from bot.delivery.transport.sender import Sender
from bot.jobs.connection import ConnectionWatch
from bot.jobs.fool_role import FoolRoleJob
from bot.jobs.heartbeat import Heartbeat
from bot.jobs.home import HomeJob
from bot.jobs.retention import RetentionJob
from bot.monitoring.status import BotStatus, tally_refusals
from bot.nights.service.night_service import NightService
from bot.runtime.clock import Clock, GameTime, SteadyClock, SystemClock
from bot.runtime.outages import OutageLedger
from bot.runtime.refusals import Refusal, Refused
from bot.runtime.runner import Runtime
from bot.shards import Shards
from bot.storage import StorageError, Store
from bot.tables.service.table_service import TableService
from bot.tasks import Tasks
from bot.ui.ids import IdFields
from cogs.base import Cog, Services, TapHandler, routes
from cogs.boards.leaderboards import BoardsCog
from cogs.channel_events import ChannelEventsCog
from cogs.game_commands import GameCommandsCog
from cogs.gate import Gate
from cogs.guest_menu import MenuCog
from cogs.nights.opening import NightOpeningCog
from cogs.nights.organising import NightOrganisingCog
from cogs.nights.playing import NightPlayingCog
from cogs.people.guide import GuideCog
from cogs.people.help import HelpCog
from cogs.people.my_games import MyGamesCog
from cogs.people.privacy import PrivacyCog
from cogs.people.settings import SettingsCog
from cogs.practice.puzzle import PuzzleCog
from cogs.practice.retry import RetryCog
from cogs.practice.review import ReviewCog
from cogs.servers.admin import AdminCog
from cogs.tables.banter import BanterCog
from cogs.tables.calls import CallsCog
from cogs.tables.invitations import InvitationsCog
from cogs.tables.leaving import LeavingCog
from cogs.tables.lobby import LobbyCog
from cogs.tables.opening import OpeningCog
from cogs.tables.play import PlayCog
from cogs.visits import Visits

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Tuning:
    """What differs between Discord and a simulator."""

    requests_a_second: float = 40  # on bot routes, for all processes together; Discord's limit is 50
    edit_gap: float = 1.0
    heartbeat: float = 2.0
    emojis: bool = True

    @property
    def simulated(self) -> bool:
        """Say whether there is no Discord to wait for, so that a whole game can take no time at all."""
        return math.isinf(self.requests_a_second)


class DurakBot(commands.AutoShardedBot):
    def __init__(
        self,
        store: Store,
        shards: Shards | None = None,
        *,
        clock: Clock | None = None,
        rng: Random | None = None,
        ai: AiService | None = None,
        tuning: Tuning | None = None,
        record_answer: Callable[[float], None] | None = None,
        proxy: str | None = None,
        download_avatar: Download | None = None,
    ) -> None:
        """With no `shards` it serves every server, on as many connections as Discord asks for.

        `record_answer` is told the seconds that each answer took. Only with it are Discord's refusals counted,
        since tracing costs every request some time.
        """
        self._refusals: Counter[int] = Counter()
        optional: dict[str, Any] = {"shard_ids": list(shards.ids), "shard_count": shards.count} if shards else {}
        if record_answer:
            optional["http_trace"] = tally_refusals(self._refusals)
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            proxy=proxy,
            **optional,
        )
        self._record_answer = record_answer
        self._share, self._tuning, steady = shards or Shards(), tuning or Tuning(), clock or SteadyClock()
        self.ai = ai or AiService()
        self.time = GameTime(clock or SystemClock(), rng or SystemRandom(), None if clock else steady)
        outages = OutageLedger(self.time)
        self.tables = TableService(Runtime(store, self.time, outages), self.ai)
        self.nights = NightService(self.tables)
        scroll_depth, emoji_labels = ScrollDepth(), EmojiLabels()
        self._tasks, self._cdn, preferences = Tasks(steady.sleep, StorageError), Cdn(proxy), PreferenceCache(store)
        avatars = AvatarCache(download_avatar or self._cdn.download, self._tasks, steady)
        picture_policy = PicturePolicy(steady, math.inf if self._tuning.simulated else BUSY)
        queue = RequestQueue(steady, self._tuning.requests_a_second * self._share.share)
        self.sender = Sender(
            self,
            steady,
            queue,
            picture_policy=picture_policy,
            emoji_labels=emoji_labels,
            preferences=preferences,
            faces=Faces(store, preferences, avatars, self._tasks, lambda: picture_policy.busy or queue.backlog > 0),
            scroll_depth=scroll_depth,
            on_answer=self._answered,
        )
        self._relay = Relay(self, store.offers, self._share, self._tasks)
        self._gate = Gate(self.sender, self._tasks, Visits(self.sender, self.tables, self._relay))
        self._inboxes = Inboxes(self.sender, store, self.time.clock, self._tuning.requests_a_second * self._share.share)
        context = DeliveryContext(
            self.sender, scroll_depth, self._tasks, outages, self.time.clock, self._tuning.edit_gap, self._inboxes
        )
        self.messages = MessageRegistry(context, self.tables, self.nights)
        self._emojis = CardEmojis(emoji_labels, self.sender, self._tasks, uploads=self._share.is_first)
        job_parts = (self, store, self.time.clock, self.sender, self._tasks, self._share)
        self.fool_role, self.home = FoolRoleJob(*job_parts), HomeJob(*job_parts)
        self._other_jobs = RetentionJob(*job_parts), ConnectionWatch(*job_parts, outages)
        self.tables.subscribe(self.fool_role.table_changed)
        self.tables.subscribe(self.sender.faces.table_changed)
        self._heartbeat = Heartbeat(store, self.time.clock, self._share, self._tuning.heartbeat, outages)
        self.command_sync = command_sync.CommandSync(self.sender, self._tasks)
        self._started = False
        self._taps: dict[str, TapHandler] = {}
        self.tree.error(self._command_failed)

    async def setup_hook(self) -> None:
        internals.replace_session(self, RetryAfterMiddleware(self.sender.clock, self.sender.request_queue))
        await self.sender.preferences.refresh()
        if self._share.share < 1:
            self._tasks.repeat("Following people's settings", self.sender.preferences.poll, after=POLL_EVERY)
        await self._add_cogs()
        if self._share.is_first:
            translated = [command_sync.translated(each.to_dict(self.tree)) for each in self.tree.get_commands()]
            await self.command_sync.start(translated)
        await self.nights.resume(self._share)
        self.messages.expect(await self.tables.resume(self._share))
        if self._share.share < 1:
            await self._relay.start()
        self._tasks.repeat("Watching the system clock", self.time.watch)
        if self._tuning.emojis:
            self._emojis.start()

    async def close(self) -> None:
        """Stop the work and disconnect. The store stays open: it belongs to whoever opened it."""
        await self.stop_work()
        await super().close()

    async def stop_work(self) -> None:
        await self.nights.close()
        await self.tables.close()
        await self._tasks.close()
        await self._cdn.close()
        self._inboxes.close()
        self.sender.close()
        self.ai.close()

    def bot_status(self) -> BotStatus:
        backlog = self.sender.request_queue.backlog
        return BotStatus(len(self.tables), self.tables.moves, backlog, dict(self._refusals), self.ai.fallbacks)

    def is_online(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    def health_problem(self) -> str | None:
        """Say what keeps games from going on just now, for the health check."""
        if self._heartbeat.failing or self.tables.saves_failing or self.nights.saves_failing:
            return "the database refuses saves"
        return "Discord refuses posts" if self.messages.failing else None

    async def on_shard_connect(self, shard: int) -> None:
        if not self._started:
            self._started = True
            self._tasks.repeat("The heartbeat", self._heartbeat.beat, after=self._tuning.heartbeat)
            if not self._tuning.simulated:
                self._tasks.start(self.sender.renderer.draw_ahead())
            self._tasks.repeat("Showing the resumed tables and nights", self.messages.publish_resumed)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self._gate.run(interaction, lambda: self._route(interaction))

    async def _route(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        typed = [label["component"]["value"] for label in data.get("components", ())]  # in a form
        fields = IdFields(data["custom_id"], data.get("values", typed))
        if (route := fields.route(self._taps)) not in self._taps:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        self.home.note_tap(interaction)
        await self._taps[route](interaction, fields)

    def _build_cogs(self) -> list[Cog]:
        """Build the cogs, in the order in which `/durak help` lists their commands."""
        services = Services(
            self.tables, self.nights, self.time.clock, self.ai, self.sender, self.messages, self._gate, self._tasks
        )
        invitations, my_games = InvitationsCog(services), MyGamesCog(services)
        at_night, organising = NightPlayingCog(services), NightOrganisingCog(services)
        play, leaving = PlayCog(services, at_night.answer_old_cards), LeavingCog(services, invitations)
        return [
            OpeningCog(services, invitations),
            LobbyCog(services, invitations),
            CallsCog(services, invitations),
            *(invitations, play, leaving, at_night, organising, my_games),
            GameCommandsCog(services, play, leaving, at_night, organising, my_games),
            BanterCog(services, at_night.answer_old_cards),
            NightOpeningCog(services),
            ChannelEventsCog(services),
            GuideCog(services),
            ReviewCog(services),
            RetryCog(services),
            PuzzleCog(services),
            BoardsCog(services),
            AdminCog(services, self.fool_role, self.home),
            MenuCog(services, leaving),
            SettingsCog(services),
            PrivacyCog(services, self.fool_role),
            HelpCog(services),
        ]

    async def _add_cogs(self) -> None:
        cogs, durak = self._build_cogs(), app_commands.Group(name="durak", description="durak")
        self._taps = routes(cogs)
        for cog in cogs:
            await self.add_cog(cog)
            for command in cog.get_app_commands():
                if isinstance(command, app_commands.Command):
                    self.tree.remove_command(command.name)
                    durak.add_command(command)
        self.tree.add_command(durak)

    async def _command_failed(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answer a command that failed before its handler ran, such as one that an older release had."""
        log.error("A command could not be run", exc_info=error)
        await self._gate.refuse(interaction, Refused(Refusal.UNEXPECTED))

    def _answered(self, interaction: discord.Interaction) -> None:
        self._tasks.end_back_offs()  # a Retry-After still holds, since `RetryAfterMiddleware` keeps it
        if self._record_answer and (heard := interaction.extras.get("heard")) is not None:
            self._record_answer(self.sender.clock.now() - heard)


if __name__ == "__main__":
    raise SystemExit("This file is only a part of the bot. To start it, run main.py in the top folder.")
