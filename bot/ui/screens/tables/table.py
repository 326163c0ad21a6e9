"""The public table, in each of its phases."""

from functools import partial

from bot.engine import View
from bot.tables import Phase, Table, TableView
from bot.ui import ids
from bot.ui.components import Accent, Screen, countdown, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Style, button, row
from bot.ui.display import Display
from bot.ui.screens.common import game_lines
from bot.ui.screens.tables import banter, invitations, lobby, result


def screen(display: Display, seen: TableView) -> Screen:
    table, view, words = seen.table, seen.view, display.words
    display = display.for_deck(view.deck_size) if view else display
    if table.phase is Phase.LOBBY:
        return lobby.screen(display, table)
    if table.phase is not Phase.PLAYING or view is None:
        return result.screen(display, seen)
    name = partial(display.name, table)
    latest = game_lines.last_move(display, view, name) or game_lines.last_bout(display, table, view)
    usual, news = _headline(display, seen, view), None if seen.paused else banter.headline(display, table, view)
    return panel(
        Accent.TABLE,
        titled(
            news or usual,
            usual if news else None,
            *(_seat(display, table, view, number) for number in range(len(table.seats))),
            *(map(subtext, _teams(display, table)) if view.rules.teams else ()),
        ),
        picture_slot(game_lines.alt_text(display, view)) if display.pictures else None,
        text(
            game_lines.bout(display, view),
            game_lines.trump_and_stock(display, view),
            *game_lines.trump_news(display, table, view),
            None if view.bout.moves[-1:] == (view.bout.show,) else subtext(latest),
            _deadline(display, seen, view),
            game_lines.interruption(display, table),
            game_lines.vote(display, table, seen),
            invitations.queue(display, table),
        ),
        row(
            button(ids.make("hand", table.id), words("button-hand"), Style.BLUE),
            invitations.next_button(words, table),
            button(ids.make("end", table.id), words("button-end")) if table.votes else None,
        ),
        picture=game_lines.picture(display, table, view) if display.pictures else None,
    )


def asleep(display: Display, drawn: Screen) -> Screen:
    """Add that the table is no longer kept up to date, and that a tap wakes it."""
    return drawn._replace(parts=[*drawn.parts, text(display.words("table-asleep"))])


def _headline(display: Display, seen: TableView, view: View) -> str:
    if seen.paused:
        return display.words("table-paused")
    bout, name = view.bout, partial(display.name, seen.table)
    if bout.turn is None:
        key = "table-taking" if bout.taken else "table-covered"
    else:
        key = "table-defending" if bout.pairs else "table-leading"
    return display.words(key, attacker=name(bout.attacker), defender=name(bout.defender))


def _seat(display: Display, table: Table, view: View, number: int) -> str:
    seat, words, out = table.seats[number], display.words, game_lines.is_out(view, number)
    marks = game_lines.side_mark(table, number) + game_lines.role(view, number) or "▫️ "
    who = f"{marks}{display.cap(seat.user)}**{display.name(table, number)}**{game_lines.reaction(display, number)}"
    points = words("seat-points", count=seat.points) if table.setup.match and not view.rules.teams else None
    if seat.sitting_out:
        return join_dots(who, words("seat-gone" if seat.left else "seat-sitting-out"), points)
    absence = "night-gone.seat" if seat.removed else "seat-left" if seat.left else "seat-away"
    return join_dots(
        who,
        words("seat-out") if out else words("cards", count=view.counts[number]),
        points,
        words(absence) if seat.away and not out else None,
    )


def _teams(display: Display, table: Table) -> list[str]:
    """Name each team on its own line, so that a phone does not wrap a mark away from its names."""
    against = display.words("teams-against", name=game_lines.team(display, table, 1))
    return [game_lines.team(display, table, 0), against, *([result.tally(display, table)] if table.setup.match else [])]


def _deadline(display: Display, seen: TableView, view: View) -> str | None:
    table, turn = seen.table, view.bout.turn
    if seen.paused:
        return display.words("table-paused-until", when=countdown(table.touched + table.setup.pace.allows.idle))
    if table.deadline is None or (turn is not None and not table.seats[turn].attended):
        return None
    return f"⏳ {countdown(table.deadline)}"
