"""Records a game's result once, and takes it off the boards or puts it back."""

import json
from dataclasses import replace
from typing import NamedTuple

from bot.storage.boards import changes, milestones, standings, tally
from bot.storage.boards.periods import BoardKey, boards_of, bounds
from bot.storage.boards.rows import Period
from bot.storage.boards.standings import ServerState
from bot.storage.boards.tally import ScoredGame
from bot.storage.drivers.base import Sql
from bot.storage.errors import NoSuchGame
from bot.storage.people import ladder
from bot.storage.tables import concessions, sittings, stories
from bot.storage.tables.games import OUTCOME, RECORDED, outcome_from, recorded_from, seat_details
from bot.storage.tables.rows import Outcome, RecordedResult, TableChange

_JUDGED_AT_ONCE = 25


async def record(sql: Sql, change: TableChange) -> RecordedResult:
    guild, game, outcome = change.guild, change.game, change.outcome
    assert game is not None and outcome is not None
    server = await standings.lock_server(sql, guild)
    if row := await sql.row(f"SELECT {RECORDED}, r.team_news FROM results r WHERE game = ?", game):
        return recorded_from(row)
    number, result = server.games + 1, outcome.result
    sql.defer("UPDATE servers SET games = ? WHERE guild = ?", number, guild)
    for place, seats in enumerate(result.places if result else (), 1):
        for seat in seats:
            sql.defer("UPDATE seats SET number = ?, place = ? WHERE game = ? AND seat = ?", number, place, game, seat)
    if result and not change.practice:
        await concessions.note_who_gave_up(sql, game, outcome)
    people = await standings.people_of(sql, game)
    recorded = RecordedResult(number)
    if result and not change.practice:
        people = await concessions.judge(sql, guild, number, game, outcome, people)
        week = bounds(Period.WEEK, outcome.at, server.time_zone)[0]
        scored = ScoredGame(people, result.fool, result.maker, result.epaulettes, week)
        boards = boards_of(server.season, outcome.at, server.time_zone)
        recorded = await _add_to_boards(sql, guild, number, scored, boards)
    if result:
        games, caps, others = await sittings.tally(sql, game, result.fools)
        recorded = replace(recorded, sitting_games=games, sitting_caps=caps, sitting_others=others)
    if change.ladder:
        recorded = replace(recorded, ladder=await ladder.record(sql, game, change.ladder))
    recorded = replace(recorded, story=await stories.choose(sql, change, people))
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
        "team_news": seat_details(recorded),
        "season": server.season,
        "practice": int(change.practice),
    }
    await sql.insert(f"results ({', '.join(columns)})", [tuple(columns.values())])
    return recorded


async def _add_to_boards(
    sql: Sql, guild: int, number: int, scored: ScoredGame, boards: list[BoardKey]
) -> RecordedResult:
    tallies = await standings.load(sql, guild, boards, scored)
    all_time = dict(zip(scored.people, tallies[BoardKey(period=Period.ALL, era=0)], strict=True))
    fools = {seat: figures for seat, figures in all_time.items() if seat.loses(scored.fool)}
    before = {seat: replace(all_time[seat]) for seat in await changes.on_the_boards(sql, guild, scored.people)}
    longest_before = max((figures.longest_streak for figures in fools.values()), default=0)
    for by_seat in tallies.values():
        tally.advance(scored, by_seat)
    await standings.store(sql, guild, tallies, scored)
    await standings.count_rivals(sql, guild, scored)
    listed = {seat: figures for seat, figures in fools.items() if seat in before}
    sets_records = fools and listed == fools and not scored.solo and all(seat.earns for seat in fools)
    news = await milestones.new_record(sql, guild, fools, longest_before) if sets_records else None
    news = news or milestones.round_number(listed, number)
    ranked = {} if scored.solo else before
    return RecordedResult(
        number=number,
        fool_count=next((figures.fools for seat, figures in listed.items() if seat.seat == scored.fool), None),
        milestone=news.milestone,
        figure=news.figure,
        skill_changes=changes.skill(ranked, all_time),
        skill_climbs=await changes.climbs(sql, guild, "skill", ranked, all_time),
        fool_climbs=await changes.climbs(sql, guild, "fools", ranked, all_time),
        team_counts=tuple((seat.seat, figures.fools) for seat, figures in listed.items() if seat.team_size > 1),
        reached_by=tuple(seat.seat for seat in news.of if seat.team_size > 1),
        unearned=tuple(seat.seat for seat in scored.people if not (seat.earns or seat in fools or scored.solo)),
    )


