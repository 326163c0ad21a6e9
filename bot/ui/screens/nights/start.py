"""Asks when a night should start: a form to type it in, and a button for each start that the text can mean."""

from collections.abc import Sequence
from datetime import tzinfo

from bot.nights import Night
from bot.ui import ids
from bot.ui.components import Accent, Screen, TextForm, button, panel, row, rows, subtext, text
from bot.ui.input import start_times
from bot.ui.screens.common.closable import close
from bot.ui.screens.nights.organising import move_label
from bot.ui.translator import Translator

_MOST_OFFERED = 9


def which(words: Translator, offered: Sequence[float], zone: tzinfo, action: Sequence[object]) -> Screen:
    """Ask which start was meant. Each button's id is the `action`, a verb with its fields, and then the start."""
    buttons = [
        button(ids.make(*map(str, (*action, int(each)))), start_times.label(each, zone, words))
        for each in offered[:_MOST_OFFERED]
    ]
    heading = text(f"### {words('start-which')}", subtext(words("start-which.hint")))
    return panel(Accent.ACT, heading, *rows(buttons, 1), row(close(words)))


def form(words: Translator, night: Night) -> TextForm:
    custom_id = ids.make("night-start-typed", night.id)
    return TextForm(custom_id, move_label(words, night), words("start-move.field"), words("start-move.example"))
