"""The leaderboards: a podium, one line a person, and the menus."""

from collections.abc import Iterable, Sequence

from bot.storage import RATE_NEEDS, BoardPage, BoardRow, Measure, Period
from bot.storage.puzzles import PuzzlePage, PuzzleRow
from bot.ui import names
from bot.ui.art import Hat
from bot.ui.components import Accent, Screen, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part
from bot.ui.display import Display
from bot.ui.screens.boards import choice, podium
from bot.ui.screens.boards.choice import LAST_WEEK, BoardChoice, Ranking
from bot.ui.screens.boards.podium import Placed
from bot.ui.screens.common import ladder
from bot.ui.translator import Translator


def screen(display: Display, board: BoardChoice, found: BoardPage, reader: names.NamedUser) -> Screen:
    words, measure = display.words, board.measure
    labels, shown = _labels_and_rows(found, reader)

    def line(each: BoardRow) -> str:
        score = f"**{podium.score(words, each, measure)}**"
        record = words("board-record", fools=score, games=each.games) if measure is Measure.FOOLS else score
        return f"{_who(display, each, labels, reader.user)} · {record}{_movement(words, each)}"

    moved = "board-key-moved" if measure is Measure.SKILL else "board-key-moved.fools"
    by_season = board.period is Period.SEASON
    when = words("board-season", season=found.season) if by_season else words(f"board-period-{board.when}")
    lines = [
        *map(line, shown),
        None if found.rows else _empty(words, board, found),
        *_unplaced(words, found, labels[reader.user]),
        subtext(join_dots(when, _cap_key(display, shown))),
        subtext(words(moved)) if any(each.moved for each in shown) else None,
        subtext(words("board-key-skill")) if measure is Measure.SKILL and board.period is not Period.ALL else None,
        subtext(words("board-recounting")) if found.recounting else None,
    ]
    placed, menu = podium.of_board(words, found, measure), choice.when_menu(words, board, found.season, found.seasons)
    return _framed(display, board, found, labels, placed, lines, menu)


def solo(display: Display, board: BoardChoice, found: BoardPage, reader: names.NamedUser) -> Screen:
    """Draw how far people have climbed the ladder. That belongs to no period, so there is no menu for when."""
    words, (labels, shown) = display.words, _labels_and_rows(found, reader)
    lines = [
        *(join_dots(_who(display, each, labels, reader.user), ladder.on_board(words, each.beaten)) for each in shown),
        None if found.rows else words("board-solo.empty"),
        *_unplaced(words, found, labels[reader.user]),
        subtext(_cap_key(display, shown)),
    ]
    placed = [_crowned(each, each.beaten) for each in found.top if each.beaten]
    return _framed(display, board, found, labels, placed, lines)


def puzzles(display: Display, board: BoardChoice, found: PuzzlePage, reader: int) -> Screen:
    """Draw the daily puzzle's board. A streak belongs to no period, so there is no menu for when."""
    words, labels = display.words, names.distinct_labels([*found.namesakes, *found.top, *found.rows])

    def line(each: PuzzleRow) -> str:
        record = words("board-puzzle.record", solved=each.solved, played=each.played)
        return join_dots(_who(display, each, labels, reader), f"**🔥 {each.streak}**", record)

    own = next((each for each in found.rows if each.user == reader), None)
    best = words("board-puzzle.longest", count=own.longest_streak, name=names.markdown(labels[reader])) if own else None
    lines = [
        *map(line, found.rows),
        None if found.rows else words("board-puzzle.empty"),
        subtext(join_dots(best, _cap_key(display, found.rows))),
    ]
    placed = [_crowned(each, each.streak) for each in found.top if each.streak]
    return _framed(display, board, found, labels, placed, lines)


def _framed(
    display: Display,
    board: BoardChoice,
    found: BoardPage | PuzzlePage,
    labels: dict[int, str],
    placed: Sequence[Placed],
    lines: Sequence[str | None],
    when_menu: Part | None = None,
) -> Screen:
    """Put a board's lines under its heading and podium, and over its pager and menus."""
    words, prize = display.words, Hat.CAP if board.what in (Ranking.FOOLS, Ranking.RATE) else Hat.CROWN
    picture = podium.picture(display, placed, prize, found.level)
    return panel(
        Accent.FOOL,
        titled(words(f"board-{board.what}"), subtext(words(f"board-{board.what}.meaning"))),
        picture_slot(podium.described(words, placed, labels)) if picture else None,
        text(podium.tied(words, picture), *lines),
        choice.pager(words, board, found.page, found.pages),
        choice.what_menu(words, board),
        when_menu,
        picture=picture,
    )


def _labels_and_rows(found: BoardPage, reader: names.NamedUser) -> tuple[dict[int, str], list[BoardRow]]:
    """Return everyone's name, and the page's rows followed by the reader's own if that is on another page."""
    own = [found.own] if found.own and found.own.place and found.own not in found.rows else []
    return names.distinct_labels([*found.namesakes, *found.top, *found.rows, reader]), [*found.rows, *own]


def _crowned(each: BoardRow | PuzzleRow, score: int) -> Placed:
    return Placed(each.user, each.place or 1, str(score), Hat.CROWN if each.place == 1 else None)


def _cap_key(display: Display, shown: Iterable[BoardRow | PuzzleRow]) -> str | None:
    return display.words("board-key-cap") if any(each.user in display.capped for each in shown) else None


def _who(display: Display, each: BoardRow | PuzzleRow, labels: dict[int, str], reader: int) -> str:
    name, cap = names.markdown(labels[each.user]), display.cap(each.user)
    return f"▸ **{each.place}.** {cap}**{name}**" if each.user == reader else f"**{each.place}.** {cap}{name}"


def _movement(words: Translator, each: BoardRow) -> str:
    if each.moved is None:
        return f" · *{words('board-new')}*"
    return f" {'▲' if each.moved > 0 else '▼'}{abs(each.moved)}" if each.moved else ""


def _empty(words: Translator, board: BoardChoice, found: BoardPage) -> str:
    over = board.when == LAST_WEEK or (board.period is Period.SEASON and found.season < found.seasons)
    if board.period is not Period.ALL and board.measure is not Measure.RATE:
        return words("board-empty-past" if over else "board-empty-period")
    return words(f"board-{board.what}.empty", count=RATE_NEEDS)


def _unplaced(words: Translator, found: BoardPage, label: str) -> list[str | None]:
    """Say why the reader has no place, unless they have one or an empty board says it already."""
    own, name = found.own, f"▸ **{names.markdown(label)}**"
    if own is None:
        why = words("board-hidden" if found.hidden else "board-no-games")
        return [join_dots(name, why)] if found.rows or found.hidden else []
    if own.place:
        return []
    needs = words("board-rate-needs", count=RATE_NEEDS - own.rated)
    return [join_dots(name, needs), subtext(words("board-rate-counts")) if own.rated < own.games else None]