class _StoredResult(NamedTuple):
    game: int
    voided: bool
    outcome: Outcome
    boards: list[BoardKey]
    scored: ScoredGame


async def _read_result(sql: Sql, guild: int, number: int, server: ServerState) -> _StoredResult:
    query = f"""SELECT game, voided, season, {OUTCOME} FROM results r
        WHERE guild = ? AND number = ? AND places IS NOT NULL AND practice = 0"""
    row = await sql.row(query, guild, number) if 0 < number <= server.games else None
    if row is None:
        raise NoSuchGame(number)
    game, voided, season, *columns = row
    outcome = outcome_from(columns)
    result = outcome.result
    assert result
    scored = ScoredGame(await standings.people_of(sql, game), result.fool, result.maker, result.epaulettes)
    return _StoredResult(game, bool(voided), outcome, boards_of(season, outcome.at, server.time_zone), scored)


async def set_voided(sql: Sql, guild: int, number: int, voided: bool) -> bool:
    """Void or restore a game, and say whether it changed. Ratings and streaks wait for the recount."""
    server = await standings.lock_server(sql, guild)
    stored = await _read_result(sql, guild, number, server)
    if stored.voided == voided:
        return False
    await sql.run("UPDATE results SET voided = ? WHERE guild = ? AND number = ?", int(voided), guild, number)
    await ladder.set_voided(sql, stored.game, voided)
    await _adjust_counts(sql, guild, stored.boards, stored.scored, -1 if voided else 1)
    await _judge_repeats(sql, guild, number, server, stored)
    return True


async def judge_old_games(guild: int, sql: Sql) -> None:
    """Find who gave up the next few games that an upgrade has marked."""
    server = await standings.lock_server(sql, guild)
    query = "SELECT number FROM results WHERE guild = ? AND unjudged = 1 ORDER BY number LIMIT ?"
    for number in await sql.column(query, guild, _JUDGED_AT_ONCE):
        stored = await _read_result(sql, guild, number, server)
        await concessions.note_who_gave_up(sql, stored.game, stored.outcome)
        await _judge_repeats(sql, guild, number, server, await _judge_again(sql, guild, number, server))
        await sql.run("UPDATE results SET unjudged = 0 WHERE guild = ? AND number = ?", guild, number)


async def _judge_repeats(sql: Sql, guild: int, number: int, server: ServerState, stored: _StoredResult) -> None:
    for later in await concessions.repeats(sql, guild, number, stored.outcome.at, stored.scored.people):
        await _judge_again(sql, guild, later, server)


async def _judge_again(sql: Sql, guild: int, number: int, server: ServerState) -> _StoredResult:
    stored = await _read_result(sql, guild, number, server)
    people = await concessions.judge(sql, guild, number, stored.game, stored.outcome, stored.scored.people)
    if people != stored.scored.people and not stored.voided:
        await _adjust_counts(sql, guild, stored.boards, stored.scored, -1)
        await _adjust_counts(sql, guild, stored.boards, stored.scored._replace(people=people), 1)
    return stored


async def _adjust_counts(sql: Sql, guild: int, boards: list[BoardKey], scored: ScoredGame, sign: int) -> None:
    """Add or take away a past game's counts, and have its boards replayed for the rest."""
    tallies = await standings.load(sql, guild, boards, scored)
    for by_seat in tallies.values():
        tally.count(scored, by_seat, sign)
    await standings.store(sql, guild, tallies, scored)
    await standings.count_rivals(sql, guild, scored, sign)
    await standings.ask_for_recount(sql, guild, boards)
