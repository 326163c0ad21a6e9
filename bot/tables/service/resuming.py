"""Reading the open tables back at start-up."""

import logging

from bot.runtime.clock import Clock
from bot.shards import Shards
from bot.storage import Store
from bot.tables.service import saving
from bot.tables.table import Phase, Table
from bot.tables.timers import alarms, time_credit

log = logging.getLogger(__name__)


async def resume(store: Store, shards: Shards, clock: Clock) -> list[Table]:
    """This process's tables, with the time since its last heartbeat given back to every clock."""
    beats = await store.tables.last_beats()
    stopped: list[tuple[Table, float]] = []
    for stored in await store.tables.load_open(shards):
        try:
            table = saving.restored(stored)
            alarm = alarms.next_alarm(table)  # this and `postponed` fail here, not later, on a time that is no number
            at = max([table.touched, *(at for owner, at in beats if owner.owns(stored.guild))])
            if alarm and alarm.at < at - time_credit.NOTICED:
                at = table.touched  # its clock was standing already, and nothing says since when
            stopped.append((alarms.postponed(table, 0), at))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # The error's text can quote a hand, so only the database gets it.
            log.error("Table %s cannot be read (%s), and is set aside", stored.id, type(error).__name__)
            await store.tables.set_aside(stored.id, repr(error))
    now = clock.now()
    tables = [_given_back(table, now, now - at) for table, at in stopped]
    await store.tables.resume({table.id: saving.state_of(table) for table in tables}, shards, now)
    return tables


def _given_back(table: Table, now: float, lost: float) -> Table:
    """However short a restart was, it has frozen every hand. `lost` is negative if the system clock was set back."""
    least = time_credit.fair_turn(table) / 2
    if table.phase is Phase.PLAYING and table.live_game.bout.turn is None:
        least = min(least, table.setup.pace.allows.window)
    return time_credit.given_back(table, now, lost, least, exactly=True)
