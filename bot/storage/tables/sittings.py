"""Links the games that are played in a row, through Play again or as a match, and counts their fools."""

from bot.storage.drivers.base import Sql
from bot.storage.tables.games import IS_FOOL
from bot.storage.tables.rows import NewGame

LONGEST_BREAK = 3 * 3600  # seconds, after which Play again begins a new sitting

# A person is known by their id. A computer is known by its letter, which follows from the computers before it.
_PLAYER = """coalesce(s.person,
    (SELECT count(*) FROM seats c WHERE c.game = s.game AND c.seat < s.seat AND c.person IS NULL))"""


async def join(sql: Sql, game: int, new: NewGame) -> None:
    """Add a game that has just been dealt to the sitting of the game that it follows, unless it has a new opponent."""
    query = """SELECT coalesce(g.sitting, g.id) FROM games g JOIN results r ON r.game = g.id
        WHERE g.id = ? AND (g.match_id = ? OR r.at >= ?) AND NOT EXISTS (SELECT 1 FROM seats was, seats s
            WHERE was.game = g.id AND s.game = ? AND s.solo = 1 AND s.level <> was.level AND g.match_id <> ?)"""
    values = new.follows, new.match, new.at - LONGEST_BREAK, game, new.match
    if new.follows and (first := await sql.row(query, *values)):
        await sql.run("UPDATE games SET sitting = ? WHERE id = ?", first[0], game)


async def tally(sql: Sql, game: int, fools: tuple[int, ...]) -> tuple[int, tuple[int, ...], int]:
    """Count a sitting's games, each seat's losses, and those of people who have gone. A first game has no tally."""
    first = await sql.value("SELECT sitting FROM games WHERE id = ?", game)
    if first is None:
        return 0, (), 0
    query = f"""SELECT r.game, CASE WHEN s.seat IS NOT NULL THEN {_PLAYER} END
        FROM results r LEFT JOIN seats s ON s.game = r.game AND {IS_FOOL}
        WHERE r.game IN (SELECT id FROM games WHERE sitting = ? UNION ALL SELECT id FROM games WHERE id = ?)
            AND r.places IS NOT NULL AND r.voided = 0"""
    earlier = await sql.run(query, first, first)
    lost = [player for _, player in earlier if player is not None]
    players = await sql.column(f"SELECT {_PLAYER} FROM seats s WHERE s.game = ? ORDER BY s.seat", game)
    caps = tuple(lost.count(player) + (seat in fools) for seat, player in enumerate(players))
    return len({each for each, _ in earlier}) + 1, caps, sum(player not in players for player in lost)
