"""The steps of `/durak-admin check`: tries each thing that the bot relies on in this channel, then clears up."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord

from bot.delivery.transport import internals, permissions, roles, threads
from bot.delivery.transport.errors import FAULTS, describe_error, is_transient
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender
from bot.jobs.fool_role import FoolRoleJob
from bot.storage import StorageError, Store, Wearer
from bot.ui.components import Screen
from bot.ui.screens.servers import admin_check
from bot.ui.screens.servers.admin_check import CheckStatus, CheckStep, Finding
from cogs.base import channel_of
from cogs.servers.base import managed

log = logging.getLogger(__name__)
T = TypeVar("T")


class CheckRun:
    """One check and its findings. Its requests skip Sender's fallbacks, which would hide a refusal."""

    def __init__(self, sender: Sender, store: Store, fool_role: FoolRoleJob, interaction: discord.Interaction) -> None:
        self._sender, self._store, self._fool_role = sender, store, fool_role
        self._interaction, self._guild = interaction, managed(interaction)
        self._words = sender.display(interaction).words
        self._findings: dict[CheckStep, Finding] = {}
        self._notes: list[str] = []
        self._seconds = 0.0  # that the present step's requests have taken
        self._message: discord.PartialMessage | None = None
        self._thread: discord.Thread | None = None
        self._thread_notice: int | None = None
        self._channel = sender.client.get_partial_messageable(channel_of(interaction), guild_id=self._guild.id)

    def report(self) -> Screen:
        return admin_check.report(self._words, self._findings, self._notes)

    def heard(self, message: discord.Message) -> None:
        """Note the message in which Discord announces the check's thread, so that it is cleared too."""
        ours = (discord.MessageType.thread_created, self._guild.me.id, self._channel.id, self._words("check"))
        if (message.type, message.author.id, message.channel.id, message.content) == ours:
            self._thread_notice = message.id

    async def run(self) -> None:
        to_post = permissions.to_post(self._interaction)
        allowed = (await self._store.servers.settings(self._guild.id)).channels
        if not permissions.is_allowed_channel(self._interaction, allowed):
            self._notes.append(self._words("check-not-allowed"))
        await self._try(CheckStep.PRIVATE, self._edit_privately)
        await self._try(CheckStep.POST, self._post, to_post)
        pictured = admin_check.sample(self._words, pictured=True)
        await self._try(CheckStep.PICTURE, partial(self._edit, pictured), (*to_post, "attach_files"))
        await self._try(CheckStep.EMOJIS, self._edit_with_emojis, to_post)
        await self._try(CheckStep.THREAD, self._open_thread, permissions.FOR_NEW_THREAD)
        try:
            await self._try(CheckStep.ROLE, self._wear_role)
        except StorageError as error:
            log.error("Server %s: the check could not try the fool role: %s", self._guild.id, error)
            self._findings[CheckStep.ROLE] = Finding(CheckStatus.FAILED, (self._words("check-mend-storage"),))
        await self._try(CheckStep.TIDY, self._clear_up)

    async def _try(self, step: CheckStep, do: Callable[[], Awaitable[Finding]], needs: tuple[str, ...] = ()) -> None:
        self._seconds = 0
        try:
            finding = await do()
        except FAULTS as error:
            log.warning("Server %s: the check's %s step failed (%s)", self._guild.id, step, describe_error(error))
            finding = Finding(CheckStatus.FAILED, (self._advice(error, needs),), reason=describe_error(error))
        self._findings[step] = finding._replace(seconds=self._seconds)

    async def _timed(self, request: Awaitable[T]) -> T:
        began = self._sender.clock.now()
        try:
            return await request
        finally:
            self._seconds += max(0, self._sender.clock.now() - began)

    async def _ask(self, call: Callable[[], Awaitable[T]], *, retried: bool = True) -> T:
        await self._sender.request_queue.turn(Urgency.FIRST)
        return await self._timed(self._sender.request(call) if retried else call())

    def _advice(self, error: Exception, needs: tuple[str, ...]) -> str:
        words, channel = self._words, self._interaction.channel
        if is_transient(error):
            return words("check-mend-later")
        if advice := permissions.two_factor_advice(describe_error(error), words):
            return advice[0]
        if lacking := permissions.missing(self._interaction, needs):
            return words("check-mend-permissions", permissions=permissions.listed(lacking, words))
        if needs and isinstance(error, discord.Forbidden):
            if isinstance(channel, discord.Thread) and channel.locked:
                return words("check-mend-locked")
            if isinstance(channel, discord.Thread) and channel.is_private():
                return words("check-mend-private-thread", bot=self._guild.me.mention)
            if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
                return words("check-mend-voice")
        return words("check-mend-other")

    async def _edit_privately(self) -> Finding:
        payload = Payload(self.report())
        await self._timed(self._sender.request(lambda: payload.edit_by_token(self._interaction)))
        return Finding(CheckStatus.WORKS)

    async def _send(self, to: discord.abc.Messageable, purpose: str) -> int:
        """Post a sample message, and return its id. The nonce keeps a retry from posting twice."""
        payload, nonce = Payload(admin_check.sample(self._words)), f"{purpose}{self._interaction.id}"
        sent: discord.Message = await self._ask(lambda: to.send(**payload.to_send(), nonce=nonce, silent=True))
        return sent.id

    async def _post(self) -> Finding:
        self._message = self._channel.get_partial_message(await self._send(self._channel, "c"))
        return Finding(CheckStatus.WORKS)

    async def _edit(self, screen: Screen) -> Finding:
        if (message := self._message) is None:
            return Finding(CheckStatus.SKIPPED, (self._words("check-needs-post"),))
        payload = Payload(screen, await self._sender.renderer.paint(screen.picture.png) if screen.picture else None)
        await self._ask(lambda: payload.edit_in_channel(self._sender.client, message.channel.id, message.id))
        return Finding(CheckStatus.WORKS)

    async def _edit_with_emojis(self) -> Finding:
        card_labels = self._sender.card_labels
        if not card_labels.pictorial:
            return Finding(CheckStatus.DOUBTFUL, (self._words("check-emojis-missing"),))
        finding = await self._edit(admin_check.sample(self._words, card_labels))
        if finding.state is CheckStatus.WORKS and not card_labels.for_deck(52).pictorial:
            return Finding(CheckStatus.DOUBTFUL, (self._words("check-emojis-partial"),))
        return finding

    async def _open_thread(self) -> Finding:
        channel = self._interaction.channel
        if not isinstance(channel, discord.TextChannel):
            return Finding(CheckStatus.SKIPPED, (self._words("check-no-threads"),))
        self._thread = await self._ask(partial(threads.create, channel, self._words("check")), retried=False)
        await self._send(self._thread, "t")
        return Finding(CheckStatus.WORKS)

    async def _wear_role(self) -> Finding:
        """Give the fool role to the bot itself and take it back, so that no member is touched."""
        guild, words, store = self._guild, self._words, self._store
        if (role := (await store.servers.settings(guild.id)).fool_role) is None:
            return Finding(CheckStatus.SKIPPED, (words("check-no-role"),))
        if fault := roles.fault(guild.get_role(role)):
            return Finding(CheckStatus.FAILED, (words(f"role-fault-{fault}"),))
        mover = self._fool_role
        set_role = partial(internals.set_role, self._sender.client, guild.id, guild.me.id, role)
        worn = Wearer(guild=guild.id, role=role, user=guild.me.id)
        await mover.move_now([guild.id])
        doubts = [*await mover.warnings(guild, words), *roles.doubts(guild, words)]
        await store.fool_roles.owe_removal(worn)  # first, so that a kill leaves no role on the bot.
        try:
            await self._ask(partial(set_role, worn=True))
            await self._ask(partial(set_role, worn=False))
        except FAULTS:
            await store.fool_roles.owe_removal(worn)
            await mover.move_now([guild.id])
            raise
        await store.fool_roles.removed(worn)
        return Finding(CheckStatus.DOUBTFUL if doubts else CheckStatus.WORKS, tuple(doubts))

    async def _delete_thread_notice(self) -> None:
        if self._thread_notice:
            await self._channel.get_partial_message(self._thread_notice).delete()

    async def _clear_up(self) -> Finding:
        """Delete what the check made. One refusal does not stop the rest from being cleared."""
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
            return Finding(CheckStatus.FAILED, (self._words("check-mend-leftovers"), *advice), reason=refusals[0])
        if not calls:
            return Finding(CheckStatus.SKIPPED, (self._words("check-nothing-left"),))
        if thread and not may_delete:
            return Finding(CheckStatus.WORKS, (self._words("check-thread-closed", thread=thread.mention),))
        return Finding(CheckStatus.WORKS)
