"""A person's own settings."""

from bot.storage import Preferences
from bot.ui import ids
from bot.ui.components import Accent, Screen, panel, subtext, text, titled
from bot.ui.controls import Choice, Part, close, row, select
from bot.ui.translator import Translator

CALLS = "calls"  # the one that is for a single server
SETTINGS = (*Preferences._fields, CALLS)
VALUES = ("off", "on")


def screen(words: Translator, chosen: Preferences, on_call: bool, changed: str | None = None) -> Screen:
    parts: list[Part] = []
    for name, on in zip(SETTINGS, (*chosen, on_call), strict=True):
        key = f"setting-{name.replace('_', '-')}"
        choices = [Choice(value, words(f"{key}-{value}"), words(f"{key}-{value}.meaning")) for value in VALUES]
        parts.append(select(ids.make("prefer", name), choices, VALUES[on]))
        parts += [text(subtext(choices[on].description))] if name == changed else []
    return panel(Accent.CALM, titled(words("settings"), subtext(words("settings.meaning"))), *parts, row(close(words)))
