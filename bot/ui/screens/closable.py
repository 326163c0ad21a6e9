"""The heading of a private panel that its reader can close."""

from bot.ui import ids
from bot.ui.parts import Part, button, small, text
from bot.ui.words import Words


def heading(words: Words, title: str, *notes: str | None) -> Part:
    said = text(f"### {title}", *map(small, notes))
    return {"type": 9, "components": [said], "accessory": button(ids.make("dismiss"), words("button-close"))}
