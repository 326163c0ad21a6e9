"""Stores scored tries at the daily puzzle. A person has one a day, whichever servers they open it in."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

from bot.storage.boards import members, standings
from bot.storage.boards.rows import PODIUM
from bot.storage.drivers.base import Sql
from bot.storage.feature import FeatureStore, reads, writes
from bot.storage.servers.restrictions import not_hidden
from bot.storage.tables.games import timestamp
from bot.storage.tables.rows import Player

PAGE = 10
_SET_SHARED = "UPDATE puzzle_players SET shared = ? WHERE guild = ? AND person = ?"
# The streak of `p.person`: the run of their latest finished try, unless a day has been left out since. Today can still
# be solved, and so can yesterday if its try is unfinished. `_streak_days` gives the parameters.
_STREAK = """coalesce((
    SELECT s.run FROM puzzle_tries s WHERE s.person = p.person AND s.solved IS NOT NULL AND s.day <= ? AND s.day >= CASE
        WHEN EXISTS (SELECT 1 FROM puzzle_tries y WHERE y.person = p.person AND y.day = ?)
        THEN CAST(? AS INTEGER) ELSE CAST(? AS INTEGER) END
    ORDER BY s.day DESC LIMIT 1), 0)"""
_BOARD = f"""WITH totals AS (
    SELECT p.person, {_STREAK} AS streak,
        max(t.run) AS longest, count(nullif(t.solved, 0)) AS solved, count(*) AS played
    FROM puzzle_players p
    JOIN puzzle_tries t ON t.person = p.person AND (t.solved IS NOT NULL OR t.choices <> '' AND t.day < ?)
    WHERE p.guild = ? AND {not_hidden("p")} GROUP BY p.person
), ranked AS (
    SELECT *, rank() OVER (ORDER BY streak DESC, solved DESC) AS place, (count(*) OVER () - 1) / {PAGE} AS last_page,
        row_number() OVER (ORDER BY streak DESC, solved DESC, played, person) - 1 AS line,
        count(*) OVER (ORDER BY streak DESC, solved DESC) AS down_to
    FROM totals
)
SELECT r.last_page, r.line, r.down_to,
    r.place, r.person, m.name, m.username, r.streak, r.longest, r.solved, r.played
FROM ranked r JOIN members m ON m.guild = ? AND m.person = r.person
WHERE r.line / {PAGE} = CASE WHEN r.last_page < ? THEN r.last_page ELSE ? END OR r.person = ? OR r.line < {PODIUM}
ORDER BY r.line"""


@dataclass(frozen=True, slots=True)
class PuzzleTry:
    choices: str  # only bot.practice reads them
    solved: bool | None  # None until it has been played to its end
    run: int  # the days solved in a row, up to this one


@dataclass(frozen=True, slots=True)
class PuzzleRow:
    """One person's line on the puzzle board."""

    place: int
    user: int
    name: str
    username: str
    streak: int
    longest_streak: int
    solved: int
    played: int  # to the end, or begun and left until it lapsed


@dataclass(frozen=True, slots=True)
class PuzzlePage:
    rows: tuple[PuzzleRow, ...]  # with the reader's own at the end, if it is on another page
    page: int  # from 0
    pages: int
    namesakes: tuple[Player, ...]
    top: tuple[PuzzleRow, ...] = ()  # the board's first three, whatever the page
    level: int = 0  # how many others share the place of the last of those


