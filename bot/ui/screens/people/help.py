"""What the bot can do, on one screen of a phone."""

from collections.abc import Sequence

from bot.ui.components import Accent, Screen, panel, subtext, text, titled
from bot.ui.controls import close, row
from bot.ui.translator import Translator
from bot.version import VERSION

_LEADING = ("durak start", "durak leaderboard", "durak puzzle")
_IN_SMALL_PRINT = ("durak rules", "durak night", "durak settings")


def screen(words: Translator, commands: Sequence[str], *, challenge: bool = True) -> Screen:
    """Draw the help for these commands, given by their whole names, such as `durak start`."""
    about = {name: words("command-" + name.replace(" ", "-")) for name in (*_LEADING, *_IN_SMALL_PRINT)}
    others = " ".join(f"`/{name}`" for name in commands if name not in about)
    return panel(
        Accent.TABLE,
        titled(words("help", version=VERSION)),
        *(text(f"**`/{name}`**", about[name]) for name in _LEADING),
        text(*(subtext(f"`/{name}` {about[name]}") for name in _IN_SMALL_PRINT if name in commands)),
        text(subtext(words("help.challenge", name=words("command-challenge")))) if challenge else None,
        text(subtext(words("help.others", commands=others))),
        row(close(words)),
    )
