"""Members' names, made into text that cannot ping, link, format or reorder what follows it."""

import re
import unicodedata
from functools import lru_cache

LONGEST = 20
_BREAK = "\u200b"
_JOINER = "\u200d"  # invisible, but emojis and some scripts are built with it
_MARKUP = re.compile(r"[\\*_~|`<>#\[\]()]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_LINKING = re.compile(r"[@:./](?=\S)")


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """For labels, alt text and thread names, where Discord formats nothing."""
    visible = "".join(c for c in " ".join(name.split()) if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    visible = visible.strip() or "?"
    return visible if len(visible) <= LONGEST else visible[: LONGEST - 1] + "…"


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """For markdown."""
    text = _LINKING.sub(rf"\g<0>{_BREAK}", _MARKUP.sub(r"\\\g<0>", plain(name)))
    # A right-to-left name would otherwise pull the card count that follows it to its other side.
    return text + "\u200e" if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text) else text
