"""A person's own settings."""

from bot.storage import Preferences
from bot.ui import ids
from bot.ui.components import Accent, Screen, panel, subtext, text, titled
from bot.ui.controls import Choice, Part, close, row, select
from bot.ui.translator import Translator

CALLS = "calls"  # the one that is for a single server
SETTINGS = (*(name for name in Preferences._fields if name != "auto_throw"), CALLS)  # that one is set on a hand
VALUES = ("off", "on")


def screen(words: Translator, chosen: Preferences, on_call: bool | None, changed: str | None = None) -> Screen:
    """Draw the menus. Outside a server `on_call` is None, and its menu is left out."""
    parts: list[Part] = []
    for name in SETTINGS:
        on = on_call if name == CALLS else getattr(chosen, name)
        if on is None or (name == "direct_messages" and words.guests):  # it is about slow games
            continue
        key = f"setting-{name.replace('_', '-')}"
        choices = [Choice(value, words(f"{key}-{value}"), words(f"{key}-{value}.meaning")) for value in VALUES]
        parts.append(select(ids.make("prefer", name), choices, VALUES[on]))
        parts += [text(subtext(choices[on].description))] if name == changed else []
    scope = None if on_call is None else subtext(words("settings.meaning"))
    return panel(Accent.CALM, titled(words("settings"), scope), *parts, row(close(words)))
