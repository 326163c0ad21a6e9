"""Builds buttons, menus and their rows, as Discord's own component JSON."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from bot.ui import ids
from bot.ui.translator import Translator

Part = dict[str, Any]  # any component
MOST_COMPONENTS = 40  # in one message
MOST_CHOICES = 25  # in one menu


class Style(IntEnum):
    """A button's colour."""

    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Choice(NamedTuple):
    """One entry of a menu."""

    value: str
    label: str
    description: str | None = None


class ChannelKind(IntEnum):
    """Discord's channel types."""

    TEXT = 0
    VOICE = 2
    NEWS = 5
    FORUM = 15


def button(
    custom_id: str, label: str | None, style: Style = Style.GREY, *, lit: bool = True, emoji: Part | None = None
) -> Part:
    part: Part = {"type": 2, "custom_id": custom_id, "style": int(style)}
    if label:
        part["label"] = label
    if emoji:
        part["emoji"] = emoji
    if not lit:
        part["disabled"] = True
    return part


def link(url: str, label: str) -> Part:
    return {"type": 2, "style": 5, "url": url, "label": label}


def close(words: Translator) -> Part:
    return button(ids.make("dismiss"), words("button-close"))


def row(*items: Part | None) -> Part:
    """Return a row of the items that are present. An empty row is left out of its panel."""
    present = [item for item in items if item]
    return {"type": 1, "components": present} if present else {}


def rows(buttons: Sequence[Part], width: int) -> list[Part]:
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def select(custom_id: str, choices: Iterable[Choice], chosen: str | None, *, prompt: str | None = None) -> Part:
    options = [
        {"value": value, "label": label, "default": value == chosen} | ({"description": more} if more else {})
        for value, label, more in choices
    ]
    menu = {"type": 3, "custom_id": custom_id, "options": options}
    return row(menu | ({"placeholder": prompt} if prompt else {}))


def channel_select(custom_id: str, prompt: str, kinds: Iterable[ChannelKind], chosen: Iterable[int], most: int) -> Part:
    """Return a row with a menu of the server's channels, which may be left empty."""
    menu = {"type": 8, "custom_id": custom_id, "placeholder": prompt, "channel_types": list(map(int, kinds))}
    defaults = [{"id": str(channel), "type": "channel"} for channel in chosen]
    return row(menu | {"default_values": defaults, "min_values": 0, "max_values": most})


def count_components(parts: Iterable[Part]) -> int:
    """Count the parts and their buttons, as Discord does for its limit."""
    return sum(1 + len(part.get("components", ())) for part in parts if part)
