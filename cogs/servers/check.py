"""`/durak-admin check`: does each thing that the bot relies on, in this channel, and clears up after itself."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import discord

from bot.delivery.transport import internals, permissions, roles, threads
from bot.delivery.transport.errors import FAULTS, describe_error, is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Payload
from bot.jobs.fool_role import FoolRoleJob
from bot.storage import StorageError, Wearer
from bot.ui.components import Screen
from bot.ui.screens.servers import admin_check
from bot.ui.screens.servers.admin_check import Finding, State, Trial
from cogs.base import Cog, Services, channel_of

log = logging.getLogger(__name__)
T = TypeVar("T")

_PATIENCE = 20  # seconds, after which the admin is shown what has been found so far


class CheckCog(Cog):
    """Its command is declared in `cogs.servers.admin`, since discord.py binds all of a group's commands to one cog."""

    def __init__(self, services: Services, fool_role: FoolRoleJob) -> None:
        super().__init__(services)
        self.fool_role = fool_role
        self._running: dict[int, _Trials] = {}  # by server

    def heard(self, message: discord.Message) -> None:
        if message.guild and (trials := self._running.get(message.guild.id)):
            trials.heard(message)

    async def run(self, interaction: discord.Interaction, guild: discord.Guild) -> None:
        if guild.id in self._running:
            await self.say(interaction, "check-running")
            return
        trials = self._running[guild.id] = _Trials(self, interaction, guild)
        try:
            await self.sender.think(interaction)
            waiting = self.services.tasks.start(self._show_progress(interaction, trials))
            try:
                await trials.run()
            finally:
                waiting.cancel()
            if trials.progress:
                await trials.progress  # It must not arrive after the final report.
        finally:
            del self._running[guild.id]
        try:
            await self.sender.update(interaction, trials.report)
        except FAULTS:
            payload = Payload(trials.report(), None)
            await self.sender.request(lambda: interaction.followup.send(**payload.to_send(), ephemeral=True))

    async def _show_progress(self, interaction: discord.Interaction, trials: "_Trials") -> None:
        await self.sender.clock.sleep(_PATIENCE)
        trials.progress = self.services.tasks.start(self._redraw(interaction, trials))

    async def _redraw(self, interaction: discord.Interaction, trials: "_Trials") -> None:
        with suppress(*FAULTS):
            await self.sender.update(interaction, trials.report)


