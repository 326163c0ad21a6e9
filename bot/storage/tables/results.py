"""Writing a game's result once, and taking it off the boards again."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.engine import Result
from bot.storage.boards import milestones, standings, tally
from bot.storage.boards.periods import Board, boards_of
from bot.storage.boards.rows import Period
from bot.storage.boards.standings import Server
from bot.storage.boards.tally import Finish, Seat
from bot.storage.drivers.base import Sql
from bot.storage.errors import NoSuchGame
from bot.storage.tables import concessions
from bot.storage.tables.games import OUTCOME, RECORDED, outcome_from, recorded_from, team_news
from bot.storage.tables.rows import Outcome, Recorded

_JUDGED_AT_ONCE = 25


async def record(sql: Sql, guild: int, game: int, outcome: Outcome) -> Recorded:
    server = await standings.lock_server(sql, guild)
    if row := await sql.row(f"SELECT {RECORDED}, r.team_news FROM results r WHERE game = ?", game):
        return recorded_from(row)
    number, result = server.games + 1, outcome.result
    sql.defer("UPDATE servers SET games = ? WHERE guild = ?", number, guild)
    for place, seats in enumerate(result.places if result else (), 1):
        for seat in seats:
            sql.defer("UPDATE seats SET number = ?, place = ? WHERE game = ? AND seat = ?", number, place, game, seat)
    if result:
        await concessions.note_givers(sql, game, outcome)
    people = await standings.people_of(sql, game)
    recorded = Recorded(number)
    if result:
        finish = _finish(await concessions.judge(sql, guild, number, game, outcome, people), result)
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
    sets_records = fools and not finish.solo and all(seat.earns for seat in fools)
    news = await milestones.record_set(sql, guild, fools, longest_before) if sets_records else None
    news = news or milestones.round_number(fools, number)
    return Recorded(
        number=number,
        fool_count=next((figures.fools for seat, figures in fools.items() if seat.seat == finish.fool), None),
        milestone=news.milestone,
        figure=news.figure,
        team_counts=tuple((seat.seat, figures.fools) for seat, figures in fools.items() if seat.team_size > 1),
        reached_by=tuple(seat.seat for seat in news.of if seat.team_size > 1),
        unearned=tuple(seat.seat for seat in finish.people if not (seat.earns or seat in fools or finish.solo)),
    )


class _Stored(NamedTuple):
    game: int
    voided: bool
    outcome: Outcome
    boards: list[Board]
    finish: Finish


async def _stored(sql: Sql, guild: int, number: int, server: Server) -> _Stored:
    query = f"""SELECT game, voided, season, {OUTCOME} FROM results r
        WHERE guild = ? AND number = ? AND places IS NOT NULL"""
    row = await sql.row(query, guild, number) if 0 < number <= server.games else None
    if row is None:
        raise NoSuchGame(number)
    game, voided, season, *columns = row
    outcome = outcome_from(columns)
    assert outcome.result
    finish = _finish(await standings.people_of(sql, game), outcome.result)
    return _Stored(game, bool(voided), outcome, boards_of(season, outcome.at, server.time_zone), finish)


def _finish(people: Sequence[Seat], result: Result) -> Finish:
    return Finish(people=people, fool=result.fool, maker=result.maker, epaulettes=result.epaulettes)


async def set_voided(sql: Sql, guild: int, number: int, voided: bool) -> bool:
    """Counts follow at once; ratings and streaks wait for the recount. False if the game was so already."""
    server = await standings.lock_server(sql, guild)
    stored = await _stored(sql, guild, number, server)
    if stored.voided == voided:
        return False
    await sql.run("UPDATE results SET voided = ? WHERE guild = ? AND number = ?", int(voided), guild, number)
    await _count(sql, guild, stored.boards, stored.finish, -1 if voided else 1)
    await _judge_repeats(sql, guild, number, server, stored)
    return True


async def judge_old_games(guild: int, sql: Sql) -> None:
    """Find who gave up the next few games that an upgrade has marked."""
    server = await standings.lock_server(sql, guild)
    query = "SELECT number FROM results WHERE guild = ? AND unjudged = 1 ORDER BY number LIMIT ?"
    for number in await sql.column(query, guild, _JUDGED_AT_ONCE):
        stored = await _stored(sql, guild, number, server)
        await concessions.note_givers(sql, stored.game, stored.outcome)
        await _judge_repeats(sql, guild, number, server, await _judge_again(sql, guild, number, server))
        await sql.run("UPDATE results SET unjudged = 0 WHERE guild = ? AND number = ?", guild, number)


async def _judge_repeats(sql: Sql, guild: int, number: int, server: Server, stored: _Stored) -> None:
    for later in await concessions.repeats(sql, guild, number, stored.outcome.at, stored.finish.people):
        await _judge_again(sql, guild, later, server)


async def _judge_again(sql: Sql, guild: int, number: int, server: Server) -> _Stored:
    stored = await _stored(sql, guild, number, server)
    people = await concessions.judge(sql, guild, number, stored.game, stored.outcome, stored.finish.people)
    if people != stored.finish.people and not stored.voided:
        await _count(sql, guild, stored.boards, stored.finish, -1)
        await _count(sql, guild, stored.boards, stored.finish._replace(people=people), 1)
    return stored


async def _count(sql: Sql, guild: int, boards: list[Board], finish: Finish, sign: int) -> None:
    """Add or take away a past game's counts, and have its boards replayed for the rest."""
    tallies = await standings.load(sql, guild, boards, finish)
    for by_seat in tallies.values():
        tally.count(finish, by_seat, sign)
    await standings.store(sql, guild, tallies, finish)
    await standings.count_rivals(sql, guild, finish, sign)
    await standings.ask_for_recount(sql, guild, boards)
