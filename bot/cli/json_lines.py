"""JSON records in, one answer a line out: the loop behind `durak replay` and `durak advise`."""

import codecs
import io
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import BinaryIO

from bot.engine import RecordError

MAX_LINE = 1_000_000  # bytes, as UTF-8
_CHUNK = 65536
_BLANK = " \t\u00a0\u200b\ufeff\x1a"  # joined files leave a BOM inside, and Windows' `copy` ends them with Ctrl-Z
_MAX_SPREAD = 20 * MAX_LINE  # characters in a value that is spread over several lines
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_SPREAD_START = re.compile(r"[\[{]$|\[\s*\{")


@dataclass(slots=True)
class _Value:
    """The text of one JSON value, which a pretty-printer may have spread over several lines."""

    number: int  # of its first line
    lines: list[str] = field(default_factory=list)
    depth: int = 0
    size: int = 0

    def add(self, line: str) -> None:
        bare = _STRING.sub("", line)
        self.depth += bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
        self.size += len(line) + 1
        if self.size > _MAX_SPREAD:
            del self.lines[1:]
        self.lines.append(line.strip(_BLANK))

    def goes_on_with(self, line: str) -> bool:
        """Say whether the line continues this value. A record that was cut short must not swallow later ones."""
        if line.startswith("{"):
            return bool(_SPREAD_START.match(self.lines[0])) and self.lines[-1].endswith(("[", ","))
        return not line or line[0] in _BLANK + '"[]},'


def answer_each(stream: BinaryIO, answer: Callable[[object], str]) -> int:
    """Print `answer` to each record as it arrives. The exit status is 1 if any was refused."""
    status = 0
    for place, record in _records(stream):
        try:
            if isinstance(record, RecordError):
                raise record
            output = answer(record)
        except RecordError as error:
            output, status = json.dumps({"error": f"{place}: {error}"}), 1
        print(output, flush=True)
    return status


def _records(stream: BinaryIO) -> Iterator[tuple[str, object]]:
    """Yield where each record is, and either the record or the RecordError that says why it cannot be read."""
    for value in _values(stream):
        place, data = f"line {value.number}", _parse(value)
        if isinstance(data, list) and any(isinstance(each, dict) for each in data):
            yield from ((f"{place}, record {number}", each) for number, each in enumerate(data, 1))
        else:
            yield place, data


def _parse(value: _Value) -> object:
    if not value.lines:
        return RecordError("the line is longer than 1 MB; write one record a line")
    if value.size > _MAX_SPREAD:
        return RecordError("the JSON is longer than 20 MB; write one record a line")
    try:
        return json.loads("\n".join(value.lines))
    except json.JSONDecodeError as error:
        where = f"on line {value.number + error.lineno - 1}" if value.lines[1:] else f"at column {error.colno}"
        cause = error.msg.removesuffix(" at")
        return RecordError(f"not JSON ({cause} {where}); write one whole record a line, or an array of records")
    except RecursionError:
        return RecordError("the JSON is nested too deeply")
    except ValueError:
        return RecordError("a number has too many digits")


def _values(stream: BinaryIO) -> Iterator[_Value]:
    """Group lines into values. On a pipe, whose writer may await an answer, only a pretty-printed one spans lines."""
    value: _Value | None = None
    for number, line in enumerate(_lines(stream), 1):
        if value and (line is None or not value.goes_on_with(line)):
            yield value
            value = None
        if line is None:
            yield _Value(number)
        elif value or line.strip(_BLANK):
            value = value or _Value(number)
            value.add(line)
            if value.depth <= 0 or not (_SPREAD_START.match(value.lines[0]) or stream.seekable()):
                yield value
                value = None
    if value:
        yield value


def _lines(stream: BinaryIO) -> Iterator[str | None]:
    """Yield each line without its ending, or None as soon as one proves too long, so that it is never held whole."""
    line: str | None = ""
    for text in _decoded(stream):
        for index, piece in enumerate(text.split("\n")):
            if index:
                if line is not None:
                    yield line
                line = ""
            if line is not None:
                line += piece
                if len(line.encode()) > MAX_LINE:
                    line = None
                    yield None
    if line:
        yield line


def _decoded(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.read(2)
    decoding = codecs.getincrementaldecoder(json.detect_encoding(chunk))  # It needs no more of a pipe than two bytes.
    decoder = io.IncrementalNewlineDecoder(decoding("replace"), translate=True)
    read = getattr(stream, "read1", stream.read)  # `read` would wait on a pipe for a whole chunk
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK)
    yield decoder.decode(b"", final=True)
