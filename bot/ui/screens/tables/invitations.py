"""Invitations and the queue: their pings, and their lines on a table."""

from bot.tables import Pace, Table
from bot.tables.gathering import sides
from bot.tables.table import HeldSeat
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, countdown, panel, plain_message, subtext, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display, seat_labels
from bot.ui.screens.people import menu
from bot.ui.translator import Translator

WHEN = ("now", "slow")  # the answers to a challenge's question
_MOST_NAMED = 4  # of the queue


def labels(words: Translator, table: Table) -> dict[int, str]:
    """Give each invited or queued user a plain name, told apart from the others and from the seats."""
    guests: list[names.HasName] = [*table.guest_list.held_seats, *table.guest_list.queue]
    return names.distinct_labels(guests, seat_labels(words, table.seats))


def held(display: Display, table: Table, hold: HeldSeat) -> str:
    name = names.markdown(labels(display.words, table)[hold.user])
    if hold.by:
        return display.words("seat-invited", name=name)
    return display.words("seat-held-host" if hold.user == table.host else "seat-held", name=name)


def queue(display: Display, table: Table) -> str | None:
    return subtext(display.words("queue", names=_queued(display, table))) if table.guest_list.queue else None


def waiting_for_a_game(display: Display, table: Table) -> str | None:
    """Tell someone who is playing the computer that people want a game. They seldom look at the public table."""
    wanted = table.solo and table.guest_list.queue
    return display.words("queue.for-you", names=_queued(display, table)) if wanted else None


def _queued(display: Display, table: Table) -> str:
    waiting, called = [seat.user for seat in table.guest_list.queue if seat.user], labels(display.words, table)
    listed = ", ".join(names.markdown(called[user]) for user in waiting[:_MOST_NAMED])
    return f"{listed} +{len(waiting) - _MOST_NAMED}" if waiting[_MOST_NAMED:] else listed


def next_button(words: Translator, table: Table) -> Part:
    return button(ids.make("next", table.id), words("button-next"))


def queued(words: Translator, table: Table, user: int) -> Screen:
    place = [seat.user for seat in table.guest_list.queue].index(user) + 1
    return plain_message(words("queued", place=place), button(ids.make("decline", table.id), words("button-unqueue")))


def invitation(table: Table, user: int, language: str | None = None) -> Screen:
    """Draw a guest's invitation, in the table's language unless it is for their eyes alone."""
    words = Translator(language or table.setup.language, table.venue.has_guests)
    hold = next(hold for hold in table.guest_list.held_seats if hold.user == user)
    key, off = "invitation", "invitation.off"
    if table.setup.pace is Pace.SLOW:
        key = "slow-invitation.again" if hold.order < sides.LAST else "slow-invitation"
        off = "slow-invitation.off"
    said = words(key, mention=f"<@{user}>", name=_name(words, table, hold.by or 0), when=countdown(hold.until))
    decline = button(ids.make("decline", table.id, user), words("button-decline"))
    return plain_message(f"{said}\n{subtext(words(off))}", _join(words, table), decline, menu.opener(words))


def challenge(words: Translator, guest: int, name: str) -> Screen:
    """Ask a challenger whether to play now or slowly."""
    labels = zip(WHEN, (words("challenge.now"), words("challenge.slow")), strict=True)
    buttons = [button(ids.make("challenge", guest, when), label, Style.BLUE) for when, label in labels]
    title = words("challenge", name=names.escaped(name))
    return panel(
        Accent.CALM, titled(title, words("challenge.now-meaning"), words("challenge.slow-meaning")), row(*buttons)
    )


def summons(table: Table, user: int) -> Screen:
    words = Translator(table.setup.language)
    return plain_message(words("summons", mention=f"<@{user}>"), _join(words, table))


def _join(words: Translator, table: Table) -> Part:
    return button(ids.make("join", table.id), words("button-join"), Style.GREEN)


def _name(words: Translator, table: Table, user: int) -> str:
    return names.markdown(seat_labels(words, table.seats)[table.require_seat(user)])
