"""What must follow a result, such as a server's fool role, and must not be lost or done twice when the process dies.

The step that finishes a game also notes, in the same transaction, which followers it is owed to. The note goes only
when the follower has returned. A kill between the two hands it the same game again, so a follower keys what it does by
the game's id, and the effect is made exactly once.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.storage import Store, StoredGame
from bot.tables.clock import Clock
from bot.tables.events import Finished
from bot.tables.table import Owed, Table

log = logging.getLogger(__name__)

Follower = Callable[[StoredGame], Awaitable[None]]
_LONGEST_PAUSE = 300


def owed(table: Table, names: tuple[str, ...]) -> Table:
    """With a note for each follower of each game that this step has finished."""
    notes = [Owed(name, event.game_id) for event in table.events if isinstance(event, Finished) for name in names]
    return table._replace(owed=(*table.owed, *notes)) if notes else table


class Followers:
    def __init__(
        self, store: Store, clock: Clock, amend: Callable[[int, Callable[[Table], Table]], Awaitable[None]]
    ) -> None:
        self._store, self._clock, self._amend = store, clock, amend
        self.by_name: dict[str, Follower] = {}
        self._working: dict[tuple[int, str], asyncio.Task[None]] = {}  # by table and follower

    def waiting_on(self, table: Table) -> bool:
        return any(note.follower in self.by_name for note in table.owed)

    def catch_up(self, table: Table) -> None:
        """Each follower gets a table's results one at a time, oldest first. Call it again after each."""
        for note in table.owed:
            if note.follower in self.by_name and (key := (table.id, note.follower)) not in self._working:
                self._working[key] = asyncio.create_task(self._follow(table.id, note))

    async def close(self) -> None:
        tasks = list(self._working.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _follow(self, table_id: int, note: Owed) -> None:
        pause = 1
        while True:
            try:
                if game := await self._store.tables.game(note.game_id):
                    await self.by_name[note.follower](game)
                break
            except Exception:
                if pause == 1:
                    log.exception("Game %s: %s failed, and will be tried again", note.game_id, note.follower)
            await self._clock.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        await self._amend(table_id, partial(self._done, note))

    def _done(self, note: Owed, table: Table) -> Table:
        self._working.pop((table.id, note.follower), None)
        return table._replace(owed=tuple(each for each in table.owed if each != note))
