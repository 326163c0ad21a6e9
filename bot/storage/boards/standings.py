"""Keeps the stored boards in step with the results."""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from itertools import permutations
from operator import attrgetter
from typing import NamedTuple

from bot.storage.boards.periods import BoardKey
from bot.storage.boards.tally import ScoredGame, ScoredSeat, Tally
from bot.storage.drivers.base import Row, Sql, marks

_FIGURES = [field.name for field in fields(Tally)]
_figures_of = attrgetter(*_FIGURES)

FIGURES = ", ".join(_FIGURES)
INTO = f"standings (guild, period, era, solo, person, {FIGURES})"  # the columns of `row_for`
SEAT = "s.person, s.seat, s.place, s.team_size, s.gave_up, s.earns"  # the columns of `seat_from`
ON_BOARD = "guild = ? AND period = ? AND era = ?"
ALL_TIME = "guild = ? AND period = 'all' AND era = 0"

_REPLACE = "ON CONFLICT (guild, period, era, solo, person) DO UPDATE SET " + ", ".join(
    f"{name} = excluded.{name}" for name in _FIGURES
)
_ADD_RIVALS = """ON CONFLICT (guild, person, rival) DO UPDATE SET games = rivals.games + excluded.games,
    ahead = rivals.ahead + excluded.ahead, fooled = rivals.fooled + excluded.fooled"""


class ServerState(NamedTuple):
    """The part of a server's row that its boards depend on."""

    games: int
    season: int
    time_zone: str
    revision: int


async def server_of(sql: Sql, guild: int) -> ServerState:
    row = await sql.row("SELECT games, season, time_zone, revision FROM servers WHERE guild = ?", guild)
    return ServerState(*row or (0, 1, "UTC", 0))


async def lock_server(sql: Sql, guild: int) -> ServerState:
    """Lock a server's row and return it. Every change to its boards starts here, so that other processes wait."""
    await sql.insert("servers (guild)", [(guild,)], "ON CONFLICT (guild) DO UPDATE SET games = servers.games")
    return await server_of(sql, guild)


async def people_of(sql: Sql, game: int) -> list[ScoredSeat]:
    query = f"SELECT {SEAT} FROM seats s WHERE game = ? AND person IS NOT NULL ORDER BY seat"
    return [seat_from(row) for row in await sql.run(query, game)]


def seat_from(row: Row) -> ScoredSeat:
    person, seat, place, size, gave_up, earns = row
    return ScoredSeat(person=person, seat=seat, place=place, team_size=size, gave_up=gave_up, earns=bool(earns))


def key_of(guild: int, board: BoardKey) -> Row:
    """Return the values for ON_BOARD."""
    return guild, board.period.value, board.era


async def load(sql: Sql, guild: int, boards: Sequence[BoardKey], scored: ScoredGame) -> dict[BoardKey, list[Tally]]:
    """Return each board's tallies for a game's people, in the order of their seats."""
    people = [seat.person for seat in scored.people]
    tallies = {board: {person: Tally() for person in people} for board in boards}
    if people:
        one = f"SELECT period, era, person, {FIGURES} FROM standings WHERE {ON_BOARD} AND solo = ?"
        query = " UNION ALL ".join([f"{one} AND person IN ({marks(people)})"] * len(boards))
        values = [value for board in boards for value in (*key_of(guild, board), int(scored.solo), *people)]
        for period, era, person, *figures in await sql.run(query, *values):
            tallies[BoardKey(period=period, era=era)][person] = Tally(*figures)
    return {board: list(by_person.values()) for board, by_person in tallies.items()}


def row_for(guild: int, board: BoardKey, solo: bool, person: int, tally: Tally) -> Row:
    return (guild, board.period.value, board.era, int(solo), person, *_figures_of(tally))


async def store(sql: Sql, guild: int, tallies: dict[BoardKey, list[Tally]], scored: ScoredGame) -> None:
    rows = [
        row_for(guild, board, scored.solo, seat.person, tally)
        for board, by_seat in tallies.items()
        for seat, tally in zip(scored.people, by_seat, strict=True)
        if seat.person > 0
    ]
    await sql.insert(INTO, rows, _REPLACE)


async def count_rivals(sql: Sql, guild: int, scored: ScoredGame, sign: int = 1) -> None:
    rows = []
    for one, rival in permutations(scored.people, 2):
        if one.person > 0 and one.side != rival.side:
            ahead = one.earns and one.place < rival.place
            fooled = one.loses(scored.fool) and rival.seat == scored.maker and rival.earns
            rows.append((guild, one.person, rival.person, sign, sign * ahead, sign * fooled))
    await sql.insert("rivals (guild, person, rival, games, ahead, fooled)", rows, _ADD_RIVALS)


async def restart_recounts(sql: Sql, guild: int) -> None:
    """Make a recount that is under way start again, because what it has read is out of date."""
    await sql.run("UPDATE servers SET revision = revision + 1 WHERE guild = ?", guild)


async def ask_for_recount(sql: Sql, guild: int, boards: Iterable[BoardKey]) -> None:
    await restart_recounts(sql, guild)
    rows = [key_of(guild, board) for board in boards]
    await sql.insert("recounts (guild, period, era)", rows, "ON CONFLICT DO NOTHING")
