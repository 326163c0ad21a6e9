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
from bot.delivery.nights.registry import NightPresenter
from bot.delivery.registry import MessageRegistry
from bot.delivery.transport import command_sync as command_text
from bot.delivery.transport import gateway_probe
from bot.delivery.transport.emoji_labels import EmojiLabels
from bot.delivery.transport.emojis import CardEmojis
from bot.delivery.transport.picture_policy import BUSY, PicturePolicy
from bot.delivery.transport.preference_cache import POLL_EVERY, PreferenceCache
from bot.delivery.transport.request_queue import RequestQueue
from bot.delivery.transport.retry_after import RetryAfterMiddleware
from bot.delivery.transport.scroll_depth import ScrollDepth
from bot.delivery.transport.sender import Sender
from bot.jobs.fool_role import FoolRoleJob
from bot.jobs.heartbeat import Heartbeat
from bot.jobs.retention import RetentionJob
from bot.jobs.weekly import WeeklyJob
from bot.monitoring.status import BotStatus, tally_refusals
from bot.nights import Night
from bot.nights.service.night_service import NightService
from bot.runtime.clock import Clock, ClockJumps, SteadyClock, SystemClock
from bot.runtime.refusals import Refusal, Refused
from bot.shards import Shards
from bot.storage import StorageError, Store
from bot.tables import Table
from bot.tables.service.resuming import resume
from bot.tables.service.table_service import TableService
from bot.tables.timers.time_credit import NOTICED
from bot.tasks import Tasks
from bot.ui.ids import Fields
from cogs.base import Cog, Services, TapHandler, routes
from cogs.boards.leaderboards import BoardsCog
from cogs.channel_events import Channel
from cogs.gate import Gate
from cogs.nights.channel import NightChannel
from cogs.nights.opening import NightOpening
from cogs.nights.organising import NightOrganising
from cogs.nights.playing import NightPlaying
from cogs.people.guide import GuideCog
from cogs.people.help import HelpCog
from cogs.people.privacy import PrivacyCog
from cogs.people.settings import SettingsCog
from cogs.practice.puzzle import PuzzleCog
from cogs.practice.retry import RetryCog
from cogs.practice.review import ReviewCog
from cogs.servers.admin import AdminCog
from cogs.tables.invitations import Gathering
from cogs.tables.leaving import Leaving
from cogs.tables.lobby import Lobby
from cogs.tables.opening import Opening
from cogs.tables.play import Game

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Tuning:
    """What differs between Discord and a simulator."""

    requests_a_second: float = 40  # on bot routes, for all processes together; Discord's limit is 50
    edit_gap: float = 1.0
    heartbeat: float = 2.0
    emojis: bool = True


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
        self.tables = TableService(store, ai or AiService(), clock or SystemClock(), rng or SystemRandom())
        emoji_labels, scroll_depth = EmojiLabels(), ScrollDepth()
        simulated = math.isinf(self._tuning.requests_a_second)  # then a whole game can take no time at all
        self.sender = Sender(
            self,
            steady,
            RequestQueue(steady, self._tuning.requests_a_second * self._share.share),
            picture_policy=PicturePolicy(steady, math.inf if simulated else BUSY),
            emoji_labels=emoji_labels,
            preferences=PreferenceCache(store),
            scroll_depth=scroll_depth,
            on_answer=self._answered,
        )
        self.sender.preferences.subscribe(self._redraw_hands)
        self._tasks, self._gate = Tasks(steady.sleep, StorageError), Gate(self.sender)
        context = DeliveryContext(self.tables, self.sender, scroll_depth, self._tasks, self._tuning.edit_gap)
        self.presenter = MessageRegistry(context)
        self.tables.subscribe(self.presenter.told)
        self.tables.before_charging(self._look_for_outages)
        self.programme = NightService(self.tables)
        self.programme.before_charging(self._look_for_outages_at_night)
        self.nights = NightPresenter(context, self.programme)
        self.presenter.new_stage = self.nights.stage_for_table
        self._emojis = CardEmojis(emoji_labels, self.sender, self._tasks, uploads=self._share.leads)
        job_parts = (store, self.tables.clock, self.sender, self._tasks, self._share)
        self.fool_role, self.weekly = FoolRoleJob(*job_parts), WeeklyJob(*job_parts)
        for job in (self.weekly, self.fool_role, RetentionJob(*job_parts)):
            job.listen_to(self)
        self.tables.subscribe(self.fool_role.table_changed)
        self._cut_off: set[int] = set()  # shards that have lost their connection
        self._heartbeat = Heartbeat(
            store, self.tables.clock, self._share, self._tuning.heartbeat, lambda: not self._cut_off
        )
        self._started = False
        self._taps: dict[str, TapHandler] = {}
        self.tree.error(self._command_failed)

    async def setup_hook(self) -> None:
        RetryAfterMiddleware(self.sender.clock, self.sender.request_queue).install(self)
        await self.sender.preferences.refresh()
        if self._share.share < 1:
            self._tasks.repeat("Following people's settings", self.sender.preferences.poll, after=POLL_EVERY)
        await self._add_cogs()
        if self._share.leads:
            worded = [command_text.worded(each.to_dict(self.tree)) for each in self.tree.get_commands()]
            await command_text.announce(self.sender, self._tasks, worded)
        await self.programme.resume(self._share)
        tables = await resume(self.tables.store, self._share, self.tables.clock)
        if self.sender.clock is not self.tables.clock:  # a clock that was passed in cannot slip
            self.tables.allow_for(ClockJumps(self.tables.clock, self.sender.clock))
        self.presenter.expect(tables)
        for table in tables:
            self.tables.adopt(table)
        if self._tuning.emojis:
            self._emojis.start()

    async def close(self) -> None:
        """The store stays open: it belongs to whoever opened it."""
        await self.stop_work()
        await super().close()

    async def stop_work(self) -> None:
        await self.programme.close()
        await self.tables.close()
        await self._tasks.close()
        self.sender.close()
        self.tables.ai.close()

    def bot_status(self) -> BotStatus:
        tables, sender = self.tables, self.sender
        return BotStatus(
            len(tables), tables.moves, sender.request_queue.backlog, dict(self._refusals), tables.ai.fallbacks
        )

    def is_online(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())

    def health_problem(self) -> str | None:
        """What keeps games from going on just now, for the health check."""
        if self._heartbeat.failing or self.tables.saves_failing:
            return "the database refuses saves"
        return "Discord refuses posts" if self.presenter.failing or self.nights.failing else None

    async def on_shard_connect(self, shard: int) -> None:
        self._cut_off.discard(shard)
        await self.tables.start_clocks(Shards((shard,), self.shard_count))
        self.programme.start_clocks(Shards((shard,), self.shard_count))
        if not self._started:
            self._started = True
            self._tasks.repeat("The heartbeat", self._heartbeat.beat, after=self._tuning.heartbeat)
            self._tasks.repeat("Showing the resumed tables", self.presenter.publish_all)
            self.nights.publish_all()

    async def on_shard_resumed(self, shard: int) -> None:
        await self.on_shard_connect(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._lost_shard(shard)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self._gate.run(interaction, lambda: self._route(interaction))

    async def _route(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        typed = [label["component"]["value"] for label in data.get("components", ())]  # in a form
        fields = Fields(data["custom_id"], data.get("values", typed))
        if (route := fields.route(self._taps)) not in self._taps:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        await self._taps[route](interaction, fields)

    def _build_cogs(self) -> list[Cog]:
        """Build the cogs, in the order in which `/durak help` lists their commands."""
        tables = self.tables
        services = Services(
            tables,
            tables.clock,
            tables.ai,
            self.sender,
            self.presenter,
            self._gate,
            self._tasks,
            self._share,
            self.nights,
        )
        puzzle = PuzzleCog(services)
        return [
            Opening(services),
            Lobby(services),
            Gathering(services),
            Game(services),
            Leaving(services),
            NightOpening(services),
            NightPlaying(services),
            NightOrganising(services),
            NightChannel(services),
            Channel(services),
            GuideCog(services),
            ReviewCog(services),
            RetryCog(services),
            puzzle,
            BoardsCog(services, puzzle.board),
            AdminCog(services, self.fool_role, self.weekly),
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
        """For what fails before a command's handler runs, such as a command that an older release had."""
        log.error("A command could not be run", exc_info=error)
        await self._gate.refuse(interaction, Refused(Refusal.UNEXPECTED))

    def _answered(self, interaction: discord.Interaction) -> None:
        self._tasks.end_back_offs()  # a Retry-After still holds, since `RetryAfterMiddleware` keeps it
        if self._record_answer and (heard := interaction.extras.get("heard")) is not None:
            self._record_answer(self.sender.clock.now() - heard)

    def _redraw_hands(self, users: set[int]) -> None:
        """Redraw the open hands of these users, whose preferences have changed."""
        for table in self.tables:
            if not users.isdisjoint(table.people):
                self.presenter.changed(table)

    def _lost_shard(self, shard: int, ago: float = 0) -> None:
        self._cut_off.add(shard)
        self.tables.stop_clocks(Shards((shard,), self.shard_count), ago)
        self.programme.stop_clocks(Shards((shard,), self.shard_count), ago)

    async def _look_for_outages(self, table: Table) -> None:
        """Before a clock costs a person anything, make sure that their tap would have been heard and answered."""
        await (self.nights.try_discord(table.night) if table.night else self.presenter.try_discord(table))
        await self._listen_to_gateway(table.place.guild)

    async def _look_for_outages_at_night(self, night: Night) -> None:
        await self.nights.try_discord(night.id)
        await self._listen_to_gateway(night.place.guild)

    async def _listen_to_gateway(self, guild: int) -> None:
        socket = gateway_probe.socket_of(self, guild)
        if socket is None or (silence := await gateway_probe.silence_on(socket)) is None:
            return
        if (shard := socket.shard_id or 0) not in self._cut_off and socket is gateway_probe.socket_of(self, guild):
            log.warning("Shard %s has been silent for %.0f s. Its clocks stand while it reconnects", shard, silence)
            self._lost_shard(shard, max(silence, NOTICED))
            self._tasks.start(socket.close(4000))


if __name__ == "__main__":
    raise SystemExit("This file is only a part of the bot. To start it, run main.py in the top folder.")
