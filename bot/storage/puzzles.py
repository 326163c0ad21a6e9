"""Scored tries at the daily ending. A person has one a day, whichever servers they open it in."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from bot.storage import members, standings
from bot.storage.drivers.base import Database, Sql
from bot.storage.games import timestamp
from bot.storage.restrictions import not_hidden
from bot.storage.rows import Player

_OF_A_SERVER = "person IN (SELECT person FROM puzzle_players WHERE guild = ?)"
_SET_SHARED = "UPDATE puzzle_players SET shared = ? WHERE guild = ? AND person = ?"


@dataclass(frozen=True, slots=True)
class PuzzleTry:
    choices: str  # only bot.practice reads them
    solved: bool | None  # None until it has been played to its end
    run: int  # the days solved in a row, up to this one


@dataclass(frozen=True, slots=True)
class PuzzleRow:
    user: int
    name: str
    username: str
    streak: int
    longest_streak: int
    solved: int
    played: int  # to the end, or begun and left until it lapsed


class Puzzles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def open(self, guild: int, player: Player, day: date) -> None:
        """Begin the day's try, unless it is begun, and put the person on this server's board."""

        async def write(sql: Sql) -> None:
            await standings.lock_server(sql, guild)
            await members.enrol(sql, guild, [player])
            await sql.insert(
                "puzzle_players (guild, person, opened)",
                [(guild, player.user, day.toordinal())],
                "ON CONFLICT (guild, person) DO UPDATE SET opened = excluded.opened",
            )
            await sql.insert("puzzle_tries (person, day)", [(player.user, day.toordinal())], "ON CONFLICT DO NOTHING")

        await self._database.write(write)

    async def tries(self, user: int, since: date) -> dict[date, PuzzleTry]:
        return (await self._database.read(partial(_tries, "person = ?", user, since)))[user]

    async def play(self, user: int, day: date, choices: str, solved: bool | None, at: float) -> None:
        """Add the last of the `choices`. Nothing changes unless the try holds just those before it."""

        async def write(sql: Sql) -> None:
            number = day.toordinal()
            before = await sql.value("SELECT run FROM puzzle_tries WHERE person = ? AND day = ?", user, number - 1)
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

        await self._database.write(write)

    async def share(self, guild: int, user: int, day: date) -> int:
        """Gives the ordinal of the latest day that they had shared here, or 0. Only a later day takes its place."""

        async def write(sql: Sql) -> int:
            await standings.lock_server(sql, guild)
            last = await sql.value("SELECT shared FROM puzzle_players WHERE guild = ? AND person = ?", guild, user) or 0
            await sql.run(_SET_SHARED, max(last, day.toordinal()), guild, user)
            return last

        return await self._database.write(write)

    async def unshare(self, guild: int, user: int, day: date, last: int) -> None:
        """Take back a share that was not posted. `last` is what `share` gave."""
        await self._database.execute(f"{_SET_SHARED} AND shared = ?", last, guild, user, day.toordinal())

    async def board(self, guild: int, today: date) -> list[PuzzleRow]:
        """Everyone who has opened an ending in this server and played one anywhere, by streak and then by solved."""

        async def read(sql: Sql) -> list[PuzzleRow]:
            recent = await _tries(_OF_A_SERVER, guild, streak_reaches(today), sql)
            rows = await sql.run(
                f"""SELECT p.person, m.name, m.username, max(t.run), count(nullif(t.solved, 0)), count(*)
                FROM puzzle_players p
                JOIN members m ON m.guild = p.guild AND m.person = p.person
                JOIN puzzle_tries t ON t.person = p.person AND (t.solved IS NOT NULL OR t.choices <> '' AND t.day < ?)
                WHERE p.guild = ? AND {not_hidden("p")} GROUP BY p.person, m.name, m.username""",
                today.toordinal() - 1,
                guild,
            )
            found = [
                PuzzleRow(user, name, username, streak_of(recent[user], today), longest, solved, played)
                for user, name, username, longest, solved, played in rows
            ]
            return sorted(found, key=lambda row: (-row.streak, -row.solved, row.played, row.user))

        return await self._database.read(read)


def streak_reaches(today: date) -> date:
    """The earliest day whose try `streak_of` needs."""
    return date.fromordinal(today.toordinal() - 2)


def streak_of(tries: Mapping[date, PuzzleTry], today: date) -> int:
    """A day that can still be solved does not break it: today, or yesterday if its try is unfinished."""
    for day in map(date.fromordinal, range(today.toordinal(), streak_reaches(today).toordinal() - 1, -1)):
        found = tries.get(day)
        if found and found.solved is not None:
            return found.run
        if not found and day != today:
            break
    return 0


async def _tries(whose: str, owner: int, since: date, sql: Sql) -> dict[int, dict[date, PuzzleTry]]:
    found: dict[int, dict[date, PuzzleTry]] = defaultdict(dict)
    query = f"SELECT person, day, choices, solved, run FROM puzzle_tries WHERE {whose} AND day >= ?"
    for person, day, choices, solved, run in await sql.run(query, owner, since.toordinal()):
        found[person][date.fromordinal(day)] = PuzzleTry(choices, None if solved is None else bool(solved), run)
    return found


async def data(sql: Sql, user: int) -> dict[str, Any]:
    """For the person's own download."""
    servers = await sql.run(
        """SELECT p.guild, m.name, m.username, p.opened, p.shared FROM puzzle_players p
        JOIN members m ON m.guild = p.guild AND m.person = p.person WHERE p.person = ? ORDER BY p.guild""",
        user,
    )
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
    for person in people:
        sql.defer("DELETE FROM puzzle_players WHERE guild = ? AND person = ?", guild, person)
    elsewhere = "SELECT 1 FROM puzzle_players WHERE person = ?"
    for person in people:
        sql.defer(f"DELETE FROM puzzle_tries WHERE person = ? AND NOT EXISTS ({elsewhere})", person, person)
