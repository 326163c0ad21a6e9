"""What a hand shows of Throw in for me: its button, and the cards that it has thrown."""

from bot.engine import View
from bot.tables import Table
from bot.tables.playing import auto_throw
from bot.ui import ids
from bot.ui.controls import Part, button
from bot.ui.display import Display


def switch(display: Display, table: Table, seat: int) -> Part | None:
    """Return the button, which says what a tap will do, or None at a table that does not offer it."""
    if not auto_throw.is_offered(table):
        return None
    on = table.seats[seat].auto_throw
    return button(ids.make("auto", table.id, int(not on)), display.words("auto-stop" if on else "auto-start"))


def thrown(display: Display, view: View, count: int) -> str | None:
    """Name the reader's last `count` cards, which were thrown in for them."""
    if not count:
        return None
    moves = (move for bout in (*view.past, view.bout) for move in bout.moves)
    cards = [move.card for move in moves if move.card and move.seat == view.seat]
    return display.words("auto-thrown", cards=display.card_labels.listed(cards[-count:]))
