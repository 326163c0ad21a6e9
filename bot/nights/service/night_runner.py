"""What is particular to running a night: dealing and scoring its tables."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.nights import rounds, table_sync
from bot.nights.night import Night, NightGame, NightPhase
from bot.nights.rounds import NightStep
from bot.nights.service import saving
from bot.runtime.clock import Alarm, Moment
from bot.runtime.refusals import Refusal, Refused
from bot.runtime.runner import Runner
from bot.storage import StoredGame
from bot.tables import Phase, Table
from bot.tables.service.table_service import TableService

log = logging.getLogger(__name__)


class NightRunner(Runner[Night, NightStep]):
    """Runs one night. The nights of a channel share a lock, so that only one of them can begin."""

    KIND, GONE = "Night", Refusal.NIGHT_OVER

    def __init__(
        self,
        tables: TableService,
        night: Night,
        on_commit: Callable[[Night], None],
        lock: asyncio.Lock,
        channel_is_taken: Callable[[Night], bool],
    ) -> None:
        super().__init__(tables.runtime, night, on_commit, lock)
        self._tables, self._channel_is_taken = tables, channel_is_taken
        for night_game in self._unfinished():
            tables.pin(night_game.id, self)

    async def apply(self, step: NightStep) -> Night:
        def checked(night: Night, moment: Moment) -> Night:
            if (after := step(night, moment)) == night:
                return night
            if after.running and not night.running and self._channel_is_taken(after):
                raise Refused(Refusal.NIGHT_RUNNING)
            return after._replace(touched=moment.now)

        return await super().apply(checked)

    async def _save(self, night: Night) -> Night:
        """Store the whole night. If a save that seemed to fail was committed after all, the next one replaces it."""
        await self._store.nights.save(saving.change_between(self.state, night))
        self.state = night
        return night

    async def _remove(self) -> None:
        await self._store.nights.retire(self.state.id)

    def _credit_time(self, night: Night, now: float, seconds: float, noticed: bool) -> Night:
        return rounds.credit_time(night, now, seconds) if noticed or seconds < 0 else night

    def _alarms(self, night: Night) -> list[Alarm[NightStep]]:
        waits_its_turn = night.phase is NightPhase.SIGN_UP and self._channel_is_taken(night)
        return [alarm] if (alarm := rounds.next_alarm(night)) and not waits_its_turn else []

    async def _step_for(self, then: NightStep) -> NightStep:
        def step(night: Night, moment: Moment) -> Night:
            nearby = table_sync.playing_nearby(night, self._tables.in_server(night.venue.guild), moment.now)
            return then(rounds.make_up_numbers(night, moment, nearby), moment)

        return step

    async def _follow_up(self) -> None:
        """Deal each table that is missing, score each that has closed, and bring the others up to date."""
        for night_game in self._unfinished():
            table = self._tables.get(night_game.id)
            if table and table.phase is not Phase.CLOSED:
                if table_sync.needs_sync(table, self.state):
                    await self._tables.apply(table.id, table_sync.synced, self.state)
            elif game := await self._store.tables.game(night_game.id):
                await self._finish(night_game, game, table)
            else:
                self._tables.pin(night_game.id, self)
                await self._tables.add(table_sync.dealt(self.state, night_game, self._time.moment()))

    async def _finish(self, night_game: NightGame, game: StoredGame, table: Table | None) -> None:
        """Score a game that has a result, or deal again for one whose table storage has lost."""
        if game.outcome:
            away = [user for user in table.staying if user not in table.voters] if table else []
            played_for, result = table_sync.played_for(self.state, game, table), game.outcome.result
            step = partial(rounds.score, game_id=night_game.id, result=result, away=away, played_for=played_for)
        else:
            log.warning("Night %s: table %s is lost, and its players get a new deal", self.state.id, night_game.id)
            step = partial(rounds.deal_again, game_id=night_game.id)
        await self.apply(step)
        self._tables.unpin(night_game.id, self)

    def _unfinished(self) -> list[NightGame]:
        return [night_game for night_game in self.state.round_games if not night_game.done]
