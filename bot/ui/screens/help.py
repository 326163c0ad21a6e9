"""What the bot can do."""

from collections.abc import Sequence

from bot.ui.parts import Accent, Screen, panel, row, small, text
from bot.ui.screens.closable import close, heading
from bot.ui.words import Words
from bot.version import VERSION


def screen(words: Words, commands: Sequence[str]) -> Screen:
    """`commands` are the whole names, such as `durak start`."""
    listed = [f"`/{name}` {words('command-' + name.replace(' ', '-'))}" for name in commands]
    return panel(
        Accent.TABLE,
        heading(words("help")),
        text(*map(small, listed), small(words("help.challenge", name=words("command-challenge")))),
        text(small(words("help.version", version=VERSION))),
        row(close(words)),
    )
