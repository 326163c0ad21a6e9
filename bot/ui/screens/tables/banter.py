"""The buttons with which a player reacts, and the headline of a bout's big moment."""

from typing import NamedTuple

from bot.engine import Action, View
from bot.tables import Table
from bot.ui import ids
from bot.ui.components import join_dots, subtext
from bot.ui.controls import MOST_COMPONENTS, Choice, Part, Style, button, row, select
from bot.ui.display import Display
from bot.ui.reactions import Reaction

BIG_TAKE = 6  # cards
AS_MENU = 2  # components, with the menu's row


class Picker(NamedTuple):
    """The open row of reactions."""

    offers_below: int = 0  # the rows of blue buttons that there were when it opened. Later ones go above it
    too_soon: bool = False


def toggle(table: Table, picker: Picker | None, *, offer_rows: int = 0, label: str | None = None) -> Part:
    """Return the button that opens the row of reactions, or closes it."""
    custom_id = ids.make("banter", table.id) if picker else ids.make("banter", table.id, offer_rows)
    return button(custom_id, label, Style.BLUE if picker else Style.GREY, emoji={"name": "😀"})


def choices(display: Display, table: Table, room: int = MOST_COMPONENTS) -> Part:
    """Return the reactions as a row of buttons, or as a menu if a big hand leaves no `room` for that."""
    if room > len(Reaction):
        return row(*(button(ids.make("react", table.id, each), None, emoji={"name": each.emoji}) for each in Reaction))
    listed = [Choice(each.value, f"{each.emoji} {display.words(f'reaction-{each}')}") for each in Reaction]
    return select(ids.make("react", table.id), listed, None, prompt=display.words("button-react"))


def too_soon(display: Display, picker: Picker | None) -> str | None:
    return subtext(display.words("reaction-too-soon")) if picker and picker.too_soon else None


def who_reacts(display: Display, table: Table) -> str:
    """List the reactions by name, for a screen that does not list the seats."""
    return join_dots(*(f"{display.name(table, n)} {each.emoji}" for n, each in enumerate(display.reactions) if each))


def headline(display: Display, table: Table, view: View) -> str | None:
    """Announce a big take, or a transfer that has come back. A take stays news until the next attack is answered."""
    bout, words = view.bout, display.words
    if bout.taken:
        if (count := len(bout.cards)) >= BIG_TAKE:
            return words("headline-taking", name=display.name(table, bout.defender), count=count)
        return None
    passed_on = [move.seat for move in bout.moves if move.action in (Action.TRANSFER, Action.SHOW)]
    if len(passed_on) > 1 and bout.defender in (bout.opener, *passed_on):
        return words("headline-comes-back", name=display.name(table, bout.defender))
    if view.past and (last := view.past[-1]).taken and not bout.answered and (count := len(last.cards)) >= BIG_TAKE:
        return words("headline-took", name=display.name(table, last.defender), count=count)
    return None
