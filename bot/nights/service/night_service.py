"""Finding, opening and resuming this process's nights."""

from collections.abc import Sequence
from contextlib import suppress

from bot.nights import attendance, rounds, standings
from bot.nights.night import Night, NightCloseReason, NightPhase, Plan
from bot.nights.service import saving, voids
from bot.nights.service.night_runner import NightRunner
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.runtime.registry import Registry, stopped_at
from bot.shards import Shards
from bot.tables import Person, Table, Venue
from bot.tables.events import Closed, Event, Opened
from bot.tables.service.table_service import TableService

MOST_IN_A_CHANNEL, MOST_ORGANISED = 5, 3
_IMMINENT = 3600  # seconds. A second night opened this close to a planned one would keep it from its channel


class NightService(Registry[Night]):
    """Holds the open nights, and checks who may open or move one."""

    RUNNER = NightRunner

    def __init__(self, tables: TableService) -> None:
        super().__init__(tables.runtime, tables.store.nights.set_aside)
        self._tables, self._limits = tables, tables.opening_limits
        tables.subscribe(self._table_changed)

    def has_ended(self, night: Night) -> bool:
        return night.phase is NightPhase.OVER

    async def abandon(self, night_id: int) -> None:
        await self.apply(night_id, rounds.stop, NightCloseReason.UNREACHABLE)

    def in_channel(self, channel: int) -> list[Night]:
        """Return the channel's nights that are not over: the one that is running, and then the soonest first."""
        nights = (runner.state for runner in self._runners.values())
        here = (night for night in nights if night.venue.channel == channel and not self.has_ended(night))
        return sorted(here, key=lambda night: (not night.running, night.plan.starts or 0))

    def require_free(self, channel: int) -> None:
        """Refuse a new table in a channel where a night is being played."""
        if any(night.running for night in self.in_channel(channel)):
            raise Refused(Refusal.NIGHT_RUNNING)

    async def resume(self, shards: Shards) -> None:
        """Run the stored nights again. Call it before the tables are resumed, which renews the heartbeat."""
        stored_nights, now, nights = self.store.nights, self.time.clock.now(), []
        heartbeats = await self.store.tables.last_heartbeats()
        await stored_nights.retitle(voids.retitled)
        for stored in await stored_nights.load_open(shards):
            void = await stored_nights.void_games(stored.guild, stored.id)
            with self._reading(stored.id):
                night = voids.marked(saving.restored(stored), void)
                standings.ranking(night)  # it fails here, not later, on a result of someone who is not in the night
                nights.append(rounds.credit_time(night, now, now - stopped_at(night, heartbeats)))
        await self._set_aside_unreadable()
        for night in nights:
            await stored_nights.save(saving.change_between(night, night))
            self._run(night)

    async def open(self, venue: Venue, organiser: Person, plan: Plan, *, insists: bool = False) -> Night:
        """Open a sign-up, or sign up for the channel's night that has the same start.

        Someone who `insists` on the plan is not signed up for a night with other rules or rounds.
        """
        games = (await self._tables.background(organiser.id)).games
        async with self._channel_lock(venue.channel):
            here, moment = self.in_channel(venue.channel), self.time.moment()
            same = next((night for night in here if _is_meant(night, plan, moment.now)), None)
            if same is None:
                if plan.starts is not None and plan.starts <= moment.now:
                    raise Refused(Refusal.START_PASSED)
                self._limits.require_few_wasted(venue.guild, organiser.id)
                organised = [night for night in self.in_server(venue.guild) if night.organiser == organiser.id]
                if len(here) >= MOST_IN_A_CHANNEL or len(organised) >= MOST_ORGANISED:
                    raise Refused(Refusal.TOO_MANY_NIGHTS, channel=MOST_IN_A_CHANNEL, member=MOST_ORGANISED)
                night = attendance.opened(moment, venue, organiser, games, plan)
                await self.store.nights.save(saving.change_between(None, night))
                self._run(night)
                self._committed(night)
                return night
        if insists and (same.plan.setup.house, same.plan.rounds) != (plan.fitted().setup.house, plan.rounds):
            raise Refused(Refusal.NIGHT_PLANNED)
        return await self.apply(same.id, attendance.sign_up, organiser, games)

    async def move(self, night_id: int, user: int, moderator: bool, starts: float) -> Night:
        """Move a sign-up's start. Each move can ping people, so moves are limited as wasted openings are."""

        def step(night: Night, moment: Moment) -> Night:
            moved = attendance.move(night, moment, user, moderator, starts, self.in_channel(night.venue.channel))
            if moved != night:
                self._limits.require_few_wasted(night.venue.guild, user, Refusal.MOVING_TOO_FAST)
                self._limits.wasted(night.venue.guild, user, Refusal.MOVING_TOO_FAST)
            return moved

        return await self.apply(night_id, step)

    async def sign_up(self, night_id: int, person: Person) -> Night:
        return await self.apply(night_id, attendance.sign_up, person, (await self._tables.background(person.id)).games)

    async def follow_voids(self, guild: int) -> None:
        """Bring the server's nights up to date after a void or a restore. `resume` does it if this is cut short."""
        for night in [each for each in self if each.venue.guild == guild and each.games]:
            with suppress(Refused):  # it has just been retired
                await self.apply(night.id, voids.follow, await self.store.nights.void_games(guild, night.id))
        await self.store.nights.retitle(voids.retitled, guild)

    def _run(self, night: Night) -> None:
        lock = self._channel_lock(night.venue.channel)
        self._runners[night.id] = NightRunner(self._tables, night, self._committed, lock, self._channel_is_taken)
        self._runners[night.id].wake()

    def _committed(self, night: Night) -> None:
        self._tell(night)
        if self.has_ended(night):
            if night.round <= 1 and night.close_reason in (NightCloseReason.ENDED, NightCloseReason.DESERTED):
                self._limits.wasted(night.venue.guild, night.organiser)
            for waiting in self.in_channel(night.venue.channel):
                self._runners[waiting.id].wake()

    def _table_changed(self, table: Table, events: Sequence[Event]) -> None:
        if (runner := self._runners.get(table.night or 0)) and any(isinstance(e, Opened | Closed) for e in events):
            runner.wake()

    def _channel_is_taken(self, night: Night) -> bool:
        return any(other.running and other.id != night.id for other in self.in_channel(night.venue.channel))


def _is_meant(night: Night, plan: Plan, now: float) -> bool:
    """Say whether someone who asks for this plan is after this night."""
    if plan.starts is None:
        return night.running or night.plan.starts is None or night.plan.starts - now <= _IMMINENT
    return night.plan.starts == plan.starts and (not night.running or plan.starts - now <= _IMMINENT)
