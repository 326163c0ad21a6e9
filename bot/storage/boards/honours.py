"""Finds who stood out in a week or a season."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import NamedTuple

from bot.storage.boards import members, standings
from bot.storage.boards.periods import BoardKey
from bot.storage.boards.rows import Period
from bot.storage.boards.tally import STARTING_SKILL
from bot.storage.drivers.base import Row, Sql
from bot.storage.servers import restrictions
from bot.storage.servers.restrictions import Restriction
from bot.storage.tables.games import COUNTS
from bot.storage.tables.rows import Player

_DAY = 86_400


class Title(NamedTuple):
    """The people at the top for one figure."""

    holders: tuple[Player, ...]  # everyone who is level at the top
    figure: int


@dataclass(frozen=True, slots=True)
class Honours:
    """A week's or a season's totals and titles. The titles count only games between people, as the boards do."""

    games: int
    solo_games: int
    fool: Title | None
    best: Title | None  # by skill; None if everyone is level, or nobody has gained any
    streak: Title | None  # games lost in a row, from two
    puzzles: int = 0  # scored tries that were played to the end
    puzzles_solved: int = 0
    solver: Title | None = None
    namesakes: tuple[Player, ...] = ()  # everyone in the server who is called as a holder is
    night_champion: Title | None = None  # of any of a week's nights, with how many nights that is
    night_fool: Title | None = None

    @property
    def empty(self) -> bool:
        return not (self.games or self.solo_games or self.puzzles)


async def of_season(guild: int, season: int, sql: Sql) -> Honours:
    return await _honours(sql, guild, BoardKey(Period.SEASON, season), [], "season = ?", season)


async def of_week(guild: int, start: int, end: int, sql: Sql) -> Honours:
    """Return a week's honours. Its seven puzzles count wherever their solver has opened any since the first."""
    early = datetime.fromtimestamp(start + _DAY, UTC)  # Monday or Tuesday, whatever the server's zone
    first = early.toordinal() - early.weekday()
    puzzles = await sql.run(
        """SELECT t.person, sum(t.solved), count(*) FROM puzzle_players p JOIN puzzle_tries t ON t.person = p.person
        WHERE p.guild = ? AND p.opened >= ? AND t.solved IS NOT NULL AND t.day >= ? AND t.day < ? GROUP BY t.person""",
        *(guild, first, first, first + 7),
    )
    span = float(start), float(end)
    found = await _honours(sql, guild, BoardKey(Period.WEEK, start), puzzles, "at >= ? AND at < ?", *span)
    champion, fool = [await _of_nights(sql, guild, title, span) for title in ("champion", "fool")]
    named = [holder.name for each in (champion, fool) if each for holder in each.holders]
    namesakes = (*found.namesakes, *await members.namesakes(sql, guild, named))
    return replace(found, night_champion=champion, night_fool=fool, namesakes=namesakes)


async def _of_nights(sql: Sql, guild: int, title: str, span: tuple[float, float]) -> Title | None:
    query = f"SELECT {title} FROM nights WHERE guild = ? AND ended >= ? AND ended < ? AND {title} > 0 ORDER BY ended"
    hidden = await restrictions.members(sql, guild, Restriction.HIDE)
    people = [person for person in await sql.column(query, guild, *span) if person not in hidden]
    holders = [await members.member(sql, guild, each) or Player(each) for each in dict.fromkeys(people)]
    return Title(tuple(holders), len(people)) if people else None


async def _honours(
    sql: Sql, guild: int, board: BoardKey, puzzles: Sequence[Row], when: str, *values: object
) -> Honours:
    hidden = await restrictions.members(sql, guild, Restriction.HIDE)

    async def title(figures: dict[int, int], least: int) -> Title | None:
        figures = {person: figure for person, figure in figures.items() if person not in hidden}
        if not figures or (top := max(figures.values())) < least:
            return None
        people = sorted(person for person, figure in figures.items() if figure == top)
        return Title(tuple([await members.member(sql, guild, each) or Player(each) for each in people]), top)

    counted = f"SELECT count(*) FROM results r WHERE guild = ? AND places IS NOT NULL AND {COUNTS} AND {when}"
    solo = "(SELECT s.solo FROM seats s WHERE s.game = r.game AND s.seat = 0)"
    rows = await sql.run(
        f"""SELECT person, fools, skill, longest_streak FROM standings
        WHERE {standings.ON_BOARD} AND solo = 0 AND games > 0""",
        *standings.key_of(guild, board),
    )
    fools, skills, streaks = ({row[0]: row[column] for row in rows} for column in (1, 2, 3))
    fool, streak = await title(fools, 1), await title(streaks, 2)
    best = await title(skills, max(min(skills.values(), default=0), STARTING_SKILL) + 1)
    solver = await title({person: solved for person, solved, _ in puzzles}, 1)
    named = [holder.name for each in (fool, best, streak, solver) if each for holder in each.holders]
    return Honours(
        games=await sql.value(f"{counted} AND {solo} = 0", guild, *values),
        solo_games=await sql.value(f"{counted} AND {solo} = 1", guild, *values),
        fool=fool,
        best=best,
        streak=streak,
        puzzles=sum(played for *_, played in puzzles),
        puzzles_solved=sum(solved for _, solved, _ in puzzles),
        solver=solver,
        namesakes=await members.namesakes(sql, guild, named),
    )
