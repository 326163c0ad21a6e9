"""Reads one member's stats."""

from bot.storage import nights
from bot.storage.boards import members, standings
from bot.storage.boards.rows import MemberStats, Nemesis, Partner, Rivalry
from bot.storage.boards.tally import Tally, form_of, rate_of
from bot.storage.drivers.base import Sql
from bot.storage.people import ladder
from bot.storage.tables.games import COUNTS, IS_FOOL
from bot.storage.tables.rows import Player

_FORM_GAMES = 20
_RECENT = f"""SELECT s.seat, s.place, r.fool, s.team_size, s.earns
    FROM seats s JOIN results r ON r.guild = s.guild AND r.number = s.number
    WHERE s.person = ? AND s.guild = ? AND s.solo = 0 AND s.number IS NOT NULL AND {COUNTS}
    ORDER BY s.number DESC LIMIT ?"""
_LAST_TO_FOOL = f"""SELECT maker.person FROM seats s
    JOIN results r ON r.game = s.game AND {IS_FOOL} AND {COUNTS}
    JOIN seats maker ON maker.game = r.game AND maker.seat = r.maker AND maker.earns = 1
    JOIN rivals v ON v.guild = s.guild AND v.person = s.person AND v.rival = maker.person
    WHERE s.person = ? AND s.guild = ? AND s.solo = 0 AND v.fooled = ? AND v.games = ?
    ORDER BY s.number DESC LIMIT 1"""
# A tie goes to whoever took fewer games, then to the latest win, then to the lower seat in it: never to an id.
_BEST_PARTNER = f"""SELECT p.person, count(won) AS wins, count(*) AS games FROM (
        SELECT s.game, s.seat, CASE WHEN r.fool % 2 <> s.seat % 2 AND s.earns = 1 THEN r.number END AS won
        FROM seats s JOIN results r ON r.game = s.game AND r.places IS NOT NULL AND {COUNTS}
        WHERE s.person = ? AND s.guild = ? AND s.solo = 0 AND s.team_size > 1
    ) AS own JOIN seats p ON p.game = own.game AND p.seat % 2 = own.seat % 2 AND p.seat <> own.seat
    WHERE p.person IS NOT NULL GROUP BY p.person HAVING count(won) > 0
    ORDER BY wins DESC, games, max(won * 6 - p.seat) DESC LIMIT 1"""


async def member_stats(guild: int, user: int, caller: int | None, sql: Sql) -> MemberStats:
    query = f"SELECT {standings.FIGURES} FROM standings WHERE {standings.ALL_TIME} AND solo = ? AND person = ?"
    rows = [await sql.row(query, guild, flag, user) for flag in (0, 1)]
    shared, solo = [Tally(*row or ()) for row in rows]
    member, nemesis = await members.member(sql, guild, user) or Player(user), await _nemesis(sql, guild, user)
    partner = await _best_partner(sql, guild, user)
    asking = await members.member(sql, guild, caller) if caller else None
    shown = [each.name for each in (member, nemesis, partner, asking) if each and each.name]
    recent = await sql.run(_RECENT, user, guild, _FORM_GAMES)
    champion, night_fool = await nights.titles(sql, guild, user)
    return MemberStats(
        user=user,
        name=member.name,
        username=member.username,
        namesakes=await members.namesakes(sql, guild, shown),
        games=shared.games,
        fools=shared.fools,
        draws=shared.draws,
        first_out=shared.first_out,
        epaulettes=shared.epaulettes,
        streak=shared.streak,
        longest_streak=shared.longest_streak,
        rate=rate_of(shared.rated, shared.fools, shared.chance),
        rated=shared.rated,
        skill=shared.skill if shared.games else None,
        nemesis=nemesis,
        partner=partner,
        rivalry=await _rivalry(sql, guild, user, caller) if caller else None,
        form=tuple(form_of(*row) for row in reversed(recent)),
        solo_games=solo.games,
        solo_fools=solo.fools,
        ladder=await ladder.progress(sql, user),
        champion=champion,
        night_fool=night_fool,
    )


async def _nemesis(sql: Sql, guild: int, user: int) -> Nemesis | None:
    """Return who most often made a member the fool. Ties go to fewer games, then the latest, and never to an id."""
    query = """SELECT rival, fooled, games FROM rivals WHERE guild = ? AND person = ? AND fooled > 0
        ORDER BY fooled DESC, games LIMIT 2"""
    rows = await sql.run(query, guild, user)
    if not rows:
        return None
    rival, times, games = rows[0]
    if len(rows) > 1 and (rows[1][1], rows[1][2]) == (times, games):
        rival = await sql.value(_LAST_TO_FOOL, user, guild, times, games)
    found = await members.member(sql, guild, rival) or Player(None)
    return Nemesis(user=found.user, name=found.name, times=times, username=found.username)


async def _best_partner(sql: Sql, guild: int, user: int) -> Partner | None:
    if (row := await sql.row(_BEST_PARTNER, user, guild)) is None:
        return None
    person, wins, games = row
    found = await members.member(sql, guild, person) or Player(None)
    return Partner(user=found.user, name=found.name, wins=wins, games=games, username=found.username)


async def _rivalry(sql: Sql, guild: int, user: int, caller: int) -> Rivalry | None:
    query = "SELECT games, ahead, fooled FROM rivals WHERE guild = ? AND person = ? AND rival = ? AND games > 0"
    theirs, callers = await sql.row(query, guild, user, caller), await sql.row(query, guild, caller, user)
    if theirs is None or callers is None:
        return None
    return Rivalry(games=theirs[0], ahead=theirs[1], behind=callers[1], made_fool=callers[2], was_made_fool=theirs[2])