class _Trials:
    """Requests go past the courier's fallbacks, which would hide a refusal."""

    def __init__(self, cog: CheckCog, interaction: discord.Interaction, guild: discord.Guild) -> None:
        self._cog, self._interaction, self._guild = cog, interaction, guild
        self._sender, self._words = cog.sender, cog.display(interaction).words
        self._findings: dict[Trial, Finding] = {}
        self._notes: list[str] = []
        self._seconds = 0.0  # that the present trial's requests have taken
        self._message: discord.PartialMessage | None = None
        self._thread: discord.Thread | None = None
        self.progress: asyncio.Task[None] | None = None  # the showing of an unfinished report
        self._thread_notice: int | None = None
        self._channel = cog.sender.client.get_partial_messageable(channel_of(interaction), guild_id=guild.id)

    def report(self) -> Screen:
        return admin_check.report(self._words, self._findings, self._notes)

    def heard(self, message: discord.Message) -> None:
        """Discord announces a new thread in the bot's name, with a message that has to be cleared too."""
        ours = (discord.MessageType.thread_created, self._guild.me.id, self._channel.id, self._words("check"))
        if (message.type, message.author.id, message.channel.id, message.content) == ours:
            self._thread_notice = message.id

    async def run(self) -> None:
        to_post = permissions.to_post(self._interaction)
        await self._note_if_not_allowed()
        await self._try(Trial.PRIVATE, self._edit_privately)
        await self._try(Trial.POST, self._post, to_post)
        await self._try(Trial.PICTURE, self._edit_with_picture, (*to_post, "attach_files"))
        await self._try(Trial.EMOJIS, self._edit_with_emojis, to_post)
        await self._try(Trial.THREAD, self._open_thread, permissions.FOR_NEW_THREAD)
        try:
            await self._try(Trial.ROLE, self._wear_role)
        except StorageError as error:
            log.error("Server %s: the check could not try the fool role: %s", self._guild.id, error)
            self._findings[Trial.ROLE] = Finding(State.FAILED, (self._words("check-mend-storage"),))
        await self._try(Trial.TIDY, self._clear_up)

    async def _try(self, trial: Trial, do: Callable[[], Awaitable[Finding]], needs: tuple[str, ...] = ()) -> None:
        self._seconds = 0
        try:
            finding = await do()
        except FAULTS as error:
            log.warning("Server %s: the check's %s trial failed (%s)", self._guild.id, trial, describe_error(error))
            finding = Finding(State.FAILED, (self._mend(error, needs),), reason=describe_error(error))
        self._findings[trial] = finding._replace(seconds=self._seconds)

    async def _timed(self, request: Awaitable[T]) -> T:
        began = self._sender.clock.now()
        try:
            return await request
        finally:
            self._seconds += max(0, self._sender.clock.now() - began)

    async def _ask(self, call: Callable[[], Awaitable[T]], *, retried: bool = True) -> T:
        await self._sender.request_queue.turn(Urgency.FIRST)
        return await self._timed(self._sender.request(call) if retried else call())

    def _mend(self, error: Exception, needs: tuple[str, ...]) -> str:
        words, channel = self._words, self._interaction.channel
        if is_transient(error):
            return words("check-mend-later")
        if advice := permissions.two_factor_advice(describe_error(error), words):
            return advice[0]
        if lacking := permissions.missing(self._interaction, needs):
            listed = ", ".join(words(f"permission-{name.replace('_', '-')}") for name in lacking)
            return words("check-mend-permissions", permissions=listed)
        if needs and isinstance(error, discord.Forbidden):
            if isinstance(channel, discord.Thread) and channel.locked:
                return words("check-mend-locked")
            if isinstance(channel, discord.Thread) and channel.is_private():
                return words("check-mend-private-thread", bot=self._guild.me.mention)
            if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
                return words("check-mend-voice")
        return words("check-mend-other")

    async def _note_if_not_allowed(self) -> None:
        allowed = (await self._cog.store.servers.settings(self._guild.id)).channels
        channel = self._interaction.channel
        parent = channel.parent_id if isinstance(channel, discord.Thread) else None
        if allowed and not {self._channel.id, parent} & set(allowed):
            self._notes.append(self._words("check-not-allowed"))

    async def _edit_privately(self) -> Finding:
        payload = Payload(self.report(), None)
        await self._timed(self._sender.request(lambda: self._interaction.edit_original_response(**payload.to_edit())))
        return Finding(State.WORKS)

    async def _send(self, to: discord.abc.Messageable, purpose: str) -> int:
        """The nonce keeps a retry from posting twice."""
        payload, nonce = Payload(admin_check.sample(self._words), None), f"{purpose}{self._interaction.id}"
        sent: discord.Message = await self._ask(lambda: to.send(**payload.to_send(), nonce=nonce, silent=True))
        return sent.id

    async def _post(self) -> Finding:
        self._message = self._channel.get_partial_message(await self._send(self._channel, "c"))
        return Finding(State.WORKS)

    async def _edit(self, screen: Screen) -> Finding:
        if (message := self._message) is None:
            return Finding(State.SKIPPED, (self._words("check-needs-post"),))
        payload = Payload(screen, await self._sender.paint(screen.picture.png) if screen.picture else None)
        await self._ask(lambda: message.edit(**payload.to_edit()))
        return Finding(State.WORKS)

    async def _edit_with_picture(self) -> Finding:
        return await self._edit(admin_check.sample(self._words, pictured=True))

    async def _edit_with_emojis(self) -> Finding:
        card_labels = self._sender.card_labels
        if not card_labels.pictorial:
            return Finding(State.DOUBTFUL, (self._words("check-emojis-missing"),))
        finding = await self._edit(admin_check.sample(self._words, card_labels))
        if finding.state is State.WORKS and not card_labels.for_deck(52).pictorial:
            return Finding(State.DOUBTFUL, (self._words("check-emojis-partial"),))
        return finding

    async def _open_thread(self) -> Finding:
        channel = self._interaction.channel
        if not isinstance(channel, discord.TextChannel):
            return Finding(State.SKIPPED, (self._words("check-no-threads"),))
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        create = partial(
            channel.create_thread, name=self._words("check"), type=kind, auto_archive_duration=threads.A_WEEK
        )
        # A thread has no nonce, so a retry after a lost reply would make two.
        self._thread = await self._ask(create, retried=False)
        await self._send(self._thread, "t")
        return Finding(State.WORKS)

    async def _wear_role(self) -> Finding:
        """The bot tries it on itself, so that no member is touched."""
        guild, words, store = self._guild, self._words, self._cog.store
        if (role := (await store.servers.settings(guild.id)).fool_role) is None:
            return Finding(State.SKIPPED, (words("check-no-role"),))
        if fault := roles.fault(guild.get_role(role)):
            return Finding(State.FAILED, (words(f"role-fault-{fault}"),))
        mover, set_role = (
            self._cog.fool_role,
            partial(internals.set_role, self._sender.client, guild.id, guild.me.id, role),
        )
        worn = Wearer(guild=guild.id, role=role, user=guild.me.id)
        await mover.settle([guild.id])
        doubts = [*await mover.trouble(guild, words), *roles.doubts(guild, words)]
        await store.fool_roles.owe_removal(worn)  # It is stored first, so that a kill leaves no role on the bot.
        try:
            await self._ask(partial(set_role, worn=True))
            await self._ask(partial(set_role, worn=False))
        except FAULTS:
            await store.fool_roles.owe_removal(worn)
            await mover.settle([guild.id])
            raise
        await store.fool_roles.removed(worn)
        return Finding(State.DOUBTFUL if doubts else State.WORKS, tuple(doubts))

    async def _delete_thread_notice(self) -> None:
        if self._thread_notice:
            await self._channel.get_partial_message(self._thread_notice).delete()

    async def _clear_up(self) -> Finding:
        """One refusal does not stop the rest from being cleared."""
        thread, may_delete = self._thread, not permissions.missing(self._interaction, ("manage_threads",))
        calls: list[Callable[[], Awaitable[Any]]] = [self._message.delete] if self._message else []
        if thread:
            calls.append(thread.delete if may_delete else partial(thread.edit, archived=True))
            calls.append(self._delete_thread_notice)
        refusals = []
        for call in calls:
            try:
                await self._ask(call)
            except discord.NotFound:
                pass
            except FAULTS as error:
                refusals.append(describe_error(error))
        if refusals:
            log.warning("Server %s: the check could not clear up (%s)", self._guild.id, refusals[0])
            advice = permissions.two_factor_advice(" ".join(refusals), self._words)
            return Finding(State.FAILED, (self._words("check-mend-leftovers"), *advice), reason=refusals[0])
        if not calls:
            return Finding(State.SKIPPED, (self._words("check-nothing-left"),))
        if thread and not may_delete:
            return Finding(State.WORKS, (self._words("check-thread-closed", thread=thread.mention),))
        return Finding(State.WORKS)
