"""Reading and writing a `.env` file, however an editor, a shell or a chat window saved it."""

import io
import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dotenv import dotenv_values

MAX_SIZE = 64 * 1024  # bytes

_QUOTE_KINDS = ('"“”„', "'‘’‚", "«»", "‹›", "`")
QUOTES = "".join(_QUOTE_KINDS)
_QUOTED = [re.compile(rf"([^=#]*=\s*)[{kind}](.*?)[{kind}](?:\s*#.*)?") for kind in _QUOTE_KINDS]
_ASSIGNMENT = re.compile(r"(?:export\s+)?[\w-]+\s*=", re.ASCII)
_OPEN_QUOTE = re.compile(rf"[^=#]*=\s*[{QUOTES}]")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252", "cp866")


class EnvFileError(ValueError):
    """The file cannot be read as settings. The message follows the file's name."""


class EnvLine(NamedTuple):
    """One line of a `.env` file, with the setting that it makes."""

    number: int
    text: str
    name: str | None  # in upper case; None when the line is not NAME=value
    value: str
    unicode: bool  # If not, its letters beyond ASCII are a guess.


def read(path: Path) -> Iterator[EnvLine]:
    """Yield each line that is neither blank nor a comment. Each is parsed alone, so an open quote spoils only one."""
    texts, encoding = _decoded(path)
    for number, text in enumerate(map(visible, texts), 1):
        if text and not text.startswith("#"):
            yield EnvLine(number, text, *_assignment(text), encoding.startswith("utf") and "\ufffd" not in text)


def save(path: Path, name: str, value: str) -> None:
    """Set one value and keep the other lines. The file is replaced in one step, and only its owner can read it."""
    (texts, encoding), setting = _decoded(path), f"{name}={value}"
    places = [index for index, text in enumerate(texts) if _assignment(visible(text))[0] == name]
    for index in places:
        texts[index] = setting
    path = path.resolve()  # a link stays a link
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".env.")  # made with mode 600
    try:
        with os.fdopen(descriptor, "w", encoding=encoding, errors="replace") as file:
            file.writelines(f"{text}\n" for text in (texts if places else [*texts, setting]))
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def visible(text: str) -> str:
    """Drop the outer spaces, the zero-width characters of a paste, and the Ctrl-Z that Windows' `copy` leaves."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip().strip("\x1a")


def _assignment(text: str) -> tuple[str | None, str]:
    text = re.sub(r"\s{100,}|\xa0(?=\s*=)", " ", text)  # dotenv's time grows with the square of a run of spaces.
    if not _ASSIGNMENT.match(text):
        return None, ""
    if quoted := next(filter(None, (kind.fullmatch(text) for kind in _QUOTED)), None):
        # dotenv knows only straight quotes, and would read the `\n` and `\t` of a Windows path as escapes.
        escaped = quoted[2].replace("\\", "\\\\").replace("'", "\\'")
        text = f"{quoted[1]}'{escaped}'"
    elif _OPEN_QUOTE.match(text):
        return None, ""
    for name, value in dotenv_values(stream=io.StringIO(text), interpolate=False).items():
        return name.upper(), (value or "").strip()
    return None, ""


def _decoded(path: Path) -> tuple[list[str], str]:
    """Return the file's lines and its encoding."""
    if not path.exists() or path.is_dir():  # .env is often a virtual environment
        return [], "utf-8"
    import chardet  # It takes a tenth of a second, which the commands that read no settings are spared.

    with path.open("rb") as file:
        data = file.read(MAX_SIZE + 1)
    if len(data) > MAX_SIZE:
        raise EnvFileError(f"is larger than {MAX_SIZE // 1024} kB. It should hold only a few NAME=value lines")
    if not (encoding := chardet.detect(data, include_encodings=_ENCODINGS, compat_names=False)["encoding"]):
        raise EnvFileError(
            "is not plain text, or mixes encodings, as when >> adds a line in UTF-16. "
            "Retype the lines that look wrong in an editor, and save it as UTF-8"
        )
    return [line.rstrip("\n") for line in io.StringIO(data.decode(encoding, "replace"), newline=None)], encoding
