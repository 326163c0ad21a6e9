"""The picture of a game, which the public table and every hand share."""

from bot.engine import View
from bot.ui.art import TablePicture
from bot.ui.components import dotted
from bot.ui.display import Look
from bot.ui.screens.common import game_lines


def picture(view: View) -> TablePicture:
    """Until the next lead it keeps the last bout in sight, so that the card that ended it is seen."""
    bout = view.bout
    if bout.pairs or not view.past:
        return TablePicture(bout.pairs, view.turned, view.stock, bout.taken)
    return TablePicture(view.past[-1].pairs, view.turned, view.stock, view.past[-1].taken, over=True)


def alt_text(look: Look, view: View) -> str:
    spelled = look._replace(faces=look.faces.in_text())
    bout = spelled.faces.bout(view.bout.pairs)
    return dotted(look.words("table-picture", bout=bout) if bout else None, game_lines.trump_and_stock(spelled, view))
