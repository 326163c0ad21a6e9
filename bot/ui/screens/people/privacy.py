"""What is stored about a person, and the way to erase it."""

import json
from typing import Any

from bot.ui import ids
from bot.ui.components import Accent, Screen, divided, panel, text, titled
from bot.ui.controls import Style, button, row
from bot.ui.translator import Translator

_TOPICS = ("stored", "not-stored", "seen", "kept", "bar")
_PAGE = 1900  # characters. Discord allows 4,000, and may count an emoji twice


def notice(words: Translator) -> Screen:
    return panel(
        Accent.CALM,
        titled(words("privacy")),
        *divided(text(f"**{words(f'privacy-{topic}')}**", words(f"privacy-{topic}.text")) for topic in _TOPICS),
        row(button(ids.make("my-data"), words("privacy.download"), Style.BLUE)),
        row(button(ids.make("ask-erase"), words("privacy.erase"))),
    )


def as_text(words: Translator, data: dict[str, Any], page: int) -> Screen:
    """Draw one page of a person's download. The pages, joined, are its JSON."""
    whole = json.dumps(data, ensure_ascii=False).replace("`", r"\u0060")
    pages = -(-len(whole) // _PAGE)
    page %= pages
    more = button(ids.make("my-data", page + 1), words("button-more", page=page + 1, pages=pages))
    return panel(
        Accent.CALM,
        text(words("data-as-text"), "```", whole[page * _PAGE : (page + 1) * _PAGE], "```"),
        row(more if pages > 1 else None),
    )


def ask(words: Translator) -> Screen:
    cancel = button(ids.make("privacy"), words("erase.cancel"))
    confirm = button(ids.make("erase"), words("erase.confirm"), Style.RED)
    return panel(Accent.ACT, titled(words("erase"), words("erase.text")), row(cancel, confirm))


def erased(words: Translator, seats: int, role_remains: bool) -> Screen:
    said = words("erased.text", count=seats) if seats or not role_remains else None
    warning = f"⚠️ {words('erased.role')}" if role_remains else None
    return panel(Accent.CALM, titled(words("erased"), said, warning))
