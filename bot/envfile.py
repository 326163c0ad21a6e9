"""A `.env` file, read the same however an editor, a shell or a chat window saved it."""

import codecs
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


def _texts(path: Path) -> list[str]:
    if not path.exists() or path.is_dir():  # a virtual environment is often a folder named .env
        return []
    return _decode(path.read_bytes()).removeprefix("\ufeff").splitlines()


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Without a BOM, UTF-16 shows by the zeros beside its ASCII. PowerShell's `>>` appends it to a file of any encoding.
    start = data.rfind(b"\n", 0, max(data.index(0) - 1, 0)) + 1 if 0 in data else len(data)
    narrow, wide = data[:start], data[start:]
    encoding = "utf-16-be" if wide[::2].count(0) > wide[1::2].count(0) else "utf-16-le"
    return "".join(map(_decode_line, narrow.splitlines(keepends=True))) + wide.decode(encoding, "replace")


def _decode_line(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1251", "replace")
