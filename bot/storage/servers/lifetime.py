"""Says how long the data of a place without the bot is kept, and notes the play that renews it."""

from bot.storage.drivers.base import Sql

_DAY = 24 * 3600
_AFTER_REMOVAL, _AFTER_PLAY = 30 * _DAY, 180 * _DAY

IS_DUE = "(purging = 1 OR (left_at <= ? AND (played_at IS NULL OR played_at <= ?)))"  # takes `cutoffs`


def cutoffs(now: float) -> tuple[float, float]:
    return now - _AFTER_REMOVAL, now - _AFTER_PLAY


async def renew(sql: Sql, guild: int, at: float) -> None:
    """Note that someone plays in a place where the bot is not a member."""
    update = """ON CONFLICT (guild) DO UPDATE
        SET played_at = excluded.played_at, left_at = coalesce(servers.left_at, excluded.left_at)"""
    await sql.insert("servers (guild, left_at, played_at)", [(guild, at, at)], update)
