"""What the bot can do, on one screen of a phone."""

from collections.abc import Sequence

from bot.ui.components import Accent, Screen, panel, subtext, text, titled
from bot.ui.controls import close, row
from bot.ui.translator import Translator
from bot.version import VERSION

_DESCRIBED = ("durak start", "durak night", "durak puzzle", "durak rules", "durak settings")


def screen(words: Translator, commands: Sequence[str]) -> Screen:
    """Draw the help for these commands, given by their whole names, such as `durak start`."""
    described = [f"`/{name}` {words('command-' + name.replace(' ', '-'))}" for name in commands if name in _DESCRIBED]
    others = " ".join(f"`/{name}`" for name in commands if name not in _DESCRIBED)
    return panel(
        Accent.TABLE,
        titled(words("help", version=VERSION)),
        text(*map(subtext, described)),
        text(subtext(words("help.challenge", name=words("command-challenge")))),
        text(subtext(words("help.others", commands=others))),
        row(close(words)),
    )
