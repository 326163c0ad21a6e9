"""Builds messages as Discord's own component JSON, which is cheap to build and to compare."""

from collections.abc import Hashable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from bot.ui.controls import Part, row

PICTURE_FILE = "durak.png"


class Picture(Hashable, Protocol):
    """An image that can be compared and cached before it is drawn."""

    def png(self) -> bytes: ...


class Screen(NamedTuple):
    """Everything that one message shows."""

    parts: Sequence[Part]
    picture: Picture | None = None  # what `picture_slot` shows
    content: str | None = None  # makes it a plain message, whose parts can only be rows


class Accent(IntEnum):
    """The colour of a panel's edge."""

    CALM = 0x80848E
    TABLE = 0x1F8B4C
    ACT = 0xE67E22
    HURRY = 0xED4245
    FOOL = 0x9B59B6


class TextForm(NamedTuple):
    """A pop-up form with one line to type in."""

    custom_id: str
    title: str
    label: str
    example: str


def panel(accent: Accent, *parts: Part | None, picture: Picture | None = None) -> Screen:
    return Screen([{"type": 17, "accent_color": int(accent), "components": [part for part in parts if part]}], picture)


def plain_message(content: str, *buttons: Part | None) -> Screen:
    return Screen([row(*buttons)] if any(buttons) else [], content=content)


def text(*lines: str | None) -> Part:
    """Return the lines that are present as one block. An empty block is left out of its panel."""
    content = "\n".join(line for line in lines if line)
    return {"type": 10, "content": content} if content else {}


def titled(title: str, *lines: str | None) -> Part:
    return text(f"### {title}", *lines)


def divider() -> Part:
    return {"type": 14}


def divided(parts: Iterable[Part]) -> list[Part]:
    """Put a divider after each part."""
    return [each for part in parts for each in (part, divider())]


def subtext(line: str | None) -> str | None:
    return f"-# {line}" if line else None


def join_dots(*items: str | None) -> str:
    return " · ".join(item for item in items if item)


def countdown(instant: float) -> str:
    """Return a timestamp that each client counts down by itself, in its own language."""
    return f"<t:{int(instant)}:R>"


def picture_slot(alt: str) -> Part:
    return {"type": 12, "items": [{"media": {"url": f"attachment://{PICTURE_FILE}"}, "description": alt[:1024]}]}


def without_picture(screen: Screen) -> Screen:
    """Cut the picture out of a screen, as a last resort.

    It is better to draw again without pictures, since the screen then says in text what the picture would.
    """
    if screen.picture is None:
        return screen
    (box,) = screen.parts
    return Screen([box | {"components": [part for part in box["components"] if part["type"] != 12]}])
