"""JSON lines in, one answer a line out: the loop behind `durak replay` and `durak advise`."""

import codecs
import io
import json
from collections.abc import Callable, Iterator
from typing import BinaryIO

from bot.engine import RecordError

MAX_LINE = 1_000_000  # bytes, as UTF-8
_CHUNK = 65536
_BLANK = " \t\u00a0\u200b\ufeff\x1a"  # joined files leave a BOM inside, and Windows' `copy` ends them with Ctrl-Z


def answer_each(stream: BinaryIO, answer: Callable[[object], str]) -> int:
    """Print `answer` to each decoded line as it arrives. The exit status is 1 if any line was refused."""
    status = 0
    for number, line in enumerate(_lines(stream), 1):
        if line is not None and not (line := line.strip(_BLANK)):
            continue
        try:
            output = answer(_parse(line))
        except RecordError as error:
            output, status = json.dumps({"error": f"line {number}: {error}"}), 1
        print(output, flush=True)
    return status


def _parse(line: str | None) -> object:
    if line is None:
        raise RecordError("the line is longer than 1 MB")
    try:
        return json.loads(line)
    except json.JSONDecodeError as error:
        raise RecordError(
            f"not JSON ({error.msg.removesuffix(' at')} at column {error.colno}); write one whole record a line"
        ) from None
    except RecursionError:
        raise RecordError("the JSON is nested too deeply") from None
    except ValueError:
        raise RecordError("a number has too many digits") from None


def _lines(stream: BinaryIO) -> Iterator[str | None]:
    """Each line without its ending. One that is too long is None as soon as that is known, and is never held whole."""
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
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(_encoding(chunk))("replace"), translate=True)
    read = getattr(stream, "read1", stream.read)  # `read` would wait on a pipe for a whole chunk
    while chunk:
        yield decoder.decode(chunk)
        chunk = read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    if head == codecs.BOM_UTF16_LE or head[1:] == b"\0":
        return "utf-16-le"
    if head == codecs.BOM_UTF16_BE or head[:1] == b"\0":
        return "utf-16-be"
    return "utf-8"
