"""Writing a game's result once, and taking it off the boards again."""

import json

from bot.storage import milestones, standings, tally
from bot.storage.board_rows import Period
from bot.storage.drivers.base import Sql
from bot.storage.errors import NoSuchGame
from bot.storage.games import RECORDED, recorded_from, team_news
from bot.storage.periods import Board, boards_of
from bot.storage.rows import Outcome, Recorded
from bot.storage.tally import Finish


async def record(sql: Sql, guild: int, game: int, outcome: Outcome) -> Recorded:
    server = await standings.lock_server(sql, guild)
    if row := await sql.row(f"SELECT {RECORDED}, r.team_news FROM results r WHERE game = ?", game):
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
        "team_news": team_news(recorded),
        "season": server.season,
    }
    await sql.insert(f"results ({', '.join(columns)})", [tuple(columns.values())])
    return recorded


async def _enter(sql: Sql, guild: int, number: int, finish: Finish, boards: list[Board]) -> Recorded:
    tallies = await standings.load(sql, guild, boards, finish)
    all_time = dict(zip(finish.people, tallies[Board(period=Period.ALL, era=0)], strict=True))
    fools = {seat: figures for seat, figures in all_time.items() if seat.loses(finish.fool)}
    longest_before = max((figures.longest_streak for figures in fools.values()), default=0)
    for by_seat in tallies.values():
        tally.advance(finish, by_seat)
    await standings.store(sql, guild, tallies, finish)
    await standings.count_rivals(sql, guild, finish)
    news = await milestones.record_set(sql, guild, fools, longest_before) if fools and not finish.solo else None
    news = news or milestones.round_number(fools, number)
    return Recorded(
        number=number,
        fool_count=next((figures.fools for seat, figures in fools.items() if seat.seat == finish.fool), None),
        milestone=news.milestone,
        figure=news.figure,
        team_counts=tuple((seat.seat, figures.fools) for seat, figures in fools.items() if seat.team_size > 1),
        reached_by=tuple(seat.seat for seat in news.of if seat.team_size > 1),
    )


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
