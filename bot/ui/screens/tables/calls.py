"""Finding a game: Ping me for games, the offer to call players, and the call itself."""

from collections.abc import Sequence

from bot.tables import Table
from bot.ui import ids, names
from bot.ui.components import Screen, plain_message, subtext, text
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import seat_labels
from bot.ui.translator import Translator

START, STOP = "ping-me", "ping-stop"
IN_PLACE = "here"  # the field of a button whose answer replaces its own message


def ping_me(words: Translator, *fields: str) -> Part:
    return button(ids.make(START, *fields), words("button-ping-me"))


def _stop(words: Translator, *fields: str) -> Part:
    return button(ids.make(STOP, *fields), words("button-ping-stop"))


def chosen(words: Translator, *, on: bool) -> Screen:
    """Confirm that pings for games are on or off, with the button that undoes it."""
    if on:
        return plain_message(words("pings-on"), _stop(words, IN_PLACE))
    return plain_message(words("pings-off"), ping_me(words, IN_PLACE))


def offer(words: Translator, table: Table, reach: int, called: int) -> list[Part]:
    """Offer a lone host the call, with how many it would `reach`, or say how many they have just `called`."""
    said = words("call.done", count=called) if called and not reach else words("call.reach", count=reach)
    call = button(ids.make("call", table.id, IN_PLACE), words("button-call"), Style.BLUE, lit=reach > 0)
    return [text(subtext(said)), row(call)]


def call(table: Table, caller: int, users: Sequence[int]) -> Screen:
    words = Translator(table.setup.language)
    name = names.markdown(seat_labels(words, table.seats)[table.require_seat(caller)])
    said = words("call", name=name, mentions=" ".join(f"<@{user}>" for user in users))
    join = button(ids.make("join", table.id, "call"), words("button-join"), Style.GREEN)
    return plain_message(said, join, _stop(words))
