"""Reads a server's boards, stats and recent games."""

from functools import partial

from bot.storage.boards import members, standings
from bot.storage.boards.periods import board_of
from bot.storage.boards.rows import RATE_NEEDS, BoardPage, BoardRow, GameSummary, Measure, MemberStats, Period
from bot.storage.boards.stats import member_stats
from bot.storage.boards.tally import SIXTIETHS, rate_of
from bot.storage.drivers.base import Row, Sql
from bot.storage.feature import FeatureStore, reads
from bot.storage.servers import restrictions
from bot.storage.tables.games import summaries
from bot.storage.tables.rows import Player

_ROWS = f"FROM standings WHERE {standings.ON_BOARD} AND solo = ? AND {restrictions.not_hidden('standings')}"
_SCORES = {
    Measure.FOOLS: "fools",
    Measure.RATE: f"coalesce(CAST(fools AS DOUBLE PRECISION) * {SIXTIETHS} / nullif(chance, 0), 0)",
    Measure.SKILL: "skill",
}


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
        page: int = 0,
        size: int = 10,
        caller: int | None = None,
    ) -> BoardPage:
        """Return a page of a board, highest first. `season` picks an old one. The solo board is always by fools."""
        measure = Measure.FOOLS if solo else measure
        score = _SCORES[measure]
        qualifies = f"rated >= {RATE_NEEDS}" if measure is Measure.RATE else "games > 0"
        listed = f"{_ROWS} AND {qualifies}"
        columns = f"{score} AS score, person, games, fools, chance, skill, rated"
        server = await standings.server_of(sql, guild)
        shown_season = server.season if season is None else max(1, min(season, server.season))
        key = (*standings.key_of(guild, board_of(period, shown_season, now, server.time_zone)), int(solo))

        async def place_of(row: Row) -> int:
            above: int = await sql.value(f"SELECT count(*) {listed} AND {score} > ?", *key, row[0])
            return above + 1

        async def shown(place: int | None, row: Row) -> BoardRow:
            _, person, games, fools, chance, skill, rated = row
            member = await members.member(sql, guild, person) or Player(person)
            rate, skill = (None, None) if solo else (rate_of(rated, fools, chance), skill)
            return BoardRow(place, person, member.name, games, fools, rate, skill, rated, member.username)

        total = await sql.value(f"SELECT count(*) {listed}", *key)
        pages = max(1, -(-total // size))
        number = max(0, min(page, pages - 1))
        query = f"SELECT {columns} {listed} ORDER BY score DESC, games, person LIMIT ? OFFSET ?"
        found = await sql.run(query, *key, size, number * size)
        places = {found[0][0]: await place_of(found[0])} if found else {}
        rows = [await shown(places.setdefault(row[0], n), row) for n, row in enumerate(found, number * size + 1)]
        own = None
        if row := await sql.row(f"SELECT {columns} {_ROWS} AND person = ? AND games > 0", *key, caller):
            is_listed = await sql.row(f"SELECT 1 {listed} AND person = ?", *key, caller)
            own = await shown(await place_of(row) if is_listed else None, row)
        waiting = await sql.row("SELECT 1 FROM recounts WHERE guild = ? AND period = ?", guild, period.value)
        return BoardPage(
            rows=tuple(rows),
            own=own,
            total=total,
            page=number,
            pages=pages,
            season=shown_season,
            seasons=server.season,
            recounting=bool(waiting),
            namesakes=await members.namesakes(sql, guild, [each.name for each in (*rows, own) if each]),
            hidden=await restrictions.applies(sql, guild, restrictions.Restriction.HIDE, caller or 0),
        )

    async def stats(self, guild: int, user: int, caller: int | None = None) -> MemberStats:
        return await self._database.read(partial(member_stats, guild, user, caller))

    async def rename(self, guild: int, player: Player) -> None:
        """Store the new name of someone who has played in this server."""
        known = await self._database.read(lambda sql: members.member(sql, guild, player.user or 0))
        if known and known != player:
            await self._database.write(lambda sql: members.rename(sql, guild, player))

    async def recent_games(self, guild: int, limit: int = 25, *, voided: bool | None = None) -> list[GameSummary]:
        """Return the latest games that were not called off. `voided` keeps only the voided, or only the others."""
        only = "" if voided is None else f"AND voided = {int(voided)}"
        where = f"guild = ? AND places IS NOT NULL {only} ORDER BY number DESC LIMIT ?"
        return await self._database.read(partial(summaries, where, (guild, limit)))

    async def settle(self, guild: int) -> None:
        """Wait until ratings and streaks have caught up. That can take a large server many seconds."""
        await self._recounter.settle(guild)
