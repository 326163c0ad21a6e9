"""What a table's messages say when they are away from its channel, in a direct message."""

from bot.tables import Table
from bot.tables.gathering.lobby import anyone_may_deal, cannot_deal
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, join_dots, panel, subtext, text, titled
from bot.ui.controls import Style, button, row
from bot.ui.display import Display
from bot.ui.screens.tables import auto_throw, lobby
from bot.ui.translator import Translator

_LONGEST_SERVER = 32  # characters of its name


def heading(display: Display, table: Table, seat: int | None) -> tuple[str | None, ...]:
    """Return the lines that say whom the reader is playing, and where. The table's own channel needs none."""
    if display.away_from is None:
        return ()
    others = display.names(table, [number for number in range(len(table.seats)) if number != seat])
    title = display.words("direct-with", names=others) if others else display.words("direct-alone")
    return f"**{title}**", place(display.away_from, table)


def waiting(display: Display, table: Table, seat: int) -> Screen:
    """Draw a lobby's hand, with only the buttons that need no server."""
    words = display.words
    may_deal = not cannot_deal(table) and (table.seats[seat].user == table.host or anyone_may_deal(table))
    alone = len(table.seats) == 1 and not table.guest_list.held_seats
    return panel(
        Accent.ACT if may_deal else Accent.CALM,
        text(*heading(display, table, seat)),
        titled(words("hand-waiting"), words("direct-nobody") if alone else lobby.slow_start(words, table)),
        row(auto_throw.switch(display, table, seat)),
        row(
            button(ids.make("deal", table.id), words("button-deal"), Style.BLUE) if may_deal else None,
            button(ids.make("leave", table.id), words("button-leave")),
        ),
    )


def place(server: str, table: Table) -> str | None:
    if not table.venue.in_server:
        return None
    return subtext(join_dots(names.markdown(" ".join(server.split())[:_LONGEST_SERVER]), f"<#{table.venue.channel}>"))


def retired(words: Translator) -> Screen:
    return Screen([text(subtext(words("direct-retired")))])
