"""Which board is open, and the menus and buttons that lead to the others."""

from enum import StrEnum
from typing import NamedTuple

from bot.storage import Measure, Period
from bot.ui import ids
from bot.ui.controls import MOST_CHOICES, Choice, Part, button, row, select
from bot.ui.ids import IdFields
from bot.ui.translator import Translator

LAST_WEEK = "last-week"
SPANS = (Period.ALL, Period.WEEK, LAST_WEEK, Period.MONTH, Period.SEASON)
_OLD_SEASONS = MOST_CHOICES - len(SPANS)


class Ranking(StrEnum):
    """What a board ranks."""

    FOOLS = "fools"
    RATE = "rate"
    SKILL = "skill"
    SOLO = "solo"
    PUZZLE = "puzzle"


class BoardChoice(NamedTuple):
    """A choice of leaderboard and page. Each control's id holds the whole choice."""

    what: Ranking = Ranking.FOOLS
    when: str = Period.ALL  # one of SPANS, or a season's number
    page: int = 0

    @property
    def measure(self) -> Measure:
        return Measure.FOOLS if self.what is Ranking.SOLO else Measure(self.what)

    @property
    def season(self) -> int | None:
        return None if self.when in SPANS else int(self.when)

    @property
    def period(self) -> Period:
        return Period.WEEK if self.when == LAST_WEEK else Period(self.when) if self.when in SPANS else Period.SEASON

    def id(self, control: str) -> str:
        """Make the id of a control on this board. It holds the control's name, since ids must differ."""
        return ids.make("boards", *self, control)

    @staticmethod
    def tapped(fields: IdFields) -> "BoardChoice":
        board, control = BoardChoice(fields.read(Ranking), fields.read(_when), fields.number()), fields.read(str)
        if control == "what":
            return BoardChoice(fields.picked(Ranking), board.when)
        return BoardChoice(board.what, fields.picked(_when)) if control == "when" else board


def _when(text: str) -> str:
    return text if text in SPANS else str(int(text))


def pager(words: Translator, board: BoardChoice, page: int, pages: int) -> Part | None:
    if pages <= 1:
        return None
    return row(
        button(board._replace(page=max(page - 1, 0)).id("back"), "‹", lit=page > 0),
        button(board._replace(page=0).id("top"), words("board-page", page=page + 1, pages=pages), lit=page > 0),
        button(board._replace(page=page + 1).id("next"), "›", lit=page < pages - 1),
    )


def what_menu(words: Translator, board: BoardChoice) -> Part:
    choices = [Choice(each.value, words(f"board-{each}.choice"), words(f"board-{each}.meaning")) for each in Ranking]
    return select(board.id("what"), choices, board.what)


def when_menu(words: Translator, board: BoardChoice, season: int, seasons: int) -> Part:
    """Return the menu of periods. Its old seasons slide with the one that is shown, so that it reaches them all."""
    newest = min(seasons - 1, max(season + _OLD_SEASONS // 2, _OLD_SEASONS))
    choices = [Choice(str(span), words(f"board-period-{span}")) for span in SPANS]
    choices += [
        Choice(str(number), words("board-season", season=number))
        for number in range(newest, max(0, newest - _OLD_SEASONS), -1)
    ]
    numbered = str(season) if season < seasons else Period.SEASON
    return select(board.id("when"), choices, numbered if board.period is Period.SEASON else board.when)
