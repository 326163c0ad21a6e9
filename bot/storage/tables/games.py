"""Writes games as rows, and reads them back."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from bot.engine import Card, Move, Record, Result
from bot.storage.boards import members
from bot.storage.boards.rows import GameSummary
from bot.storage.drivers.base import Row, Sql, marks
from bot.storage.errors import StorageError
from bot.storage.tables.rows import (
    Author,
    Climb,
    Ending,
    LadderNews,
    Milestone,
    NewGame,
    Outcome,
    Player,
    RecordedResult,
    StoredGame,
)
from bot.stories import Story, StoryKind

OUTCOME = "r.ending, r.at, r.places, r.fool, r.maker, r.epaulettes"
RECORDED = "r.number, r.fool_count, r.milestone, r.figure"
IS_FOOL = "(s.seat = r.fool OR (s.team_size > 1 AND s.seat % 2 = r.fool % 2))"  # of `seats s` and `results r`
COUNTS = "r.voided = 0 AND r.practice = 0"  # of `results r`: the game is on the boards

_OUTCOME_COLUMNS = len(OUTCOME.split(","))
_AUTHORS = {author.value: author for author in Author}
_parse_move = lru_cache(maxsize=8192)(Move.parse)


async def insert_game(sql: Sql, game: int, guild: int, new: NewGame) -> None:
    deal = json.dumps(new.record.to_json(), separators=(",", ":"))
    sides = [new.record.rules.side(seat, len(new.players)) for seat in range(len(new.players))]
    solo = int(len({side for side, player in zip(sides, new.players, strict=True) if player.level is None}) < 2)
    if await sql.row("SELECT 1 FROM games WHERE id = ?", game):
        return
    row = game, guild, new.match, deal, new.setup, new.at
    sql.defer(f"INSERT INTO games (id, guild, match_id, deal, setup, started) VALUES ({marks(row)})", *row)
    into_seats = "INSERT INTO seats (game, seat, guild, person, name, level, solo, team_size)"
    for seat, player in enumerate(new.players):
        values = game, seat, guild, player.user, player.name, player.level, solo, len(sides[seat])
        sql.defer(f"{into_seats} VALUES ({marks(values)})", *values)
    sql.defer("INSERT INTO servers (guild) VALUES (?) ON CONFLICT DO NOTHING", guild)
    members.enrol(sql, guild, new.players)


def timestamp(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def outcome_from(row: Row) -> Outcome:
    ending, at, places, fool, maker, epaulettes = row
    result = None
    if places is not None:
        result = Result(places=tuple(map(tuple, json.loads(places))), fool=fool, maker=maker, epaulettes=epaulettes)
    return Outcome(ending=Ending(ending), result=result, at=at)


def recorded_from(row: Row) -> RecordedResult:
    """Decode the columns of RECORDED, followed by `team_news` if the schema has it."""
    number, fool_count, milestone, figure, *news = row
    said = json.loads(news[0]) if any(news) else {}
    return RecordedResult(
        number=number,
        fool_count=fool_count,
        milestone=Milestone(milestone) if milestone else None,
        figure=figure,
        team_counts=tuple(map(tuple, said.get("counts", ()))),
        reached_by=tuple(said.get("reached_by", ())),
        unearned=tuple(said.get("unearned", ())),
        skill_changes=tuple(map(tuple, said.get("skill", ()))),
        skill_climbs=tuple(map(Climb._make, said.get("skill_climbs", ()))),
        fool_climbs=tuple(map(Climb._make, said.get("fool_climbs", ()))),
        sitting_games=said.get("sitting_games", 0),
        sitting_caps=tuple(said.get("sitting_caps", ())),
        sitting_others=said.get("sitting_others", 0),
        story=story_from(said.get("story")),
        ladder=LadderNews(*said["ladder"]) if "ladder" in said else None,
    )


def story_from(stored: Sequence[Any] | None) -> Story | None:
    if not stored:
        return None
    kind, fool, other, figure, card = stored
    return Story(StoryKind(kind), fool, other, figure, Card(*card) if card else None)


def seat_details(recorded: RecordedResult) -> str | None:
    """Return what the result said of particular seats, as JSON."""
    said = {
        "counts": recorded.team_counts,
        "reached_by": recorded.reached_by,
        "unearned": recorded.unearned,
        "skill": recorded.skill_changes,
        "skill_climbs": recorded.skill_climbs,
        "fool_climbs": recorded.fool_climbs,
        "sitting_games": recorded.sitting_games,
        "sitting_caps": recorded.sitting_caps,
        "sitting_others": recorded.sitting_others,
        "story": recorded.story,
        "ladder": recorded.ladder,
    }
    said = {key: value for key, value in said.items() if value}
    return json.dumps(said) if said else None


async def players_of(sql: Sql, games: Sequence[int], *, usernames: bool = True) -> dict[int, list[Player]]:
    """Return each game's players by seat. Without `usernames`, any schema can be read."""
    players = defaultdict(list)
    if games:
        latest = "(SELECT username FROM members m WHERE m.guild = s.guild AND m.person = s.person)"
        query = f"""SELECT game, person, name, level, {latest if usernames else "NULL"} FROM seats s
            WHERE game IN ({marks(games)}) ORDER BY game, seat"""
        for game, person, name, level, username in await sql.run(query, *games):
            user = person if person and person > 0 else None
            players[game].append(Player(user=user, name=name, level=level, username=username or ""))
    return players


