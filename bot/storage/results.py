"""Writing a game's result once, and taking it off the boards again."""

import json

from bot.storage import standings, tally
from bot.storage.board_rows import Period
from bot.storage.drivers.base import Sql
from bot.storage.errors import NoSuchGame
from bot.storage.games import RECORDED, recorded_from
from bot.storage.periods import Board, boards_of
from bot.storage.rows import Milestone, Outcome, Recorded
from bot.storage.tally import Finish, Tally

_NOTABLE_STREAK = 3
_BEST = f"SELECT coalesce(max({{}}), 0) FROM standings WHERE {standings.ALL_TIME} AND solo = 0 AND person <> ?"
# Of those who tie at the top, the title is with whoever got there first. The game being entered has no result yet.
_FIRST_THERE = f"""SELECT person FROM standings WHERE {standings.ALL_TIME} AND solo = 0 AND (fools = ? OR person = ?)
    ORDER BY (
        SELECT s.number FROM seats s JOIN results r ON r.game = s.game
        WHERE s.person = standings.person AND s.guild = standings.guild AND s.solo = 0
            AND r.fool = s.seat AND r.voided = 0
        ORDER BY s.number DESC LIMIT 1
    ) LIMIT 1"""


async def record(sql: Sql, guild: int, game: int, outcome: Outcome) -> Recorded:
    server = await standings.lock_server(sql, guild)
    if row := await sql.row(f"SELECT {RECORDED} FROM results r WHERE game = ?", game):
        return recorded_from(row)
    number, result = server.games + 1, outcome.result
    sql.defer("UPDATE servers SET games = ? WHERE guild = ?", number, guild)
    for place, seats in enumerate(result.places if result else (), 1):
        for seat in seats:
            sql.defer("UPDATE seats SET number = ?, place = ? WHERE game = ? AND seat = ?", number, place, game, seat)
    people = await standings.people_of(sql, game)
    recorded = Recorded(number)
    if result:
        finish = Finish(people=people, fool=result.fool, maker=result.maker, epaulettes=result.epaulettes)
        recorded = await _enter(sql, guild, number, finish, boards_of(server.season, outcome.at, server.time_zone))
    columns = {
        "guild": guild,
        "number": number,
        "game": game,
        "ending": outcome.ending.value,
        "at": outcome.at,
        "people": len(people),
        "places": json.dumps(result.places) if result else None,
        "fool": result.fool if result else None,
        "maker": result.maker if result else None,
        "epaulettes": result.epaulettes if result else 0,
        "fool_count": recorded.fool_count,
        "milestone": recorded.milestone,
        "figure": recorded.figure,
        "season": server.season,
    }
    await sql.insert(f"results ({', '.join(columns)})", [tuple(columns.values())])
    return recorded


async def _enter(sql: Sql, guild: int, number: int, finish: Finish, boards: list[Board]) -> Recorded:
    tallies = await standings.load(sql, guild, boards, finish)
    all_time = dict(zip(finish.people, tallies[Board(period=Period.ALL, era=0)], strict=True))
    fool = next((seat for seat in finish.people if seat.seat == finish.fool), None)
    longest_before = all_time[fool].longest_streak if fool else 0
    for by_seat in tallies.values():
        tally.advance(finish, by_seat)
    await standings.store(sql, guild, tallies, finish)
    await standings.count_rivals(sql, guild, finish)
    fool_count = all_time[fool].fools if fool else None
    news = await _news(sql, guild, fool.person, all_time[fool], longest_before) if fool and not finish.solo else None
    if not news and fool_count and _is_round(fool_count):
        news = Milestone.ROUND_COUNT, fool_count
    if not news and number >= 50 and _is_round(number):
        news = Milestone.ROUND_GAMES, number
    milestone, figure = news or (None, 0)
    return Recorded(number=number, fool_count=fool_count, milestone=milestone, figure=figure)


async def _news(sql: Sql, guild: int, person: int, fool: Tally, longest_before: int) -> tuple[Milestone, int] | None:
    before = fool.fools - 1
    broke_a_tie = before > 0 and await sql.value(_BEST.format("fools"), guild, person) == before
    if broke_a_tie and await sql.value(_FIRST_THERE, guild, before, person) != person:
        return Milestone.TOP_FOOL, fool.fools
    own_record = fool.streak >= _NOTABLE_STREAK and fool.streak > longest_before
    if own_record and fool.streak > await sql.value(_BEST.format("longest_streak"), guild, person):
        return Milestone.STREAK, fool.streak
    return None


def _is_round(figure: int) -> bool:
    return figure in (10, 25, 50) or figure % (100 if figure < 1000 else 1000) == 0


async def set_voided(sql: Sql, guild: int, number: int, voided: bool) -> bool:
    """Counts follow at once; ratings and streaks wait for the recount. False if the game was so already."""
    server = await standings.lock_server(sql, guild)
    query = """SELECT game, voided, season, at, fool, maker, epaulettes FROM results
        WHERE guild = ? AND number = ? AND places IS NOT NULL"""
    row = await sql.row(query, guild, number) if 0 < number <= server.games else None
    if row is None:
        raise NoSuchGame(number)
    game, was_voided, season, at, fool, maker, epaulettes = row
    if was_voided == voided:
        return False
    await sql.run("UPDATE results SET voided = ? WHERE guild = ? AND number = ?", int(voided), guild, number)
    finish = Finish(people=await standings.people_of(sql, game), fool=fool, maker=maker, epaulettes=epaulettes)
    boards = boards_of(season, at, server.time_zone)
    sign = -1 if voided else 1
    tallies = await standings.load(sql, guild, boards, finish)
    for by_seat in tallies.values():
        tally.count(finish, by_seat, sign)
    await standings.store(sql, guild, tallies, finish)
    await standings.count_rivals(sql, guild, finish, sign)
    await standings.ask_for_recount(sql, guild, boards)
    return True
