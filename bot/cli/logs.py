"""Logging to standard error, with every secret taken out on the way."""

import logging
import re

_HIDDEN = "[hidden]"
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


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", style="{"))
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(True)


def set_level(level: int) -> None:
    """Libraries never log at debug, where discord.py and aiosqlite would write out whole hands."""
    logging.getLogger().setLevel(max(level, logging.INFO))
    for package in ("bot", "cogs"):
        logging.getLogger(package).setLevel(level)