class GameRows(NamedTuple):
    """A game that is read but not yet decoded, so that a damaged one spoils no other."""

    id: int
    guild: int
    match: int
    started: float
    deal: str
    setup: str
    players: list[Player]
    moves: str | None
    result: Row

    def decode(self) -> StoredGame:
        try:
            return self._decode()
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            raise StorageError(f"Game {self.id} cannot be read: {error}.") from error

    def _decode(self) -> StoredGame:
        record = Record.from_json(json.loads(self.deal))
        if len(self.players) != record.deal.seats:
            raise ValueError("a seat is missing")
        logged = {}
        for entry in self.moves.split(";") if self.moves else ():
            number, author, move = entry.split(",")
            logged[int(number)] = _parse_move(move), _AUTHORS.get(author) or Author(author)
        if logged and (min(logged), max(logged)) != (0, len(logged) - 1):
            raise ValueError("a move is missing")
        in_order = [logged[number] for number in range(len(logged))]
        finished = self.result[0] is not None
        return StoredGame(
            id=self.id,
            guild=self.guild,
            record=record._replace(moves=tuple(move for move, _ in in_order)),
            players=tuple(self.players),
            setup=self.setup,
            authors=tuple(author for _, author in in_order),
            outcome=outcome_from(self.result[:_OUTCOME_COLUMNS]) if finished else None,
            recorded=recorded_from(self.result[_OUTCOME_COLUMNS:]) if finished else None,
        )


async def read_games(sql: Sql, games: Sequence[int], *, usernames: bool = True) -> dict[int, GameRows]:
    """Read games by id. Without `usernames`, `team_news` is left out too, and any schema can be read."""
    if not games:
        return {}
    players = await players_of(sql, games, usernames=usernames)
    # A game's moves come as one string: a row for each would cost several times as much.
    rows = await sql.run(
        f"""SELECT g.id, g.guild, g.match_id, g.started, g.deal, g.setup,
            (SELECT {sql.JOINED}(m.number || ',' || m.author || ',' || m.move, ';') FROM moves m WHERE m.game = g.id),
            {OUTCOME}, {RECORDED}, {"r.team_news" if usernames else "NULL"}
        FROM games g LEFT JOIN results r ON r.game = g.id WHERE g.id IN ({marks(games)}) ORDER BY g.id""",
        *games,
    )
    return {
        game: GameRows(game, guild, match, started, deal, setup, players[game], moves, result)
        for game, guild, match, started, deal, setup, moves, *result in rows
    }


async def summaries(where: str, values: Row, sql: Sql) -> list[GameSummary]:
    in_teams = "(SELECT s.team_size > 1 FROM seats s WHERE s.game = r.game AND s.seat = 0)"
    conceded_in = f"(SELECT min(s.gave_up) FROM seats s WHERE s.game = r.game AND {IS_FOOL})"
    columns = f"number, game, season, voided, {in_teams}, {conceded_in}, practice, {OUTCOME}"
    rows = await sql.run(f"SELECT {columns} FROM results r WHERE {where}", *values)
    players = await players_of(sql, [row[1] for row in rows])
    return [
        GameSummary(
            number,
            game,
            season,
            bool(voided),
            tuple(players[game]),
            outcome_from(outcome),
            bool(teams),
            bout,
            bool(practice),
        )
        for number, game, season, voided, teams, bout, practice, *outcome in rows
    ]
