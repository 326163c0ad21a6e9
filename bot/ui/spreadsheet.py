"""A server's results as CSV for Excel: one row a game, with its players in order of going out."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.storage import GameSummary, Player

_NAME = "durak-results"
_SEATS = 6
_COLUMNS = (
    *("game", "ended", "season", "ending", "voided", "people", "computers"),
    *("fool", "fool_id", "made_by", "made_by_id", "epaulettes"),
    *(f"player_{number}{part}" for number in range(1, _SEATS + 1) for part in ("", "_id", "_place")),
)
# What Excel would read as a formula, a number, a date, a truth value or an error.
_NOT_TEXT = re.compile(
    r"""[\s\d=+\-@#'"(.,%$€£¥]|(true|false)\s*$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s\-/.]*\d""",
    re.IGNORECASE,
)
# Where the list separator is a semicolon, Excel starts a new cell at one, quoted or not.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[\s"]*[=+\-@])""")


def line(game: GameSummary, zone: ZoneInfo) -> bytes:
    outcome, result = game.outcome, game.outcome.result
    computers = sum(player.level is not None for player in game.players)
    cells: list[object] = [game.number, f"{datetime.fromtimestamp(outcome.at, zone):%Y-%m-%d %H:%M:%S}", game.season]
    cells += [outcome.ending, int(game.voided), len(game.players) - computers, computers]
    for seat in (result.fool, result.maker) if result else (None, None):
        cells += ("", "") if seat is None else _who(game.players[seat])
    cells.append(result.epaulettes if result else 0)
    place = 1
    for seats in result.places if result else [range(len(game.players))]:
        for seat in seats:
            cells += (*_who(game.players[seat]), place if result else "")
        place += len(seats)
    return _encoded(cells + [""] * (len(_COLUMNS) - len(cells)))


def files(lines: Sequence[bytes], limit: int) -> list[tuple[str, bytes]]:
    """Names and contents, each within `limit` bytes: one CSV if it fits, or else zipped, in parts if need be."""
    if len(whole := _sheet(lines)) <= limit:
        return [(f"{_NAME}.csv", whole)]
    return _zipped(lines, 0, limit)


def _zipped(lines: Sequence[bytes], before: int, limit: int) -> list[tuple[str, bytes]]:
    name, buffer = f"{_NAME}-{before + 1}-{before + len(lines)}", io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{name}.csv", _sheet(lines))
    if buffer.tell() <= limit or len(lines) == 1:
        return [(f"{name}.zip", buffer.getvalue())]
    half = len(lines) // 2
    return _zipped(lines[:half], before, limit) + _zipped(lines[half:], before + half, limit)


def _sheet(lines: Sequence[bytes]) -> bytes:
    """Without the byte order mark, Excel reads the machine's own code page."""
    return b"".join(["\ufeff".encode(), _encoded(_COLUMNS), *lines])


def _encoded(cells: Iterable[object]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().encode()


def _who(player: Player) -> tuple[str, str]:
    """An id is written as a mention, because Excel keeps only 15 digits of a number."""
    if player.user is None:
        return (f"[computer: {player.level}]" if player.level else "[erased]"), ""
    name = _INNER_FORMULA.sub("'", player.name)
    return (f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name), f"<@{player.user}>"
