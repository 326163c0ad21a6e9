"""Downloads and erases a person's data."""

import json
import re
import secrets
from dataclasses import asdict
from functools import partial
from typing import Any

from bot.storage import nights, puzzles, scopes
from bot.storage.boards import standings
from bot.storage.boards.stats import member_stats
from bot.storage.drivers.base import Row, Sql
from bot.storage.errors import StillSeated
from bot.storage.feature import FeatureStore, reads
from bot.storage.journal import JournalKind
from bot.storage.people import faces, inboxes, ladder, pings, preferences
from bot.storage.servers import fool_roles, restrictions
from bot.storage.tables import rematches
from bot.storage.tables.games import IS_FOOL, timestamp

_NOT_IN_DOWNLOAD = ("user", "nemesis", "partner", "rivalry", "namesakes", "ladder")


class PrivacyStore(FeatureStore):
    async def data(self, user: int) -> dict[str, Any]:
        """Return what is stored about a person in every server, ready for `json.dumps`. It names nobody else."""
        return await self._in_database(user) | {"backup_journal": await self._journal.about(user)}

    @reads
    async def _in_database(self, sql: Sql, user: int) -> dict[str, Any]:
        servers = []
        for guild in await sql.column("SELECT DISTINCT guild FROM seats WHERE person = ? ORDER BY guild", user):
            stats = asdict(await member_stats(guild, user, None, sql))
            figures = {name: value for name, value in stats.items() if name not in _NOT_IN_DOWNLOAD}
            servers.append({**scopes.named(guild), **figures, "seats": await _seats(sql, guild, user)})
        changes = await sql.run("SELECT guild, at, action, detail FROM admin_log WHERE person = ? ORDER BY at", user)
        worn = [*await fool_roles.worn_by(sql, user), *await fool_roles.removals_from(sql, user)]
        tables = await tables_holding(sql, user)
        chosen = await preferences.chosen(sql, user)
        return {
            "user": str(user),
            "fool_roles": [{"server": str(each.guild), "role": str(each.role)} for each in worn],
            "servers": servers,
            "avatars": await faces.data(sql, user),
            "ladder": await ladder.data(sql, user),
            "puzzles": await puzzles.data(sql, user),
            "tables": [{**scopes.named(guild), "table": str(table)} for table, guild, _ in tables],
            "nights": await nights.data(sql, user),
            "settings": chosen._asdict() if chosen else None,
            "direct_messages": await inboxes.data(sql, user),
            **await pings.data(sql, user),
            "rematches": await rematches.data(sql, user),
            "restrictions": await restrictions.data(sql, user),
            "admin_changes": [
                {**scopes.named(guild), "at": timestamp(at), "action": action, "detail": json.loads(detail)}
                for guild, at, action, detail in changes
            ],
        }

    async def erase(self, user: int) -> int:
        """Erase a person and return the number of seats made anonymous, or raise StillSeated if they are playing.

        Their id stays among the fool role's removals until Discord has taken the role back.
        """
        number = secrets.randbits(62)
        seats = await self._database.write_slowly(partial(erase, user, number))
        await self._journal.note(JournalKind.ERASED, user, number)
        await self._database.scrub()
        return seats


async def tables_holding(sql: Sql, user: int) -> list[Row]:
    """Return the open tables that hold a person. A lobby has no seat rows yet, so the states are searched too."""
    query = """SELECT id, guild, set_aside, state, seated FROM (
            SELECT t.*, EXISTS (SELECT 1 FROM seats s WHERE s.game = t.game AND s.person = ?) AS seated
            FROM open_tables t
        ) AS every_table WHERE seated OR state LIKE ? ORDER BY id"""
    rows = await sql.run(query, user, f"%{user}%")
    whole_number = re.compile(rf"(?<![\d.]){user}(?![\d.])")
    return [row for *row, state, seated in rows if seated or whole_number.search(str(state))]


async def _seats(sql: Sql, guild: int, user: int) -> list[dict[str, Any]]:
    """Return a person's seats in a server. Cards are left out, since a game may still be running."""
    query = f"""SELECT r.number, s.name, s.seat, g.started, r.at, r.ending, s.place, {IS_FOOL}, r.voided, r.practice,
        s.gave_up, s.earns FROM seats s JOIN games g ON g.id = s.game LEFT JOIN results r ON r.game = s.game
        WHERE s.person = ? AND s.guild = ? ORDER BY s.game"""
    rows = await sql.run(query, user, guild)
    return [
        {
            "game": number,
            "name": name,
            "seat": seat,
            "started": timestamp(started),
            "ended": None if ended is None else timestamp(ended),
            "ending": ending,
            "place": place,
            "fool": bool(fool),
            "voided": bool(voided),
            "practice": bool(practice),
            "gave_up_in_bout": gave_up,
            "earns": bool(earns),
        }
        for number, name, seat, started, ended, ending, place, fool, voided, practice, gave_up, earns in rows
    ]


async def erase(user: int, number: int | None, sql: Sql) -> int:
    """Erase a person. The erasure's `number` is stored, so that it is never repeated on their later games."""
    guilds = await sql.column("SELECT DISTINCT guild FROM seats WHERE person = ? ORDER BY guild", user)
    for guild in guilds:
        await standings.restart_recounts(sql, guild)
    await nights.erase(sql, user)
    holding = await tables_holding(sql, user)
    if still_open := [table for table, _, set_aside in holding if set_aside is None]:
        raise StillSeated(*still_open)
    for table, *_ in holding:
        await sql.run("UPDATE open_tables SET state = '{}', set_aside = 'erased' WHERE id = ?", table)
    seats: int = await sql.value("SELECT count(*) FROM seats WHERE person = ?", user)
    for guild in guilds:
        # Their seats in a server share a random stand-in, so that a recount gives the others the same figures.
        stand_in = -1 - secrets.randbits(62)
        await sql.run("UPDATE seats SET person = ?, name = '' WHERE person = ? AND guild = ?", stand_in, user, guild)
        await sql.run("DELETE FROM standings WHERE guild = ? AND person = ?", guild, user)
        query = """UPDATE rivals SET rival = ? WHERE guild = ? AND rival = ?
            AND person IN (SELECT rival FROM rivals WHERE guild = ? AND person = ?)"""
        await sql.run(query, stand_in, guild, user, guild, user)
        for table in ("rivals", "members"):
            await sql.run(f"DELETE FROM {table} WHERE guild = ? AND person = ?", guild, user)
    for worn in await fool_roles.worn_by(sql, user):
        await fool_roles.owe_removal(sql, worn)
    await sql.run("DELETE FROM role_wearers WHERE person = ?", user)
    for forget in (puzzles.erase, preferences.erase, pings.erase, inboxes.erase, rematches.erase, restrictions.erase):
        await forget(sql, user)
    await ladder.erase(sql, user)
    if number is not None:
        await sql.insert("erasures (number)", [(number,)], "ON CONFLICT DO NOTHING")
    await sql.run("UPDATE admin_log SET person = NULL WHERE person = ?", user)
    return seats
