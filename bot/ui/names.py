"""Makes members' names into text that tells people apart and cannot ping, link, format or reorder what follows it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

import regex  # type: ignore[import-untyped]

LONGEST = 20  # characters as a reader counts them, so a flag is one
MACHINE = "🤖"  # marks a computer's name, so it is taken out of a member's
_LONGEST_USERNAME = 16
_SHORTEST = 8  # what is left of a name that has a username after it
_BREAK = "\u200b"
_MARKUP = re.compile(r"[\\*_~|`<>#\[\]()]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_LINKING = re.compile(r"[@:./](?=\S)")
_BLANKS = r"\s\u115f\u1160\u2800\u3164\uffa0\U0001d159"  # spaces, and letters and symbols that are drawn as nothing
_GAP = regex.compile(rf"(?:[{_BLANKS}]|{MACHINE}[\ufe0e\ufe0f]?)+")
# Joiners, the Mongolian vowel separator and a flag's tags are invisible, but names and emojis are spelled with them.
_CONTROL = regex.compile(r"(?![\u180e\u200c\u200d\U000e0020-\U000e007f])[\p{Cc}\p{Cf}]")
_UNSEEN = regex.compile(rf"[{_BLANKS}\p{{Default_Ignorable_Code_Point}}]")
_CHARACTER = regex.compile(r"\X")
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχl10", "abekmhopctyxijsabezhikmnoptyxiio")


class HasName(Protocol):
    """Anything that names a member, such as a seat or a row of a board. A computer or someone erased has no user."""

    @property
    def user(self) -> int | None: ...
    @property
    def name(self) -> str: ...
    @property
    def username(self) -> str: ...


class NamedUser(NamedTuple):
    """A member's id, display name and username."""

    user: int
    name: str
    username: str = ""


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """Clean and shorten a name for a label, alt text or a thread's name, where Discord formats nothing."""
    return _cut(_visible(name) or "?", LONGEST)


def escaped(name: str) -> str:
    """Clean, shorten and escape a name for markdown."""
    return markdown(plain(name))


@lru_cache(maxsize=4096)
def markdown(label: str) -> str:
    """Escape a plain label for markdown."""
    text = _LINKING.sub(rf"\g<0>{_BREAK}", _MARKUP.sub(r"\\\g<0>", label))
    # A right-to-left name would otherwise pull the card count that follows it to its other side.
    return text + "\u200e" if any(unicodedata.bidirectional(c) in ("R", "AL") for c in text) else text


def distinct_labels(people: Iterable[HasName], reserved: Iterable[str] = ()) -> dict[int, str]:
    """Give each user a plain label unlike any other and any that is `reserved`. A user's last entry counts."""
    choices = {person.user: list(_labels(person)) for person in people if person.user is not None}
    taken = [_likeness(label) for label in reserved]
    while True:
        counts = Counter([*taken, *(_likeness(labels[0]) for labels in choices.values())])
        unclear = [labels for labels in choices.values() if len(labels) > 1 and counts[_likeness(labels[0])] > 1]
        if not unclear:
            return {user: labels[0] for user, labels in choices.items()}
        for labels in unclear:
            del labels[0]


def _labels(person: HasName) -> Iterator[str]:
    """Yield a person's possible labels, from the plainest to one that nobody else can have."""
    username = _visible(person.username)
    name = _visible(person.name) or username or "?"
    yield _cut(name, LONGEST)
    yield _cut(name, LONGEST, keep_end=True)
    for mark in (_cut(username, _LONGEST_USERNAME, keep_end=True), f"#{str(person.user)[-4:]}", f"#{person.user}"):
        if mark:
            yield f"{_cut(name, max(_SHORTEST, LONGEST - len(mark)))} ({mark})"


def _visible(name: str) -> str:
    """Strip control characters, extra spaces and the computers' mark. Return nothing if nothing would be seen."""
    text: str = _GAP.sub(" ", _CONTROL.sub("", _GAP.sub(" ", name))).strip()
    return text if any(not unicodedata.category(c).startswith("M") for c in _UNSEEN.sub("", text)) else ""


def _cut(text: str, most: int, keep_end: bool = False) -> str:
    characters = _CHARACTER.findall(text)
    if len(characters) <= most:
        return text
    end = most // 2 if keep_end else 0
    return "".join([*characters[: most - 1 - end], "…", *characters[len(characters) - end :]])


@lru_cache(maxsize=4096)
def _likeness(label: str) -> str:
    """Return a key that is equal for labels which a reader could take for each other."""
    return unicodedata.normalize("NFKC", _UNSEEN.sub("", label)).casefold().translate(_LOOK_ALIKES)
