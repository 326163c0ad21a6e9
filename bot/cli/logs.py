"""Logging to the console, with every secret hidden."""

import atexit
import io
import logging
import queue
import re
import sys
import threading
from contextlib import suppress
from typing import TextIO

_HIDDEN = "[hidden]"
BACKLOG = 10_000  # lines that wait for a console before further ones are dropped
_SECRETS = tuple(
    re.compile(pattern)
    for pattern in (
        r"()(?<![\w-])[\w-]{23,}\.[\w-]{6,}\.[\w-]{27,}",  # a bot's token
        r"(/(?:webhooks|interactions)/\d+/)[^/\s?'\"]+",  # an interaction's token, in a route
        r"()aW50ZXJhY3Rpb246[\w-]+",  # the same anywhere else: it starts with "interaction:" in base64
        r"((?<!http)(?<!https)://[^\s:/]*:)\S*(?=@)",  # a URL's password, before the host
        r"(https?://[^\s:/@]*:)[^\s/@]*(?=@)",  # a proxy's password
        r"(Proxy-Authorization\W+Basic )[\w+/=]+",  # and the header that it becomes
        r"(password=)[^\s&]+",  # or in its query
    )
)


def redact(text: str) -> str:
    for secret in _SECRETS:
        text = secret.sub(rf"\1{_HIDDEN}", text)
    return text


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == "discord.shard" and record.exc_info:
            # discord.py logs a traceback with each reconnection, where the cause in a line says as much.
            cause = {"msg": f"{record.getMessage()} ({record.exc_info[1]!r})", "args": None, "exc_info": None}
            record = logging.makeLogRecord(vars(record) | cause | {"exc_text": None})
        return redact(super().format(record))


class Redacted(io.TextIOBase):
    """A stream that passes on what is written to it, with its secrets hidden."""

    def __init__(self, stream: TextIO) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(redact(text))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def isatty(self) -> bool:
        return self._stream.isatty()


class _Console(logging.Handler):
    """Writes from a thread of its own. A console can stop taking output, as Windows' does while text is selected."""

    def __init__(self) -> None:
        super().__init__()
        self.waiting: queue.SimpleQueue[tuple[TextIO, str] | threading.Event] = queue.SimpleQueue()
        self._dropped = 0
        self.thread = threading.Thread(target=self._write, name="console", daemon=True)

    def emit(self, record: logging.LogRecord) -> None:
        if self.waiting.qsize() >= BACKLOG:
            self._dropped += 1
            return
        if self._dropped:
            self.waiting.put((sys.stderr, f"({self._dropped} lines were dropped while the console took no output)"))
            self._dropped = 0
        try:
            line = self.format(record)
        except Exception as error:  # logging's own report would print the arguments with nothing hidden
            line = f"A log line from {record.pathname}:{record.lineno} failed: {type(error).__name__}"
        self.waiting.put((sys.stderr, line))

    def _write(self) -> None:
        while True:
            if isinstance(item := self.waiting.get(), threading.Event):
                item.set()
                continue
            with suppress(OSError, ValueError, AttributeError):  # The stream is closed, or there is none.
                item[0].write(f"{item[1]}\n")
                item[0].flush()


_console = _Console()  # one for the process, like the logging module's own state


def start() -> None:
    _console.setFormatter(_Formatter("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", style="{"))
    logging.basicConfig(handlers=[_console], level=logging.WARNING)
    logging.captureWarnings(True)
    if not _console.thread.is_alive():
        _console.thread.start()
        atexit.register(drain)


def say(line: str) -> None:
    """Print a line in its turn among the log's, without waiting for the console."""
    _console.waiting.put((sys.stdout, redact(line)))


def drain(timeout: float | None = None) -> None:
    """Wait until all that was logged has been written."""
    if _console.thread.is_alive():
        _console.waiting.put(written := threading.Event())
        written.wait(timeout)


def set_level(level: int) -> None:
    """Set the bot's log level. Libraries stop at info, since at debug discord.py and aiosqlite would log hands."""
    logging.getLogger().setLevel(max(level, logging.INFO))
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
