"""What is stored about a person, and the way to erase it."""

from bot.ui import ids
from bot.ui.components import Accent, Screen, divider, panel, text, titled
from bot.ui.controls import Style, button, row
from bot.ui.translator import Translator


def notice(words: Translator) -> Screen:
    return panel(
        Accent.CALM,
        titled(words("privacy")),
        *(
            part
            for topic in ("stored", "not-stored", "seen", "kept", "bar")
            for part in (text(f"**{words(f'privacy-{topic}')}**", words(f"privacy-{topic}.text")), divider())
        ),
        row(button(ids.make("my-data"), words("privacy.download"), Style.BLUE)),
        row(button(ids.make("ask-erase"), words("privacy.erase"))),
    )


def ask(words: Translator) -> Screen:
    return panel(
        Accent.ACT,
        titled(words("erase"), words("erase.text")),
        row(
            button(ids.make("privacy"), words("erase.cancel")),
            button(ids.make("erase"), words("erase.confirm"), Style.RED),
        ),
    )


def erased(words: Translator, seats: int, role_remains: bool) -> Screen:
    said = words("erased.text", count=seats) if seats or not role_remains else None
    warning = f"⚠️ {words('erased.role')}" if role_remains else None
    return panel(Accent.CALM, titled(words("erased"), said, warning))
