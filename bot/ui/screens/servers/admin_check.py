"""What `/durak-admin check` found, and the message that it tries things on."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Card, Pair
from bot.ui import ids, names
from bot.ui.art import TablePicture
from bot.ui.card_labels import CardLabels
from bot.ui.components import Accent, Screen, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part, Style, row
from bot.ui.translator import Translator

_LONGEST_REASON = 200  # so that every trial can give one within a message's 4,000 characters
_TURNED = Card.parse("Qh")
_BOUT = (Pair(Card.parse("9c"), Card.parse("Jc")),)


class CheckStep(StrEnum):
    """One thing that the check tries."""

    PRIVATE = "private"
    POST = "post"
    PICTURE = "picture"
    EMOJIS = "emojis"
    THREAD = "thread"
    ROLE = "role"
    TIDY = "tidy"


class CheckStatus(StrEnum):
    """How one step of the check went, as its mark."""

    WORKS = "✅"
    DOUBTFUL = "⚠️"
    FAILED = "❌"
    SKIPPED = "➖"


class Finding(NamedTuple):
    """The result of one step, with advice for the admin."""

    state: CheckStatus
    advice: tuple[str, ...] = ()
    reason: str | None = None  # Discord's
    seconds: float = 0


def report(words: Translator, findings: Mapping[CheckStep, Finding], notes: Sequence[str]) -> Screen:
    """Draw the findings so far. A step that has none is shown as waiting."""
    failed = sum(finding.state is CheckStatus.FAILED for finding in findings.values())
    doubtful = notes or any(finding.state is CheckStatus.DOUBTFUL for finding in findings.values())
    if len(findings) < len(CheckStep):
        verdict = words("check.waiting")
    elif failed:
        verdict = words("check.failed", count=failed)
    else:
        verdict = words("check.doubtful" if doubtful else "check.passed")
    return panel(
        Accent.ACT if failed or doubtful else Accent.CALM,
        titled(words("check"), verdict, *(f"⚠️ {each}" for each in notes)),
        *(_finding(words, step, findings.get(step)) for step in CheckStep),
    )


def sample(words: Translator, card_labels: CardLabels | None = None, *, pictured: bool = False) -> Screen:
    """Draw the test message. `card_labels` adds a card on a button, which is where Discord refuses a bad emoji."""
    gap = ids.make("gap", _TURNED)
    card = card_labels.button(gap, _TURNED, _TURNED.suit, Style.GREY, lit=False) if card_labels else None
    return panel(
        Accent.CALM,
        text(words("check-sample"), card_labels.bout(_BOUT) if card_labels else None),
        picture_slot(words("table-picture", bout=CardLabels().bout(_BOUT))) if pictured else None,
        row(card),
        picture=TablePicture(_BOUT, _TURNED, 1, False) if pictured else None,
    )


def _finding(words: Translator, step: CheckStep, finding: Finding | None) -> Part:
    title = f"**{words(f'check-{step}')}**"
    if finding is None:
        return text(f"⏳ {title}")
    timed = finding.state is CheckStatus.WORKS or finding.reason or finding.seconds
    took = words("check-took", ms=str(round(1000 * finding.seconds))) if timed else None
    return text(
        join_dots(f"{finding.state} {title}", took),
        *finding.advice,
        subtext(finding.reason and f"Discord: {names.markdown(finding.reason[:_LONGEST_REASON])}"),
    )
