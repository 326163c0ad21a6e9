"""The leaderboards: a podium, one line a person, and the menus."""

from bot.storage import RATE_NEEDS, BoardPage, BoardRow, Measure, Period
from bot.storage.puzzles import PuzzlePage, PuzzleRow
from bot.ui import names
from bot.ui.art import Hat
from bot.ui.components import Accent, Screen, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part
from bot.ui.display import Display
from bot.ui.screens.boards import choice, podium
from bot.ui.screens.boards.choice import LAST_WEEK, BoardChoice
from bot.ui.screens.boards.podium import Placed
from bot.ui.screens.common import ladder
from bot.ui.translator import Translator


def screen(display: Display, board: BoardChoice, found: BoardPage, reader: names.NamedUser) -> Screen:
    words, measure = display.words, board.measure
    labels = names.distinct_labels([*found.namesakes, *found.top, *found.rows, reader])
    placed = podium.of_board(words, found, measure)
    picture = podium.picture(display, placed, Hat.CROWN if measure is Measure.SKILL else Hat.CAP, found.level)
    shown = [*found.rows, *([found.own] if found.own and found.own.place and found.own not in found.rows else [])]

    def line(each: BoardRow) -> str:
        score = f"**{podium.score(words, each, measure)}**"
        record = words("board-record", fools=score, games=each.games) if measure is Measure.FOOLS else score
        return f"{_who(display, each, labels, reader.user)} · {record}{_movement(words, each)}"

    moved = "board-key-moved" if measure is Measure.SKILL else "board-key-moved.fools"
    by_season = board.period is Period.SEASON
    key = join_dots(
        words("board-season", season=found.season) if by_season else words(f"board-period-{board.when}"),
        words("board-key-cap") if any(each.user in display.capped for each in shown) else None,
    )
    return panel(
        Accent.FOOL,
        _heading(words, board),
        picture_slot(podium.described(words, placed, labels)) if picture else None,
        text(
            podium.tied(words, picture),
            *map(line, shown),
            None if found.rows else _empty(words, board, found),
            *_unplaced(words, found, labels[reader.user]),
            subtext(key),
            subtext(words(moved)) if any(each.moved for each in shown) else None,
            subtext(words("board-recounting")) if found.recounting else None,
        ),
        choice.pager(words, board, found.page, found.pages),
        choice.what_menu(words, board),
        choice.when_menu(words, board, found.season, found.seasons),
        picture=picture,
    )


def solo(display: Display, board: BoardChoice, found: BoardPage, reader: names.NamedUser) -> Screen:
    """Draw how far people have climbed the ladder. That belongs to no period, so there is no menu for when."""
    words, labels = display.words, names.distinct_labels([*found.namesakes, *found.top, *found.rows, reader])
    placed = [
        Placed(each.user, each.place or 1, str(each.beaten), Hat.CROWN if each.place == 1 else None)
        for each in found.top
        if each.beaten
    ]
    picture = podium.picture(display, placed, Hat.CROWN, found.level)
    shown = [*found.rows, *([found.own] if found.own and found.own not in found.rows else [])]
    return panel(
        Accent.FOOL,
        _heading(words, board),
        picture_slot(podium.described(words, placed, labels)) if picture else None,
        text(
            podium.tied(words, picture),
            *(
                join_dots(_who(display, each, labels, reader.user), ladder.on_board(words, each.beaten))
                for each in shown
            ),
            None if found.rows else words("board-solo.empty"),
            *_unplaced(words, found, labels[reader.user]),
            subtext(words("board-key-cap")) if any(each.user in display.capped for each in shown) else None,
        ),
        choice.pager(words, board, found.page, found.pages),
        choice.what_menu(words, board),
        picture=picture,
    )


def puzzles(display: Display, board: BoardChoice, found: PuzzlePage, reader: int) -> Screen:
    """Draw the daily puzzle's board. A streak belongs to no period, so there is no menu for when."""
    words, labels = display.words, names.distinct_labels([*found.namesakes, *found.top, *found.rows])
    placed = [
        Placed(each.user, each.place, str(each.streak), Hat.CROWN if each.place == 1 else None)
        for each in found.top
        if each.streak
    ]
    picture = podium.picture(display, placed, Hat.CROWN, found.level)

    def line(each: PuzzleRow) -> str:
        record = words("board-puzzle.record", solved=each.solved, played=each.played)
        return join_dots(_who(display, each, labels, reader), f"**🔥 {each.streak}**", record)

    own = next((each for each in found.rows if each.user == reader), None)
    key = join_dots(
        words("board-puzzle.longest", count=own.longest_streak, name=names.markdown(labels[reader])) if own else None,
        words("board-key-cap") if any(each.user in display.capped for each in found.rows) else None,
    )
    return panel(
        Accent.FOOL,
        _heading(words, board),
        picture_slot(podium.described(words, placed, labels)) if picture else None,
        text(podium.tied(words, picture), *map(line, found.rows), subtext(key))
        if found.rows
        else text(words("board-puzzle.empty")),
        choice.pager(words, board, found.page, found.pages),
        choice.what_menu(words, board),
        picture=picture,
    )


def _heading(words: Translator, board: BoardChoice) -> Part:
    return titled(words(f"board-{board.what}"), subtext(words(f"board-{board.what}.meaning")))


def _who(display: Display, each: BoardRow | PuzzleRow, labels: dict[int, str], reader: int) -> str:
    name, cap = names.markdown(labels[each.user]), display.cap(each.user)
    return f"▸ **{each.place}.** {cap}**{name}**" if each.user == reader else f"**{each.place}.** {cap}{name}"


def _movement(words: Translator, each: BoardRow) -> str:
    if each.moved is None:
        return f" · *{words('board-new')}*"
    return f" {'▲' if each.moved > 0 else '▼'}{abs(each.moved)}" if each.moved else ""


def _empty(words: Translator, board: BoardChoice, found: BoardPage) -> str:
    over = board.when == LAST_WEEK or (board.period is Period.SEASON and found.season < found.seasons)
    if over and board.measure is not Measure.RATE:
        return words("board-empty-past")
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
