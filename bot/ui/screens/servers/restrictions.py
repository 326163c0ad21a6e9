"""The panels for barring a member, and for hiding one from the boards."""

from collections.abc import Sequence

from bot.storage import Restriction
from bot.ui import ids
from bot.ui.components import Accent, Screen, panel, subtext, text, titled
from bot.ui.controls import button, row
from bot.ui.translator import Translator

_MOST_LISTED = 100  # their mentions fit one message


def listing(words: Translator, kind: Restriction, members: Sequence[int]) -> Screen:
    title = words(f"admin-{kind}")
    if not members:
        return panel(Accent.CALM, titled(title, words(f"admin-{kind}.empty")))
    listed = " ".join(f"<@{user}>" for user in members[:_MOST_LISTED])
    more = f" +{len(members) - _MOST_LISTED}" if len(members) > _MOST_LISTED else ""
    menu = {"type": 5, "custom_id": ids.make("admin-restrict", kind, "off"), "placeholder": words(f"admin-{kind}.undo")}
    return panel(Accent.CALM, titled(title, listed + more), row(menu))


def done(words: Translator, kind: Restriction, user: int, *, on: bool, changed: bool) -> Screen:
    said = words(f"changed-{kind}" if on else f"changed-un{kind}", member=f"<@{user}>")
    undo = button(ids.make("admin-restrict", kind, "off" if on else "on", user), words("admin-undo"))
    unchanged, meaning = None if changed else words("admin-unchanged"), words(f"admin-{kind}.meaning") if on else None
    return panel(Accent.CALM, text(said, unchanged, subtext(meaning)), row(undo if on or changed else None))
