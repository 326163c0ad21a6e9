"""Reads finished games as the records of `durak export`."""

from typing import Any

from bot.storage import scopes
from bot.storage.drivers.base import Sql, marks
from bot.storage.errors import StorageError
from bot.storage.tables.games import GameRows, read_games, timestamp

_PAGE = 200


async def page(after: int, version: int, sql: Sql) -> dict[int, dict[str, Any] | StorageError]:
    """Return the next games by id, which is the order of their deals."""
    standing = "season, voided" if version >= 2 else "1, 0"
    standing += ", practice" if version >= 11 else ", 0"
    results = await sql.run(f"SELECT game, {standing} FROM results WHERE game > ? ORDER BY game LIMIT ?", after, _PAGE)
    games = await read_games(sql, [game for game, *_ in results], usernames=False)
    nights = await _nights(sql, list(games))
    lines: dict[int, dict[str, Any] | StorageError] = {}
    for game, season, voided, practice in results:
        try:
            if game not in games:
                raise StorageError(f"Game {game} is missing.")
            extras = nights.get(game, {}) | ({"practice": True} if practice else {})
            lines[game] = {**_line(games[game]), "season": season, "voided": bool(voided), **extras}
        except StorageError as error:
            lines[game] = error
    return lines


async def _nights(sql: Sql, games: list[int]) -> dict[int, dict[str, Any]]:
    """Return the night and round of each game that had one. An older schema has no nights."""
    if not games or "night_games" not in await sql.table_names():
        return {}
    rows = await sql.run(f"SELECT game, night, round FROM night_games WHERE game IN ({marks(games)})", *games)
    return {game: {"night": str(night), "night_round": round or "final"} for game, night, round in rows}


def _line(rows: GameRows) -> dict[str, Any]:
    game = rows.decode()
    assert game.outcome and game.recorded
    result = game.outcome.result
    # Ids are strings, because they are too long for the numbers of JavaScript and jq.
    return {
        **game.record.to_json(),
        "fool": result.fool if result else None,
        **({"fools": result.fools if result else ()} if game.record.rules.teams else {}),
        "places": result.places if result else None,
        "ending": game.outcome.ending.value,
        "players": [
            {"user": str(player.user) if player.user else None, "name": player.name, "computer": player.level}
            for player in game.players
        ],
        "authors": [author.value for author in game.authors],
        **scopes.named(game.guild),
        "number": game.recorded.number,
        "game": str(game.id),
        "match": str(rows.match),
        "started": timestamp(rows.started),
        "ended": timestamp(game.outcome.at),
    }
