"""A marked move, tried again."""

from bot.practice.session import PracticeGame
from bot.storage import StoredGame
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, panel, text
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display, seat_labels
from bot.ui.screens.practice import position
from bot.ui.screens.practice.position import PositionTap
from bot.ui.translator import Translator

ROUTE = "retry"


def screen(
    display: Display,
    game: StoredGame,
    number: int,
    line: PracticeGame,
    stamp: int,
    tap: PositionTap | None = None,
    *,
    busy: bool = False,
) -> Screen:
    """Draw the position with the players' own names, so that it matches the review."""
    words = display.words
    frame = position.PositionFrame(
        address=(ROUTE, game.id, number, stamp),
        names=[names.markdown(label) for label in seat_labels(words, game.players, words("review-erased"))],
        caption=[words("retry-caption")],
        buttons=[_start_over(words, game, number, Style.BLUE if line.over else Style.GREY, lit=line.begun)],
        busy=busy,
    )
    return position.screen(display, line, frame, tap or PositionTap())


def lapsed(words: Translator, game: StoredGame, number: int) -> Screen:
    return panel(Accent.CALM, text(words("retry-lapsed")), row(_start_over(words, game, number, Style.BLUE)))


def _start_over(words: Translator, game: StoredGame, number: int, style: Style, *, lit: bool = True) -> Part:
    return button(ids.make(ROUTE, game.id, number, "here"), words("retry-start-over"), style, lit=lit)
