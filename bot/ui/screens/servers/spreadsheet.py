"""A server's results as CSV for Excel: one row a game, with its players in order of going out."""

import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Sequence
from datetime import datetime, tzinfo
from functools import cache
from itertools import product

from bot.storage import GameSummary, Player
from bot.ui.translator import languages, locale_of

_NAME = "durak-results"
_SEATS = 6
_COLUMNS = (
    *("game", "ended", "season", "ending", "voided", "people", "computers"),
    *("fool", "fool_id", "made_by", "made_by_id", "epaulettes"),
    *(f"player_{number}{part}" for number in range(1, _SEATS + 1) for part in ("", "_id", "_place")),
    *("fool_2", "fool_2_id", "fool_3", "fool_3_id"),
    *(f"player_{number}_team" for number in range(1, _SEATS + 1)),
    "practice",
)
_FORMULA = re.compile(r"""[\s=+\-@'"]""")
_CONSTANT = re.compile(r"true|false|wahr|falsch|истина|ложь|істина|хибність|#(n/a|nv|н/д|[\w/]+[!?])")
_FIGURES = re.compile(r"[\d\s.,:/()%+\-$€£¥₽₴]+")
# Where the list separator is a semicolon, Excel starts a new cell at one, quoted or not.
_INNER_FORMULA = re.compile(r"""(?<=[;\t\r\n])(?=[\s"]*[=+\-@])""")


def line(game: GameSummary, zone: tzinfo) -> bytes:
    outcome, result = game.outcome, game.outcome.result
    computers = sum(player.level is not None for player in game.players)
    cells: list[object] = [game.number, f"{datetime.fromtimestamp(outcome.at, zone):%Y-%m-%d %H:%M:%S}", game.season]
    cells += [outcome.ending, int(game.voided), len(game.players) - computers, computers]
    for seat in (result.fool, result.maker) if result else (None, None):
        cells += ("", "") if seat is None else _who(game.players[seat])
    cells.append(result.epaulettes if result else 0)
    place, places = 1, result.places if result else (tuple(range(len(game.players))),)
    for seats in places:
        for seat in seats:
            cells += (*_who(game.players[seat]), place if result else "")
        place += len(seats)
    if game.teams:
        partners = [seat for seat in result.fools if seat != result.fool] if result else []
        cells = _padded(cells, _COLUMNS.index("fool_2"))
        cells += [cell for seat in partners for cell in _who(game.players[seat])]
        cells = _padded(cells, _COLUMNS.index("player_1_team"))
        cells += [seat % 2 + 1 for seats in places for seat in seats]
    return _encoded([*_padded(cells, _COLUMNS.index("practice")), int(game.practice)])


def _padded(cells: list[object], length: int) -> list[object]:
    return cells + [""] * (length - len(cells))


def files(lines: Sequence[bytes], limit: int) -> list[tuple[str, bytes]]:
    """Return the names and contents of files of at most `limit` bytes: one CSV if it fits, or else zipped parts."""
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
    """Join the lines under a header and a byte order mark, without which Excel reads its own code page."""
    return b"".join(["\ufeff".encode(), _encoded(_COLUMNS), *lines])


def _encoded(cells: Iterable[object]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(cells)
    return text.getvalue().encode()


def _who(player: Player) -> tuple[str, str]:
    """Return a player's name and id. The id is a mention, because Excel keeps only 15 digits of a number."""
    if player.user is None:
        return (f"[computer: {player.level}]" if player.level else "[erased]"), ""
    name = _INNER_FORMULA.sub("'", player.name)
    return (f"'{name}" if _is_interpreted(name) else name), f"<@{player.user}>"


def _is_interpreted(name: str) -> bool:
    """Say whether Excel would read a name as a formula, a truth value, an error, a number or a date."""
    text = unicodedata.normalize("NFKC", name).lower().rstrip()
    if _FORMULA.match(text) or _CONSTANT.fullmatch(text):
        return True
    return any(map(str.isdigit, text)) and bool(_FIGURES.fullmatch(_number_words(languages()).sub("", text)))


@cache
def _number_words(codes: tuple[str, ...]) -> re.Pattern[str]:
    """Match the only letters that a number, a date or a time can have: a month, an exponent, a.m. and p.m."""
    months = {"mrz"}  # German Excel's own spelling of March
    for code, context, width in product(codes, ("format", "stand-alone"), ("wide", "abbreviated")):
        names = [name.lower().rstrip(".") for name in locale_of(code).months[context][width].values()]
        months.update(names, (name[:3] for name in names))
    month = "|".join(map(re.escape, sorted(months)))
    return re.compile(rf"(?<![^\W\d])({month})(?![^\W\d])|(?<=\d)(e(?=[+-]?\d)| ?[ap]m$| [ap]$)")
