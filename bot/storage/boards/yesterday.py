"""Finds what a server's morning post tells, and whether anyone has played there lately."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.storage import puzzles
from bot.storage.boards import members
from bot.storage.drivers.base import Sql
from bot.storage.servers import fool_roles, restrictions
from bot.storage.servers.editions import instant
from bot.storage.servers.restrictions import Restriction
from bot.storage.tables.rows import Player

_DAY = timedelta(1)
_PLAYED = "FROM results WHERE guild = ? AND at >= ? AND at < ? AND places IS NOT NULL AND voided = 0"


@dataclass(frozen=True, slots=True)
class Yesterday:
    """A server's news on one morning. Hidden members are not named."""

    capped: tuple[Player, ...]  # the latest fool, or a team of them
    games: int  # with solo and practice games
    solvers: tuple[Player, ...]
    streak: int  # days in a row, up to yesterday, on which someone finished a game or solved the puzzle
    namesakes: tuple[Player, ...] = ()


async def before(guild: int, today: date, time_zone: str, sql: Sql) -> Yesterday:
    def span(day: date) -> tuple[float, float]:
        return instant(day, time_zone), instant(day + _DAY, time_zone)

    day = yesterday = today - _DAY
    while await sql.row(f"SELECT 1 {_PLAYED} LIMIT 1", guild, *span(day)) or await puzzles.solvers(sql, guild, day):
        day -= _DAY
    hidden = await restrictions.members(sql, guild, Restriction.HIDE)
    fools = [each for each in await fool_roles.latest_fools(sql, guild) if each not in hidden]
    capped = tuple([await members.member(sql, guild, each) or Player(each) for each in fools])
    solvers = await puzzles.solvers(sql, guild, yesterday)
    return Yesterday(
        capped=capped,
        games=await sql.value(f"SELECT count(*) {_PLAYED}", guild, *span(yesterday)),
        solvers=solvers,
        streak=(yesterday - day).days,
        namesakes=await members.namesakes(sql, guild, [each.name for each in (*capped, *solvers)]),
    )


async def anyone_played(guild: int, since: float, sql: Sql) -> bool:
    """Say whether, since then, a game was finished here, or someone moved in an open one or in a daily puzzle."""
    query = """SELECT 1 WHERE EXISTS (SELECT 1 FROM results WHERE guild = ? AND at > ? AND places IS NOT NULL)
        OR EXISTS (SELECT 1 FROM open_tables t JOIN moves m ON m.game = t.game
            WHERE t.guild = ? AND m.at > ? AND m.author = 'person')
        OR EXISTS (SELECT 1 FROM puzzle_players p JOIN puzzle_tries t ON t.person = p.person AND t.day = p.opened
            WHERE p.guild = ? AND t.at > ?)"""
    return await sql.row(query, *(guild, float(since)) * 3) is not None
