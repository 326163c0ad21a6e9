"""Builds messages as Discord's own component JSON, which is cheap to build and to compare."""

from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, Protocol

Part = dict[str, Any]
PICTURE_FILE = "durak.png"
MOST_COMPONENTS = 40  # in one message
MOST_CHOICES = 25  # in one menu


class Picture(Hashable, Protocol):
    """An image that can be compared and cached before it is drawn."""

    def png(self) -> bytes: ...


class Screen(NamedTuple):
    """Everything that one message shows."""

    parts: Sequence[Part]
    picture: Picture | None = None  # what `picture_slot` shows
    content: str | None = None  # makes it a plain message, whose parts can only be rows


class Style(IntEnum):
    """A button's colour."""

    BLUE = 1
    GREY = 2
    GREEN = 3
    RED = 4


class Accent(IntEnum):
    """The colour of a panel's edge."""

    CALM = 0x80848E
    TABLE = 0x1F8B4C
    ACT = 0xE67E22
    HURRY = 0xED4245
    FOOL = 0x9B59B6


class Choice(NamedTuple):
    """One entry of a menu."""

    value: str
    label: str
    description: str | None = None


class TextForm(NamedTuple):
    """A pop-up form with one line to type in."""

    custom_id: str
    title: str
    label: str
    example: str


class ChannelKind(IntEnum):
    """Discord's channel types."""

    TEXT = 0
    VOICE = 2
    NEWS = 5
    FORUM = 15


def panel(accent: Accent, *parts: Part | None, picture: Picture | None = None) -> Screen:
    return Screen([{"type": 17, "accent_color": int(accent), "components": [part for part in parts if part]}], picture)


def plain_message(content: str, *buttons: Part) -> Screen:
    return Screen([row(*buttons)] if buttons else [], content=content)


def text(*lines: str | None) -> Part:
    """Return the lines that are present as one block. An empty block is left out of its panel."""
    content = "\n".join(line for line in lines if line)
    return {"type": 10, "content": content} if content else {}


def divider() -> Part:
    return {"type": 14}


def subtext(line: str | None) -> str | None:
    return f"-# {line}" if line else None


def join_dots(*items: str | None) -> str:
    return " · ".join(item for item in items if item)


def countdown(instant: float) -> str:
    """Return a timestamp that each client counts down by itself, in its own language."""
    return f"<t:{int(instant)}:R>"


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


def picture_slot(alt: str) -> Part:
    return {"type": 12, "items": [{"media": {"url": f"attachment://{PICTURE_FILE}"}, "description": alt[:1024]}]}


def count_components(parts: Iterable[Part]) -> int:
    """Count the parts and their buttons, as Discord does for its limit."""
    return sum(1 + len(part.get("components", ())) for part in parts if part)


def without_picture(screen: Screen) -> Screen:
    """Cut the picture out of a screen, as a last resort.

    It is better to draw again without pictures, since the screen then says in text what the picture would.
    """
    if screen.picture is None:
        return screen
    (box,) = screen.parts
    return Screen([box | {"components": [part for part in box["components"] if part["type"] != 12]}])
