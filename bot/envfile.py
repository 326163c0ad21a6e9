"""A `.env` file, read the same however an editor, a shell or a chat window saved it."""

import io
import os
import re
import tempfile
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

_QUOTE_KINDS = ('"“”„', "'‘’‚", "«»", "‹›", "`")
QUOTES = "".join(_QUOTE_KINDS)
_QUOTED = [re.compile(rf"([^=#]*=\s*)[{kind}](.*?)[{kind}](?:\s*#.*)?") for kind in _QUOTE_KINDS]
_OPEN_QUOTE = re.compile(rf"[^=#]*=\s*[{QUOTES}]")

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252")
_NON_ASCII_WORD = re.compile(rb"[A-Za-z]*[\x80-\xff][A-Za-z\x80-\xff]*")
_UTF8_TEXT = re.compile(r"\w{4}=[^\0\ufffd\r\n]*(?![^\r\n])|# [ -~]{2,}", re.ASCII)
_GARBLED = re.compile(r"[\x01-\x08\x1c-\x1f]|(DURAK|DISCORD)_\w+ *=.*\ufffd", re.IGNORECASE)


class MixedEncodings(ValueError):
    """No one encoding reads the whole file."""


class Line(NamedTuple):
    number: int
    text: str
    name: str | None = None  # in upper case; None when the line is not NAME=value
    value: str = ""


def read(path: Path) -> Iterator[Line]:
    """Every line that is neither blank nor a comment. Each stands alone, so an open quote spoils only its own."""
    for number, text in enumerate(map(visible, _texts(path)), 1):
        if text and not text.startswith("#"):
            yield Line(number, text, *_assignment(text))


def save(path: Path, name: str, value: str) -> None:
    """Set one value and keep the other lines. The file is replaced in one step, and only its owner can read it."""
    texts, setting = _texts(path), f"{name}={value}"
    places = [index for index, text in enumerate(texts) if _assignment(visible(text))[0] == name]
    for index in places:
        texts[index] = setting
    path = path.resolve()  # a link stays a link
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".env.")  # made with mode 600
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.writelines(f"{text}\n" for text in (texts if places else [*texts, setting]))
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def visible(text: str) -> str:
    """Without the outer spaces and the zero-width characters that come along with a paste."""
    return "".join(char for char in text if unicodedata.category(char) != "Cf").strip()


def _assignment(text: str) -> tuple[str | None, str]:
    if quoted := next(filter(None, (kind.fullmatch(text) for kind in _QUOTED)), None):
        # dotenv knows only straight quotes, and would read the `\n` and `\t` of a Windows path as escapes.
        escaped = quoted[2].replace("\\", "\\\\").replace("'", "\\'")
        text = f"{quoted[1]}'{escaped}'"
    elif _OPEN_QUOTE.match(text):
        return None, ""
    for binding in parse_stream(io.StringIO(text)):
        if binding.key and binding.value is not None and re.fullmatch(r"[\w-]+", binding.key):
            return binding.key.upper(), binding.value.strip()
    return None, ""


def encoding_of(path: Path) -> str:
    import chardet  # It takes a tenth of a second, which the commands that read no settings are spared.

    data = _bytes(path)
    # Given a whole 8-bit file, chardet judges by its English names and takes a Russian path for Western letters.
    sample = data if b"\0" in data[:8] else b" ".join(_NON_ASCII_WORD.findall(data))
    # It also forgives a short sample for not being valid UTF-8, which no editor's UTF-8 needs.
    offered = [each for each in _ENCODINGS if each != "utf-8" or sample.decode(errors="ignore").encode() == sample]
    found = chardet.detect(sample, include_encodings=offered, no_match_encoding="cp1251", compat_names=False)
    return found["encoding"] or "utf-8"


def _bytes(path: Path) -> bytes:
    return path.read_bytes() if path.exists() and not path.is_dir() else b""  # .env is often a virtual environment


def _texts(path: Path) -> list[str]:
    if not (data := _bytes(path)):
        return []
    text = data.decode(encoding_of(path), "replace").replace("\0", "")
    if _GARBLED.search(text) or any(part not in text for part in _UTF8_TEXT.findall(data.decode(errors="replace"))):
        raise MixedEncodings
    return text.removeprefix("\ufeff").splitlines()
