"""Estimates how much of a phone's screen a hand takes, in lines of text. A row of buttons is as tall as two."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.ui.controls import Part
from bot.ui.screens.common.recent_moves import MOST_NOW

_LINES = 16  # that fit beside the picture
_USUAL_ROWS = 2  # of buttons, with which the most recent moves fit under the picture
# As many whole words as fit across, or a piece of a longer one: 34 letters, or 40 in small print.
_LINE, _LINE_IN_SMALL_PRINT = (re.compile(rf"[^ ].{{0,{n - 1}}}(?= |$)|[^ ]{{{n}}}") for n in (34, 40))
_MARKUP = re.compile(r"^(?:-#|#+) |[*\\]")
_SYMBOL = re.compile(r"<:\w+:\d+>|[\u2300-\U0001ffff]\ufe0f?")  # as wide as three letters
_TIME_OR_CHANNEL = re.compile(r"<[t#][^>]+>")


def lines_beside_the_picture(controls: Sequence[Part]) -> int:
    return _LINES - 2 * _rows(controls)


def moves_under_the_picture(controls: Sequence[Part]) -> int:
    """Return how many recent moves leave the picture and the cards on the screen together."""
    return max(MOST_NOW - 2 * max(_rows(controls) - _USUAL_ROWS, 0), 1)


@lru_cache(maxsize=1024)
def lines_of(line: str | None) -> int:
    """Return how many lines a line of markdown wraps to."""
    if not line:
        return 0
    shown = _TIME_OR_CHANNEL.sub("in a minute", _SYMBOL.sub("MMM", _MARKUP.sub("", line)))
    return len((_LINE_IN_SMALL_PRINT if line.startswith("-#") else _LINE).findall(shown))


def _rows(controls: Sequence[Part]) -> int:
    return sum("components" in part for part in controls if part)
