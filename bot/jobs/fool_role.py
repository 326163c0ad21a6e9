"""Keeps a server's fool role on its latest fools. What Discord refuses stays stored, and is tried again."""

import asyncio
import logging
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

import discord

from bot.delivery.transport import internals, permissions, roles
from bot.delivery.transport.errors import FAULTS, describe_error
from bot.delivery.transport.request_queue import Urgency
from bot.jobs.base import Job
from bot.storage import Wearer
from bot.tables import Table
from bot.tables.events import Event, Finished
from bot.tasks import back_off
from bot.ui import names
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 60, 3600
_PATIENCE = 3  # seconds for which an answer waits to say how a change went


class FoolRoleJob(Job):
    """Moves the role. Each server has one task at a time, so that its requests keep their order."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._movers: dict[int, asyncio.Task[None]] = {}  # by server, as are the rest
        self._retries: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._lost_again: set[int] = set()  # the role is given again, in case someone took it off by hand
        self._failures: Counter[int] = Counter()
        self._refusals: dict[int, str] = {}  # Discord's reason

    async def on_ready(self) -> None:
        """Finish the moves that a kill or a refusal left undone."""
        self.tasks.repeat("Reading the fool roles", self._catch_up)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            self._wake(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._wake(guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if (before.permissions, before.position) != (after.permissions, after.position):
            self._wake(after.guild.id)

    def table_changed(self, table: Table, events: Sequence[Event]) -> None:
        """Move the role when a game among people has ended with a person as its fool."""
        if not any(isinstance(event, Finished) for event in events):
            return
        result = table.outcome and table.outcome.result
        if result and not table.against_computers and any(table.dealt_in[seat].user for seat in result.fools):
            self._lost_again.add(table.venue.guild)
            self._wake(table.venue.guild)

    async def move_now(self, guilds: Iterable[int]) -> None:
        """Try these servers' pending moves now, and wait a little for them."""
        if movers := [self._wake(guild) for guild in guilds]:
            await asyncio.wait(movers, timeout=_PATIENCE)

    async def warnings(self, guild: discord.Guild, words: Translator) -> list[str]:
        """Return a line for each move that has not been made yet, saying why."""
        changes = await self.store.fool_roles.changes(guild.id)
        out_of_reach = {
            role: fault
            for removal in changes.removals
            if (role := guild.get_role(removal.role)) and (fault := roles.out_of_reach(role))
        }
        said = [
            words("role-not-taken-back", role=role.mention, why=words(f"role-fault-{fault}"))
            for role, fault in out_of_reach.items()
        ]
        if reason := self._refusals.get(guild.id):
            said.append(words("role-refused", reason=names.markdown(reason)))
            said += permissions.two_factor_advice(reason, words)
        elif not said and (changes.removals or not all(changes.wearers.values())):
            said.append(words("role-waiting"))
        return said

    async def _catch_up(self) -> None:
        for guild in await self.store.fool_roles.servers(self.shards):
            self._wake(guild)

    def _wake(self, guild: int) -> asyncio.Task[None]:
        self._woken.add(guild)
        if retry := self._retries.pop(guild, None):
            retry.cancel()
        if guild not in self._movers:
            self._movers[guild] = self.tasks.start(self._serve(guild))
        return self._movers[guild]

    async def _serve(self, guild: int) -> None:
        done = False
        try:
            while guild in self._woken:
                self._woken.discard(guild)
                done = False
                with self.tasks.contained(f"Server {guild}: moving the fool role"):
                    done = await self._move(guild)
        finally:
            del self._movers[guild]
        if done:
            self._failures.pop(guild, None)
        else:
            self._retries[guild] = self.tasks.start(self._retry(guild))

    async def _retry(self, guild: int) -> None:
        await self.clock.sleep(back_off(self._failures[guild], FIRST_RETRY, LAST_RETRY))
        self._failures[guild] += 1
        del self._retries[guild]
        self._wake(guild)

    async def _move(self, guild: int) -> bool:
        """Make a server's pending moves, and say whether all are done. In another process's, only take back."""
        stored, server = self.store.fool_roles, self.bot.get_guild(guild)
        if server is not None and (server.unavailable or not self.bot.is_ready()):
            return False
        held_back = None
        if server is not None:
            role = (await self.store.servers.settings(guild)).fool_role
            held_back = roles.fault(server.get_role(role)) if role else None
            await stored.pass_on(guild, None if held_back else role)
        changes, done, refusal = await stored.changes(guild), held_back in (None, roles.Fault.DELETED), None
        for removal in changes.removals:
            worn = server.get_role(removal.role) if server else None
            if worn and roles.out_of_reach(worn):
                done = False
            elif (worn or not server) and (reason := await self._set_role(removal, worn=False)):
                refusal = reason
            else:
                await stored.removed(removal)
        again = guild in self._lost_again
        self._lost_again.discard(guild)
        for wearer in (each for each, given in changes.wearers.items() if server and (again or not given)):
            reason = await self._set_role(wearer, worn=True)
            refusal = refusal or reason
            if not await stored.set_given(wearer, reason is None):
                self._woken.add(guild)
        if refusal:
            self._refusals[guild] = refusal
        else:
            self._refusals.pop(guild, None)
        return done and not refusal

    async def _set_role(self, wearer: Wearer, *, worn: bool) -> str | None:
        """Give or take back the role. Return Discord's reason if it refuses."""
        change = partial(internals.set_role, self.bot, wearer.guild, wearer.user, wearer.role, worn=worn)
        try:
            await self.sender.queued(Urgency.IN_TURN, change)
        except discord.NotFound:
            pass  # The member has left, or the role is deleted.
        except FAULTS as error:
            reason = describe_error(error)
            log.warning(
                "Server %s: Discord refused to move the fool role (%s). It will be tried again", wearer.guild, reason
            )
            return reason
        return None
