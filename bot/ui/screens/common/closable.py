"""The heading and the Close button of a private panel."""

from bot.ui import ids
from bot.ui.components import Part, button, subtext, text
from bot.ui.translator import Translator


def heading(title: str, *remarks: str | None) -> Part:
    return text(f"### {title}", *(subtext(line) for remark in remarks if remark for line in remark.split("\n")))


def close(words: Translator) -> Part:
    return button(ids.make("dismiss"), words("button-close"))
