"""Writing a game's result, once."""

import json

from bot.storage.drivers.base import Sql
from bot.storage.games import RECORDED, recorded_from
from bot.storage.rows import Outcome, Recorded


async def record(sql: Sql, guild: int, game: int, outcome: Outcome) -> Recorded:
    if row := await sql.row(f"SELECT {RECORDED} FROM results r WHERE game = ?", game):
        return recorded_from(row)
    number = await sql.value(
        "INSERT INTO servers (guild, games) VALUES (?, 1) ON CONFLICT (guild) DO UPDATE SET games = servers.games + 1 RETURNING games",
        guild,
    )
    people = await sql.value("SELECT count(*) FROM seats WHERE game = ? AND level IS NULL", game)
    result = outcome.result
    ended = (json.dumps(result.places), *result[1:]) if result else (None, None, None, 0)
    for place, seats in enumerate(result.places if result else (), 1):
        for seat in seats:
            sql.defer("UPDATE seats SET number = ?, place = ? WHERE game = ? AND seat = ?", number, place, game, seat)
    await sql.insert(
        "results", [(guild, number, game, outcome.ending.value, outcome.at, people, *ended, None, None, 0)]
    )
    return Recorded(number)
