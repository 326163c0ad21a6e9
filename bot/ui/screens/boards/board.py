"""The leaderboards: of fools, and of the daily ending."""

from collections.abc import Callable
from typing import NamedTuple

from bot.storage import RATE_NEEDS, BoardPage, BoardRow, Measure, Period
from bot.storage.puzzles import PuzzlePage, PuzzleRow
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, divider, join_dots, panel, subtext, text, titled
from bot.ui.controls import MOST_CHOICES, Choice, Part, Style, button, row, rows, select
from bot.ui.ids import IdFields
from bot.ui.translator import Translator

_SEASON_MENU = "seasons"


class BoardChoice(NamedTuple):
    """A choice of leaderboard and page. Each control's id holds the whole choice that it leads to."""

    period: Period = Period.ALL
    measure: Measure = Measure.FOOLS
    solo: bool = False
    season: int = 0  # 0 is whichever is current
    page: int = 0

    def id(self, control: str) -> str:
        """Make the id of a control that opens this board. It holds the control's name, since ids must differ."""
        return ids.make("boards", control, self.period, self.measure, int(self.solo), self.season, self.page)

    @staticmethod
    def tapped(fields: IdFields) -> "BoardChoice":
        control = fields.read(str)
        board = BoardChoice(
            fields.read(Period), fields.read(Measure), bool(fields.number()), fields.number(), fields.number()
        )
        return board._replace(season=fields.picked(int)) if control == _SEASON_MENU else board


def screen(words: Translator, board: BoardChoice, found: BoardPage, reader: names.NamedUser) -> Screen:
    labels = names.distinct_labels([*found.namesakes, *found.rows, reader])
    kind = "solo" if board.solo else board.measure
    period = words(f"board-period-{board.period}", season=found.season)
    listed = [_entry(words, board, each, labels[each.user], each.user == reader.user) for each in found.rows]
    return panel(
        Accent.FOOL,
        titled(words(f"board-{kind}"), subtext(join_dots(period, words(f"board-{kind}.meaning")))),
        divider(),
        text(*listed or [_empty(words, board, found)]),
        _own(words, board, found, labels[reader.user]),
        text(subtext(words("board-recounting"))) if found.recounting else None,
        _pager(words, found.page, found.pages, lambda page, control: board._replace(page=page).id(control)),
        divider(),
        *_tabs(words, board._replace(page=0)),
        _seasons(words, board, found),
    )


def puzzles(words: Translator, found: PuzzlePage, reader: int) -> Screen:
    """Draw the tab for the daily ending."""
    labels = names.distinct_labels([*found.namesakes, *found.rows])

    def entry(each: PuzzleRow) -> str:
        name = names.markdown(labels[each.user])
        who = f"▸ **{each.place}.** **{name}**" if each.user == reader else f"**{each.place}.** {name}"
        record = words("puzzle-board.record", solved=each.solved, played=each.played, longest=each.longest_streak)
        return f"{join_dots(who, f'**🔥 {each.streak}**')}\n{subtext(record)}"

    return panel(
        Accent.FOOL,
        titled(words("puzzle-board"), subtext(words("puzzle-board.meaning"))),
        divider(),
        text(*map(entry, found.rows)) if found.rows else text(words("puzzle-board.empty")),
        _pager(words, found.page, found.pages, lambda page, control: ids.make("puzzle-board", page, control)),
        divider(),
        *_tabs(words, None),
    )


def _entry(words: Translator, board: BoardChoice, entry: BoardRow, label: str, own: bool) -> str:
    """Write a member's place and record on two lines, since one would wrap on a phone."""
    name = names.markdown(label)
    record = words("board-record", fools=entry.fools, games=entry.games, share=round(100 * entry.fools / entry.games))
    if entry.place is None:
        needs = [words("board-rate-needs", count=RATE_NEEDS - entry.rated)]
        needs += [words("board-rate-counts")] if entry.rated < entry.games else []
        return "\n".join([f"▸ **{name}**", *(f"-# {line}" for line in needs)])
    line = join_dots(f"**{entry.place}.** {f'**{name}**' if own else name}", f"**{_score(words, board, entry)}**")
    return f"{'▸ ' if own else ''}{line}\n{subtext(record)}"


def _score(words: Translator, board: BoardChoice, entry: BoardRow) -> str:
    if board.solo or board.measure is Measure.FOOLS:
        return f"🃏 {entry.fools}"
    return rate(words, entry.rate or 0) if board.measure is Measure.RATE else str(entry.skill)


def rate(words: Translator, against_chance: float) -> str:
    whole, hundredths = f"{against_chance:.2f}".split(".")
    return words("board-rate-figure", whole=whole, hundredths=hundredths)


def _empty(words: Translator, board: BoardChoice, found: BoardPage) -> str:
    if board.period is Period.SEASON and found.season < found.seasons and board.measure is not Measure.RATE:
        return words("board-empty-past")
    return words(f"board-{'solo' if board.solo else board.measure}.empty", count=RATE_NEEDS)


def _own(words: Translator, board: BoardChoice, found: BoardPage, label: str) -> Part | None:
    if found.own is None:
        why = words("board-hidden" if found.hidden else "board-no-games")
        return text(f"▸ **{names.markdown(label)}**", subtext(why))
    return None if found.own in found.rows else text(_entry(words, board, found.own, label, own=True))


def _pager(words: Translator, page: int, pages: int, custom_id: Callable[[int, str], str]) -> Part | None:
    """Return the buttons that turn a board's pages. `custom_id` gets the page to open and the button's name."""
    if pages <= 1:
        return None
    return row(
        button(custom_id(max(page - 1, 0), "back"), "‹", lit=page > 0),
        button(custom_id(0, "top"), words("board-page", page=page + 1, pages=pages), lit=page > 0),
        button(custom_id(page + 1, "next"), "›", lit=page < pages - 1),
    )


def _tabs(words: Translator, shown: BoardChoice | None) -> list[Part]:
    """Return the rows of tabs, with those of `shown` in blue. None stands for the daily ending's board."""
    board = shown or BoardChoice()

    def tab(name: str, target: BoardChoice, current: bool) -> Part:
        return button(target.id(name), words(f"board-tab-{name}"), Style.BLUE if current and shown else Style.GREY)

    measures = [
        tab(each, board._replace(measure=each, solo=False), each is board.measure and not board.solo)
        for each in Measure
    ]
    periods = [tab(each, board._replace(period=each, season=0), each is board.period) for each in reversed(Period)]
    solo = tab("solo", board._replace(measure=Measure.FOOLS, solo=not board.solo), board.solo)
    puzzle = button(ids.make("puzzle-board", 0, "tab"), words("board-tab-puzzle"), Style.GREY if shown else Style.BLUE)
    return rows([*measures, *periods, solo, puzzle], 3)


def _seasons(words: Translator, board: BoardChoice, found: BoardPage) -> Part | None:
    if board.period is not Period.SEASON or found.seasons == 1:
        return None
    newest = min(found.seasons, found.season + MOST_CHOICES // 2)  # the menu slides, so that it reaches every season
    choices = [
        Choice(str(number), words("board-period-season", season=number))
        for number in range(newest, max(0, newest - MOST_CHOICES), -1)
    ]
    return select(board._replace(page=0).id(_SEASON_MENU), choices, str(found.season))