class PuzzleStore(FeatureStore):
    @writes
    async def open(self, sql: Sql, guild: int, player: Player, day: date) -> None:
        """Begin the day's try, unless it is begun, and put the person on this server's board."""
        await standings.lock_server(sql, guild)
        await members.enrol(sql, guild, [player])
        update = "ON CONFLICT (guild, person) DO UPDATE SET opened = excluded.opened"
        await sql.insert("puzzle_players (guild, person, opened)", [(guild, player.user, day.toordinal())], update)
        await sql.insert("puzzle_tries (person, day)", [(player.user, day.toordinal())], "ON CONFLICT DO NOTHING")

    async def tries(self, user: int, since: date) -> dict[date, PuzzleTry]:
        query = "SELECT day, choices, solved, run FROM puzzle_tries WHERE person = ? AND day >= ?"
        return {
            date.fromordinal(day): PuzzleTry(choices, None if solved is None else bool(solved), run)
            for day, choices, solved, run in await self._database.fetch(query, user, since.toordinal())
        }

    @reads
    async def streak(self, sql: Sql, user: int, today: date) -> int:
        query = f"SELECT {_STREAK} FROM (SELECT CAST(? AS BIGINT) AS person) p"
        streak: int = await sql.value(query, *await _streak_days(sql, today), user)
        return streak

    @writes
    async def play(self, sql: Sql, user: int, day: date, choices: str, solved: bool | None, at: float) -> None:
        """Save the last of the `choices`. Nothing changes unless the stored try holds exactly those before it."""
        number = day.toordinal()
        query = "SELECT run FROM puzzle_tries WHERE person = ? AND day >= ? AND day < ? ORDER BY day DESC LIMIT 1"
        before = await sql.value(query, user, await _day_before(sql, number), number)
        run = (before or 0) + 1 if solved else 0
        await sql.run(
            """UPDATE puzzle_tries SET choices = ?, solved = ?, run = ?, at = ?
            WHERE person = ? AND day = ? AND choices = ? AND solved IS NULL""",
            *(choices, None if solved is None else int(solved), run, at),
            *(user, number, choices[:-1]),
        )
        if solved:  # A try that crossed midnight may end after the next day's.
            await sql.run(
                """UPDATE puzzle_tries
                SET run = 1 + coalesce((SELECT t.run FROM puzzle_tries t WHERE t.person = ? AND t.day = ?), 0)
                WHERE person = ? AND day = ? AND solved = 1""",
                *(user, number, user, number + 1),
            )

    @writes
    async def share(self, sql: Sql, guild: int, user: int, day: date) -> int:
        """Record that a day was shared here, and return the ordinal of the latest day shared until now, or 0."""
        await standings.lock_server(sql, guild)
        last = await sql.value("SELECT shared FROM puzzle_players WHERE guild = ? AND person = ?", guild, user) or 0
        await sql.run(_SET_SHARED, max(last, day.toordinal()), guild, user)
        return last

    async def unshare(self, guild: int, user: int, day: date, last: int) -> None:
        """Take back a share that was not posted. `last` is what `share` returned."""
        await self._database.execute(f"{_SET_SHARED} AND shared = ?", last, guild, user, day.toordinal())

    @reads
    async def board(self, sql: Sql, guild: int, today: date, reader: int = 0, page: int = 0) -> PuzzlePage:
        """Return a page of those who opened a puzzle here and played one anywhere, by streak and then by solved."""
        days = (*await _streak_days(sql, today), today.toordinal() - 1)
        found = await sql.run(_BOARD, *days, guild, guild, page, page, reader)
        last, lines = found[0][0] if found else 0, {row[1]: PuzzleRow(*row[3:]) for row in found}
        page, top = min(page, last), tuple(lines.values())[:PODIUM]
        rows = [row for line, row in lines.items() if line // PAGE == page]
        rows += [row for row in lines.values() if row.user == reader and row not in rows]
        namesakes = await members.namesakes(sql, guild, [row.name for row in lines.values()])
        level = found[len(top) - 1][2] - len(top) if top else 0
        return PuzzlePage(tuple(rows), page, last + 1, namesakes, top, level)


async def solvers(sql: Sql, guild: int, day: date) -> tuple[Player, ...]:
    """Return who solved a date's puzzle and has opened it or a later one here, earliest first, but nobody hidden."""
    query = f"""SELECT p.person, m.name, m.username FROM puzzle_players p
        JOIN puzzle_tries t ON t.person = p.person JOIN members m ON m.guild = p.guild AND m.person = p.person
        WHERE p.guild = ? AND t.day = ? AND p.opened >= t.day AND t.solved = 1 AND {not_hidden("p")}
        ORDER BY t.at, p.person"""
    found = await sql.run(query, guild, day.toordinal())
    return tuple(Player(person, name, username=username) for person, name, username in found)


async def note_days_off(sql: Sql, now: float) -> None:
    """Record the whole days since the last heartbeat. Nobody could open their puzzles, so they break no streak."""
    if (heartbeat := await sql.value("SELECT max(at) FROM heartbeats")) is None:
        return
    last, today = (datetime.fromtimestamp(at, UTC).toordinal() for at in (heartbeat, now))
    if today < last:  # the clock was wrong, and has been set back
        await sql.run("DELETE FROM days_off WHERE last_day >= ?", today)
    elif today > last + 1 and await sql.row("SELECT 1 FROM puzzle_tries LIMIT 1"):
        await sql.insert("days_off (first_day, last_day)", [(last + 1, today - 1)], "ON CONFLICT DO NOTHING")


async def _day_before(sql: Sql, day: int) -> int:
    """Return the last day before this one on which the bot was running."""
    query = "SELECT min(first_day) FROM days_off WHERE first_day < ? AND last_day >= ?"
    return (await sql.value(query, day, day - 1) or day) - 1


async def _streak_days(sql: Sql, today: date) -> tuple[int, ...]:
    day = today.toordinal()
    return day, day - 1, await _day_before(sql, day - 1), await _day_before(sql, day)


async def data(sql: Sql, user: int) -> dict[str, Any]:
    """Return a person's puzzle data for their download."""
    query = """SELECT p.guild, m.name, m.username, p.opened, p.shared FROM puzzle_players p
        JOIN members m ON m.guild = p.guild AND m.person = p.person WHERE p.person = ? ORDER BY p.guild"""
    servers = await sql.run(query, user)
    tries = await sql.run("SELECT day, choices, solved, run, at FROM puzzle_tries WHERE person = ? ORDER BY day", user)
    return {
        "servers": [
            {
                "server": str(guild),
                "name": name,
                "username": username,
                "last_opened": str(date.fromordinal(opened)),
                "last_shared": str(date.fromordinal(shared)) if shared else None,
            }
            for guild, name, username, opened, shared in servers
        ],
        "tries": [
            {
                "date": str(date.fromordinal(day)),
                "choices": choices,
                "solved": None if solved is None else bool(solved),
                "streak": run,
                "last_move": None if at is None else timestamp(at),
            }
            for day, choices, solved, run, at in tries
        ],
    }


async def erase(sql: Sql, user: int) -> None:
    query = "DELETE FROM members WHERE person = ? AND guild IN (SELECT guild FROM puzzle_players WHERE person = ?)"
    await sql.run(query, user, user)
    for table in ("puzzle_players", "puzzle_tries"):
        await sql.run(f"DELETE FROM {table} WHERE person = ?", user)


async def leave(sql: Sql, guild: int, people: list[int]) -> None:
    """Take these people off a departed server's board. Their tries go with the last server that they played in."""
    elsewhere = "SELECT 1 FROM puzzle_players WHERE person = ?"
    for person in people:
        sql.defer("DELETE FROM puzzle_players WHERE guild = ? AND person = ?", guild, person)
        sql.defer(f"DELETE FROM puzzle_tries WHERE person = ? AND NOT EXISTS ({elsewhere})", person, person)
