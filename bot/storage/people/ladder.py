"""Stores the wins that take a person up the ladder of computer opponents. They belong to no server."""

from typing import Any

from bot.storage.drivers.base import Sql
from bot.storage.tables.rows import RUNGS, WINS_A_RUNG, LadderGame, LadderNews, Progress

_OF_A_GAME = "game = ? AND person IN (SELECT person FROM seats WHERE game = ?)"


def beaten_by(person: str) -> str:
    """Return a SQL expression for the highest rung at which a person has enough wins, or 0."""
    return f"""coalesce((SELECT w.rung FROM ladder_wins w WHERE w.person = {person} AND w.voided = 0
        GROUP BY w.rung HAVING count(*) >= {WINS_A_RUNG} ORDER BY w.rung DESC LIMIT 1), 0)"""


async def progress(sql: Sql, user: int) -> Progress:
    beaten = await sql.value(f"SELECT {beaten_by('?')}", user)
    query = "SELECT count(*) FROM ladder_wins WHERE person = ? AND rung = ? AND voided = 0"
    return Progress(beaten, await sql.value(query, user, beaten + 1))


async def record(sql: Sql, game: int, played: LadderGame) -> LadderNews:
    """Store a game's win if it counts, and return how its player now stands."""
    before = await progress(sql, played.user)
    if not played.counts:
        return LadderNews(*before, climbing=played.climbing)
    await sql.insert("ladder_wins (person, rung, game)", [(played.user, played.rung, game)], "ON CONFLICT DO NOTHING")
    after = await progress(sql, played.user)
    return LadderNews(*after, climbing=True, moved_up=after.beaten > before.beaten, counted=True)


async def set_voided(sql: Sql, game: int, voided: bool) -> None:
    await sql.run(f"UPDATE ladder_wins SET voided = ? WHERE {_OF_A_GAME}", int(voided), game, game)


async def data(sql: Sql, user: int) -> dict[str, Any]:
    rows = await sql.run("SELECT rung, game, voided FROM ladder_wins WHERE person = ? ORDER BY rung, game", user)
    wins = [{"opponent": rung, "game_id": str(game), "voided": bool(voided)} for rung, game, voided in rows]
    return {"beaten": (await progress(sql, user)).beaten, "of": RUNGS, "wins": wins}


async def erase(sql: Sql, user: int) -> None:
    await sql.run("DELETE FROM ladder_wins WHERE person = ?", user)
