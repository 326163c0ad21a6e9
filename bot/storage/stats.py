"""One member's figures."""

from bot.storage import standings
from bot.storage.board_rows import RATE_NEEDS, MemberStats, Nemesis, Rivalry
from bot.storage.drivers.base import Sql
from bot.storage.tally import SIXTIETHS, Tally, form_of

_FORM_GAMES = 20


def rate_of(games: int, fools: int, chance: int) -> float | None:
    if games < RATE_NEEDS:
        return None
    return fools * SIXTIETHS / chance if chance else 0.0


async def name_of(sql: Sql, guild: int, person: int) -> str:
    return await sql.value("SELECT name FROM members WHERE guild = ? AND person = ?", guild, person) or ""


async def member_stats(guild: int, user: int, caller: int | None, sql: Sql) -> MemberStats:
    query = f"SELECT {standings.FIGURES} FROM standings WHERE {standings.ALL_TIME} AND solo = ? AND person = ?"
    shared, solo = [Tally(*await sql.row(query, guild, flag, user) or ()) for flag in (0, 1)]
    recent = await sql.run(
        """SELECT s.seat, s.place, r.fool FROM seats s JOIN results r ON r.guild = s.guild AND r.number = s.number
        WHERE s.person = ? AND s.guild = ? AND s.solo = 0 AND s.number IS NOT NULL AND r.voided = 0
        ORDER BY s.number DESC LIMIT ?""",
        user,
        guild,
        _FORM_GAMES,
    )
    return MemberStats(
        user=user,
        name=await name_of(sql, guild, user),
        games=shared.games,
        fools=shared.fools,
        draws=shared.draws,
        first_out=shared.first_out,
        epaulettes=shared.epaulettes,
        streak=shared.streak,
        longest_streak=shared.longest_streak,
        rate=rate_of(shared.games, shared.fools, shared.chance),
        skill=shared.skill if shared.games else None,
        nemesis=await _nemesis(sql, guild, user),
        rivalry=await _rivalry(sql, guild, user, caller) if caller else None,
        form=tuple(form_of(*row) for row in reversed(recent)),
        solo_games=solo.games,
        solo_fools=solo.fools,
    )


async def _nemesis(sql: Sql, guild: int, user: int) -> Nemesis | None:
    query = """SELECT rival, fooled FROM rivals WHERE guild = ? AND person = ? AND fooled > 0
        ORDER BY fooled DESC, games, rival LIMIT 1"""
    row = await sql.row(query, guild, user)
    return Nemesis(row[0], await name_of(sql, guild, row[0]), row[1]) if row else None


async def _rivalry(sql: Sql, guild: int, user: int, caller: int) -> Rivalry | None:
    query = "SELECT games, ahead, fooled FROM rivals WHERE guild = ? AND person = ? AND rival = ? AND games > 0"
    theirs, callers = await sql.row(query, guild, user, caller), await sql.row(query, guild, caller, user)
    if theirs is None or callers is None:
        return None
    return Rivalry(theirs[0], ahead=theirs[1], behind=callers[1], made_fool=callers[2], was_made_fool=theirs[2])
