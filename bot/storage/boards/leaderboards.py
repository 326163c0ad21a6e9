"""Reads a server's boards, stats and recent games."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import partial
from itertools import accumulate

from bot.storage.boards import members, standings
from bot.storage.boards.periods import BoardKey, board_of, bounds
from bot.storage.boards.rows import PODIUM, RATE_NEEDS, BoardPage, BoardRow, GameSummary, Measure, MemberStats, Period
from bot.storage.boards.stats import member_stats
from bot.storage.boards.tally import SIXTIETHS, rate_of
from bot.storage.drivers.base import Row, Sql
from bot.storage.feature import FeatureStore, reads
from bot.storage.people import ladder
from bot.storage.servers import restrictions
from bot.storage.tables.games import summaries
from bot.storage.tables.rows import Player, Progress

_ROWS = f"FROM standings WHERE {standings.ON_BOARD} AND solo = ? AND {restrictions.not_hidden('standings')}"
_SCORES = {
    Measure.FOOLS: "fools",
    Measure.RATE: f"coalesce(CAST(fools AS DOUBLE PRECISION) * {SIXTIETHS} / nullif(chance, 0), 0)",
    Measure.SKILL: "skill",
}


class _Places:
    """Turns a score into a place, given how many people have each score. Those who have none are left out."""

    def __init__(self, counts: Iterable[Row]) -> None:
        rising = sorted((score, people) for score, people in counts if score is not None)
        self._scores = [score for score, _ in rising]
        self._below = [0, *accumulate(people for _, people in rising)]
        self.total: int = self._below[-1]

    def of(self, score: float) -> int:
        return 1 + self.total - int(self._below[bisect_right(self._scores, score)])

    def down_to(self, score: float) -> int:
        """Count the people with this score or more."""
        return self.total - int(self._below[bisect_left(self._scores, score)])


class BoardStore(FeatureStore):
    @reads
    async def page(
        self,
        sql: Sql,
        guild: int,
        now: float,
        *,
        period: Period = Period.ALL,
        measure: Measure = Measure.FOOLS,
        solo: bool = False,
        season: int | None = None,
        last_week: bool = False,
        page: int = 0,
        size: int = 10,
        caller: int | None = None,
    ) -> BoardPage:
        """Return a page of a board, highest first. `season` picks an old one. The solo board is by the ladder."""
        measure = Measure.FOOLS if solo else measure
        score = ladder.beaten_by("standings.person") if solo else _SCORES[measure]
        qualifies = f"rated >= {RATE_NEEDS}" if measure is Measure.RATE else "games > 0"
        listed = f"{_ROWS} AND {qualifies}"
        server = await standings.server_of(sql, guild)
        shown_season = server.season if season is None else max(1, min(season, server.season))
        week = bounds(Period.WEEK, now, server.time_zone)[0]
        earlier = board_of(Period.WEEK, shown_season, week - 1, server.time_zone)
        board = earlier if last_week else board_of(period, shown_season, now, server.time_zone)
        key = (*standings.key_of(guild, board), int(solo))
        before = f"CASE WHEN week >= {week} THEN {measure}_before ELSE {score} END"
        if period is Period.WEEK:  # it starts empty, so it is compared with the one before
            before = f"""(SELECT {score} FROM standings was WHERE was.guild = standings.guild AND was.period = 'week'
                AND was.era = {earlier.era} AND was.solo = 0 AND was.person = standings.person AND {qualifies})"""
        columns = f"{score} AS score, {before}, {qualifies}, person, games, fools, chance, skill, rated"

        async def places_by(figure: str, on: BoardKey = board) -> _Places:
            query = f"SELECT {figure}, count(*) {listed} GROUP BY 1"
            return _Places(await sql.run(query, *standings.key_of(guild, on), int(solo)))

        places = await places_by(score)
        if solo or last_week or (period is Period.SEASON and shown_season < server.season):
            old_places = _Places(())
        else:
            old_places = await (places_by(score, earlier) if period is Period.WEEK else places_by(before))

        async def shown(row: Row) -> BoardRow:
            figure, old_figure, is_listed, person, games, fools, chance, skill, rated = row
            member = await members.member(sql, guild, person) or Player(person)
            rate, skill = (None, None) if solo else (rate_of(rated, fools, chance), skill)
            place = places.of(figure) if is_listed else None
            moved: int | None = 0
            if place and old_places.total and old_figure is not None:
                moved = old_places.of(old_figure) - place
            elif place and old_places.total and period is not Period.WEEK:  # a week off makes nobody new
                moved = None
            figures = games, fools, rate, skill, rated
            return BoardRow(place, person, member.name, *figures, member.username, moved, figure if solo else 0)

        pages = max(1, -(-places.total // size))
        number = max(0, min(page, pages - 1))
        query = f"SELECT {columns} {listed} ORDER BY score DESC, games, person LIMIT ? OFFSET ?"
        found = await sql.run(query, *key, size, number * size)
        first = await sql.run(query, *key, PODIUM, 0) if number or size < PODIUM else found[:PODIUM]
        callers = await sql.row(f"SELECT {columns} {_ROWS} AND person = ? AND games > 0", *key, caller)
        rows = {row: await shown(row) for row in dict.fromkeys(map(tuple, (*found, *first, callers or ()))) if row}
        waiting = await sql.row("SELECT 1 FROM recounts WHERE guild = ? AND period = ?", guild, period.value)
        return BoardPage(
            rows=tuple(rows[tuple(row)] for row in found),
            own=rows[tuple(callers)] if callers else None,
            total=places.total,
            page=number,
            pages=pages,
            season=shown_season,
            seasons=server.season,
            recounting=bool(waiting),
            namesakes=await members.namesakes(sql, guild, [each.name for each in rows.values()]),
            hidden=await restrictions.applies(sql, guild, restrictions.Restriction.HIDE, caller or 0),
            top=tuple(rows[tuple(row)] for row in first),
            level=places.down_to(first[-1][0]) - len(first) if first else 0,
        )

    async def stats(self, guild: int, user: int, caller: int | None = None) -> MemberStats:
        return await self._database.read(partial(member_stats, guild, user, caller))

    @reads
    async def progress(self, sql: Sql, user: int) -> Progress:
        """Return how far a person has climbed the ladder, which is the same in every server."""
        return await ladder.progress(sql, user)

    async def rename(self, guild: int, player: Player) -> None:
        """Store the new name of someone who has played in this server."""
        known = await self._database.read_one(lambda sql: members.member(sql, guild, player.user or 0))
        if known and known != player:
            await self._database.write(lambda sql: members.rename(sql, guild, player))

    async def recent_games(self, guild: int, limit: int = 25, *, voided: bool | None = None) -> list[GameSummary]:
        """Return the latest games, except the called off and practice. `voided` keeps only the voided, or the rest."""
        only = "" if voided is None else f"AND voided = {int(voided)}"
        where = f"guild = ? AND places IS NOT NULL AND practice = 0 {only} ORDER BY number DESC LIMIT ?"
        return await self._database.read(partial(summaries, where, (guild, limit)))

    async def settle(self, guild: int) -> None:
        """Wait until ratings and streaks have caught up. That can take a large server many seconds."""
        await self._recounter.settle(guild)
