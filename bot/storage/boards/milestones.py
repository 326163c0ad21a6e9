"""Finds the milestone that a game's fools have reached on the all-time board."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.storage.boards import standings
from bot.storage.boards.tally import ScoredSeat, Tally
from bot.storage.drivers.base import Sql, marks
from bot.storage.servers import restrictions
from bot.storage.tables.games import COUNTS, IS_FOOL
from bot.storage.tables.rows import Milestone

_NOTABLE_STREAK = 3
_MAIN_BOARD = f"FROM standings WHERE {standings.ALL_TIME} AND solo = 0 AND {restrictions.not_hidden('standings')}"
# The game being entered has no result yet, so this is the loss before it.
_LAST_LOSS = f"""SELECT s.number FROM seats s JOIN results r ON r.game = s.game
    WHERE s.person = standings.person AND s.guild = standings.guild AND s.solo = 0 AND {IS_FOOL} AND {COUNTS}
    ORDER BY s.number DESC LIMIT 1"""

Fools = Mapping[ScoredSeat, Tally]


class MilestoneReached(NamedTuple):
    milestone: Milestone | None = None
    figure: int = 0
    of: tuple[ScoredSeat, ...] = ()  # partners can reach one together


async def new_record(sql: Sql, guild: int, fools: Fools, longest_before: int) -> MilestoneReached | None:
    """Return a new top fool or a record streak, if any. `longest_before` is the longest streak these fools had."""
    most, streak = max(each.fools for each in fools.values()), max(each.streak for each in fools.values())
    leaders = tuple(seat for seat, tally in fools.items() if tally.fools == most)
    broke_a_tie = most > 1 and await _best_of_the_rest(sql, guild, "fools", fools) == most - 1
    if broke_a_tie and not await _had_the_title(sql, guild, fools, leaders, most - 1):
        return MilestoneReached(Milestone.TOP_FOOL, most, leaders)
    own_record = streak >= _NOTABLE_STREAK and streak > longest_before
    if own_record and streak > await _best_of_the_rest(sql, guild, "longest_streak", fools):
        reached_by = tuple(seat for seat, tally in fools.items() if tally.streak == streak)
        return MilestoneReached(Milestone.STREAK, streak, reached_by)
    return None


def round_number(fools: Fools, games: int) -> MilestoneReached:
    if count := max((tally.fools for tally in fools.values() if _is_round(tally.fools)), default=0):
        reached_by = tuple(seat for seat, tally in fools.items() if tally.fools == count)
        return MilestoneReached(Milestone.ROUND_COUNT, count, reached_by)
    return MilestoneReached(Milestone.ROUND_GAMES, games) if games >= 50 and _is_round(games) else MilestoneReached()


async def _best_of_the_rest(sql: Sql, guild: int, figure: str, fools: Fools) -> int:
    people = [seat.person for seat in fools]
    query = f"SELECT coalesce(max({figure}), 0) {_MAIN_BOARD} AND person NOT IN ({marks(people)})"
    best: int = await sql.value(query, guild, *people)
    return best


async def _had_the_title(sql: Sql, guild: int, fools: Fools, leaders: tuple[ScoredSeat, ...], count: int) -> bool:
    """Say whether these leaders were top fool already. Of those who tied, that is whoever got there first."""
    people, leading = [seat.person for seat in fools], [seat.person for seat in leaders]
    query = f"""SELECT person {_MAIN_BOARD}
            AND ((fools = ? AND person NOT IN ({marks(people)})) OR person IN ({marks(leading)}))
        ORDER BY ({_LAST_LOSS}), fools DESC LIMIT 1"""
    return await sql.value(query, guild, count, *people, *leading) in leading


def _is_round(figure: int) -> bool:
    return figure in (10, 25, 50) or figure % (100 if figure < 1000 else 1000) == 0
