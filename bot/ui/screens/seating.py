"""Players: the private panel in which a lobby's company is chosen."""

from bot.tables import Table
from bot.ui import ids
from bot.ui.look import Look, seat_labels
from bot.ui.parts import Accent, Choice, Part, Screen, panel, row, select, text
from bot.ui.screens.closable import close, heading


def screen(look: Look, table: Table, user: int, done: str | None = None) -> Screen:
    words = look.words
    return panel(
        Accent.TABLE,
        heading(words("seating"), done),
        _removal(look, table) if user == table.host else None,
        row(close(words)),
    )


def _removal(look: Look, table: Table) -> Part:
    others = [
        Choice(str(table.key(number)), seat_labels(look.words, table.seats)[number])
        for number, seat in enumerate(table.seats)
        if seat.user != table.host
    ]
    if not others:
        return text(look.words("remove-nobody"))
    return select(ids.make("remove", table.id), others, None, prompt=look.words("remove-seat"))
