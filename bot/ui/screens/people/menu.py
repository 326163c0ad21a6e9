"""The buttons that stand in for commands, where readers may have none."""

from bot.tables import Phase, Table
from bot.ui import ids
from bot.ui.components import Screen
from bot.ui.controls import Part, Style, button, row
from bot.ui.screens.tables import banter
from bot.ui.translator import Translator


def opener(words: Translator, *, named: bool = False) -> Part | None:
    """Return the small button that opens the menu, or None where everyone has commands."""
    return button(ids.make("menu"), words("menu.button") if named else "⋯") if words.guests else None


def screen(words: Translator, table: Table | None, user: int) -> Screen:
    """Draw the menu. `table` is the one in this channel. It is a plain message, like the answer to Leave."""
    rows = [
        *(_at_table(words, table, user) if table and table.phase is not Phase.CLOSED else ()),
        row(button(ids.make("board"), words("button-board")), button(ids.make("stats"), words("menu.stats"))),
        row(button(ids.make("settings"), words("settings")), button(ids.make("notice"), words("privacy"))),
    ]
    return Screen([each for each in rows if each], content=words("menu"))


def _at_table(words: Translator, table: Table, user: int) -> list[Part]:
    leave = button(ids.make("menu", "leave", table.id), words("button-leave"))
    if user in table.guest_list.awaited:
        return [row(leave)]
    if not any(seat.user == user and not seat.left for seat in table.seats):
        return []
    hand, end = button(ids.make("hand", table.id), words("button-hand"), Style.BLUE), ids.make("menu", "end", table.id)
    if table.phase is Phase.LOBBY:
        return [row(hand), row(leave, button(end, words("menu.close-lobby")) if user == table.host else None)]
    react = banter.toggle(table, None) if table.phase is Phase.PLAYING else None  # a hand may have no room for it
    vote = words("button-end" if table.votes and user not in table.votes else "menu.end")
    return [row(hand, react), row(leave, button(end, vote))]
