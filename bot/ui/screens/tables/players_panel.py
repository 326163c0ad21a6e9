"""Players: the private panel for inviting people to a lobby, and removing them."""

from bot.tables import Pace, Table
from bot.tables.gathering import seating
from bot.ui import ids, options
from bot.ui.components import Accent, Screen, panel, subtext, text, titled
from bot.ui.controls import MOST_CHOICES, Choice, Part, button, close, row, select
from bot.ui.display import Display, seat_labels
from bot.ui.screens.tables import house_rules, invitations


def screen(display: Display, table: Table, user: int, done: str | None = None, *, private_thread: bool) -> Screen:
    words, hosting = display.words, user == table.host
    room, closed = seating.room(table), table.setup.invited_only
    may_invite = room > 0 and (hosting or not closed)
    menu = {"type": 5, "custom_id": ids.make("invite", table.id), "placeholder": words("invite"), "max_values": room}
    meaning = "slow-invitation.meaning" if table.setup.pace is Pace.SLOW else "invite.meaning"
    why_not = "refusal-no-seat-to-hold" if room <= 0 else "invite.host-only"
    may_call = may_invite and table.venue.has_bot and not closed and not private_thread
    admissions = [house_rules.choice(words, options.ADMISSION, value) for value in options.ADMISSION.values]
    return panel(
        Accent.TABLE,
        titled(words("seating")),
        text(done),
        row(menu) if may_invite else None,
        text(subtext(words(meaning if may_invite else why_not))),
        row(button(ids.make("call", table.id), words("button-call"))) if may_call else None,
        text(subtext(words("call.meaning"))) if may_call else None,
        select(ids.make("admit", table.id), admissions, options.ADMISSION.chosen(table.setup)) if hosting else None,
        _removal(display, table) if hosting else None,
        row(close(words)),
    )


def _removal(display: Display, table: Table) -> Part | None:
    seated = {table.key(number): label for number, label in enumerate(seat_labels(display.words, table.seats))}
    everyone = seated | invitations.labels(display.words, table)
    stays_out = display.words("remove-seat.meaning")
    others = [
        Choice(str(key), label, stays_out if key > 0 else None) for key, label in everyone.items() if key != table.host
    ]
    menu = select(ids.make("remove", table.id), others[:MOST_CHOICES], None, prompt=display.words("remove-seat"))
    return menu if others else None
