"""The lines of a hand that say how the players stand, and how long the reader has."""

from itertools import chain

from bot.engine import View
from bot.tables import Pace, TableView
from bot.ui.components import countdown
from bot.ui.display import Display
from bot.ui.screens.common import game_lines

LAST_SECONDS = 10
_MOST_IN_LARGE_PRINT = 3  # players, under a picture that shows them too


def players(display: Display, seen: TableView, view: View, seat: int) -> str:
    """List the players in the order of their faces, with no line break within one. Many are in small print."""
    seats, words, listed = len(view.counts), display.words, []
    names, partners, are_out = display.seat_names(seen.table), view.partners(seat), set(chain(*view.out))
    for each in range(seats):
        player, out = seen.table.seats[each], each in are_out
        held = words("cards", count=view.counts[each]) if seats == 2 and each != seat else view.counts[each]
        notes = [words("hand-partner")] if each in partners else []
        notes += [words("hand-capped")] if player.user in display.capped else []
        absence = "night-gone.removed" if player.removed else "hand-gone" if player.left else "hand-absent"
        notes += [words(absence)] if player.away and not out and each != seat else []
        marks = game_lines.team_mark(view, each) + ("" if out else game_lines.role(view, each))
        standing = f"*{words('seat-out')}*" if out else f"**{held}**"
        name = words("hand-you") if each == seat else names[each]
        line = f"{marks}{name} {standing}{game_lines.reaction(display, each)}"
        listed.append(f"{line} ({', '.join(notes)})" if notes else line)
    line = ", ".join([each.replace(" ", "\u00a0") for each in listed])
    return ("-# " if display.pictures and seats > _MOST_IN_LARGE_PRINT else "") + line


def pause(display: Display, seen: TableView, view: View) -> str | None:
    table = seen.table
    if not seen.paused:
        return None
    awaited = [
        n for n, seat in enumerate(table.dealt_in) if seat.away and not seat.left and not game_lines.is_out(view, n)
    ]
    until = countdown(table.touched + table.setup.pace.allows.idle)
    return display.words("hand-paused", names=display.names(table, awaited), when=until)


def warns_at(seen: TableView) -> float | None:
    """Return when to warn a reader who must act, or None if they never had more than the last seconds."""
    table, view = seen.table, seen.view
    if table.deadline is None or view is None or not seen.must_act:
        return None
    return table.deadline - LAST_SECONDS if table.deadline - table.touched > LAST_SECONDS + 1 else None


def time_allowed(display: Display, seen: TableView, view: View, *, hurry: bool) -> str | None:
    """Say how long the reader has, in words too, since a phone does not always count a timestamp down."""
    table, words = seen.table, display.words
    if table.deadline is None or not seen.must_act or seen.paused:
        return None
    when, allows = countdown(table.deadline), table.setup.pace.allows
    if hurry:
        return words("time-short", seconds=LAST_SECONDS, when=when)
    if table.overdue and table.setup.pace is Pace.SLOW:
        return words("direct-nudge", when=when)
    if table.interrupted == table.wait_number:
        return f"-# ⏳ {when}"
    seconds, slow = allows.window if view.bout.turn is None else allows.turn, table.setup.pace is Pace.SLOW
    allowed = words("time-hours", count=seconds // 3600) if slow else words("time-seconds", count=seconds)
    return "-# " + words("time-window" if view.bout.turn is None else "time-turn", allowed=allowed, when=when)
