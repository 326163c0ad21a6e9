"""The picture of a game, which the public table and every hand share."""

from bot.engine import View
from bot.ui.art import TablePicture
from bot.ui.components import join_dots
from bot.ui.display import Display
from bot.ui.screens.common import game_lines


def picture(view: View) -> TablePicture:
    """Return the table's picture. The last bout stays until the next lead, so that its final card is seen."""
    bout = view.bout
    if bout.pairs or not view.past:
        return TablePicture(bout.pairs, view.turned, view.stock, bout.taken)
    return TablePicture(view.past[-1].pairs, view.turned, view.stock, view.past[-1].taken, over=True)


def alt_text(display: Display, view: View) -> str:
    spelled = display._replace(card_labels=display.card_labels.in_text())
    bout = spelled.card_labels.bout(view.bout.pairs)
    pairs = display.words("table-picture", bout=bout) if bout else None
    return join_dots(pairs, game_lines.trump_and_stock(spelled, view))
