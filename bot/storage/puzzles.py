"""Stores scored tries at the daily puzzle. A person has one row a date, whichever servers they open it in."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from bot.storage import puzzle_streaks, scopes
from bot.storage.boards import members, standings
from bot.storage.boards.rows import PODIUM
from bot.storage.drivers.base import Sql
from bot.storage.feature import FeatureStore, reads, writes
from bot.storage.puzzle_streaks import Streak
from bot.storage.servers import lifetime
from bot.storage.servers.restrictions import not_hidden
from bot.storage.tables.games import timestamp
from bot.storage.tables.rows import Player

PAGE = 10
_NEXT_TRY = "/"
_SET_SHARED = "UPDATE puzzle_players SET shared = ? WHERE guild = ? AND person = ?"
_PLAYERS = f"SELECT p.person FROM puzzle_players p WHERE p.guild = ? AND {not_hidden('p')}"
_BOARD = f"""totals AS (
    SELECT t.person, max(t.run) AS longest, count(nullif(t.solved, 0)) AS solved, count(*) AS played
    FROM puzzle_tries t
    WHERE t.person IN ({_PLAYERS}) AND (t.solved IS NOT NULL OR t.choices <> '' AND t.day < ?) GROUP BY t.person
), lines AS (
    SELECT totals.*, coalesce(streaks.run, 0) AS streak FROM totals LEFT JOIN streaks ON streaks.person = totals.person
), ranked AS (
    SELECT *, rank() OVER (ORDER BY streak DESC, solved DESC) AS place, (count(*) OVER () - 1) / {PAGE} AS last_page,
        row_number() OVER (ORDER BY streak DESC, solved DESC, played, person) - 1 AS line,
        count(*) OVER (ORDER BY streak DESC, solved DESC) AS down_to
    FROM lines
)
SELECT r.last_page, r.line, r.down_to,
    r.place, r.person, m.name, m.username, r.streak, r.longest, r.solved, r.played
FROM ranked r JOIN members m ON m.guild = ? AND m.person = r.person
WHERE r.line / {PAGE} = CASE WHEN r.last_page < ? THEN r.last_page ELSE ? END OR r.person = ? OR r.line < {PODIUM}
ORDER BY r.line"""  # follows a WITH that gives `streaks`


@dataclass(frozen=True, slots=True)
class PuzzleTry:
    """What one person has played of one date's puzzle."""

    choices: str  # a character a move, which only bot.practice reads, and a slash between tries
    solved: bool | None  # None while a try is left
    run: int  # the streak, if this day was solved

    @property
    def number(self) -> int:
        """Return which try they are on, or ended on, from 1."""
        return self.choices.count(_NEXT_TRY) + 1

    @property
    def latest(self) -> str:
        """Return that try's choices."""
        return self.choices.rpartition(_NEXT_TRY)[2]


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
    async def open(self, sql: Sql, guild: int, player: Player, day: date, without_bot_at: float | None = None) -> None:
        """Begin the day's try, unless it is begun, and put the person on this place's board.

        `without_bot_at` is the time, if the bot is not a member there.
        """
        await standings.lock_server(sql, guild)
        if without_bot_at is not None:
            await lifetime.renew(sql, guild, without_bot_at)
        members.enrol(sql, guild, [player])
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
    async def streak(self, sql: Sql, user: int, today: date) -> Streak:
        return await puzzle_streaks.current(sql, today.toordinal(), user)

    @writes
    async def play(self, sql: Sql, user: int, day: date, choices: str, solved: bool | None, at: float) -> None:
        """Save the last of the `choices`. Nothing changes unless the day's row holds exactly those before it."""
        await sql.run(
            """UPDATE puzzle_tries SET choices = ?, solved = ?, at = ?
            WHERE person = ? AND day = ? AND choices = ? AND solved IS NULL""",
            *(choices, None if solved is None else int(solved), at),
            *(user, day.toordinal(), choices[:-1]),
        )
        if solved:
            await puzzle_streaks.count_from(sql, user, day.toordinal())

    async def try_again(self, user: int, day: date, missed: PuzzleTry, at: float) -> None:
        """Begin the try after the one that missed, unless it is begun."""
        await self.play(user, day, missed.choices + _NEXT_TRY, None, at)

    async def lapse(self, user: int, day: date) -> None:
        """End an unfinished day as a miss, so that a server whose date is behind cannot score it either."""
        query = "UPDATE puzzle_tries SET solved = 0 WHERE person = ? AND day = ? AND solved IS NULL"
        await self._database.execute(query, user, day.toordinal())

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
        streaks = await puzzle_streaks.unbroken(sql, today.toordinal(), _PLAYERS, guild)
        values = guild, guild, today.toordinal() - 1, guild, page, page, reader
        found = await sql.run(f"WITH streaks AS ({streaks}), {_BOARD}", *values)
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


async def data(sql: Sql, user: int) -> dict[str, Any]:
    """Return a person's puzzle data for their download."""
    query = """SELECT p.guild, m.name, m.username, p.opened, p.shared FROM puzzle_players p
        JOIN members m ON m.guild = p.guild AND m.person = p.person WHERE p.person = ? ORDER BY p.guild"""
    servers = await sql.run(query, user)
    query = "SELECT day, choices, solved, run, forgiven, at FROM puzzle_tries WHERE person = ? ORDER BY day"
    tries = await sql.run(query, user)
    return {
        "servers": [
            {
                **scopes.named(guild),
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
                "last_forgiven": str(date.fromordinal(forgiven)) if forgiven else None,
                "last_move": None if at is None else timestamp(at),
            }
            for day, choices, solved, run, forgiven, at in tries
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
