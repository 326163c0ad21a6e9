"""The operator's settings: the environment first, then `.env` in the working directory. No error quotes a secret."""

import base64
import difflib
import logging
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import platformdirs

from bot import envfile
from bot.shards import Shards
from bot.storage import is_path, is_postgres

ENV_FILE = Path(".env")
TOKEN = "DISCORD_TOKEN"
NAMES = (TOKEN, "DURAK_DATABASE", "DURAK_BACKUPS", "DURAK_SHARDS", "DURAK_METRICS", "DURAK_LOG_LEVEL")
WHERE_THE_TOKEN_IS = "The token is under Bot > Reset Token at https://discord.com/developers/applications"

_LEVELS = {"debug": logging.DEBUG, "info": logging.INFO, "warning": logging.WARNING, "error": logging.ERROR}
_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)
_STRAY_FILES = (".env.txt", "env.txt")
# Kubernetes gives a pod such variables for each service, and a service may well be named durak or durak-metrics.
_SERVICE_LINK = re.compile(r"\w+_(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)\w*=|PORT=(tcp|udp|sctp)://)")
_TOKEN_SHAPE = r"[\w-]+\.[\w-]+\.[\w-]+"
_TOKEN_LOOKALIKES = {
    r"\d{17,20}": "the application's id",
    r"[\w-]{32}": "the OAuth2 client secret",
    r"[0-9a-f]{64}": "the application's public key",
}


class SettingsError(Exception):
    """A setting that the operator must change."""


class NoToken(SettingsError):
    """Nothing suggests that a token was ever set."""


class Address(NamedTuple):
    host: str
    port: int


@dataclass(frozen=True, slots=True)
class Settings:
    database: str = field(repr=False)  # a full path, or a URL that may hold a password
    shards: Shards | None
    metrics: Address | None
    log_level: int
    backups: bool = True


@dataclass(frozen=True, slots=True)
class Token:
    secret: str = field(repr=False)

    @staticmethod
    def parse(text: str) -> "Token":
        padding = envfile.QUOTES + " <>"
        secret = re.sub(r"(?i)^bot\s+", "", envfile.visible(text).strip(padding))
        secret = "".join(secret.split()).strip(padding)
        if re.fullmatch(_TOKEN_SHAPE, secret, re.ASCII):
            return Token(secret)
        for shape, mistake in _TOKEN_LOOKALIKES.items():
            if re.fullmatch(shape, secret, re.ASCII):
                raise SettingsError(f"{TOKEN} looks like {mistake}, not the bot's token. {WHERE_THE_TOKEN_IS}")
        raise SettingsError(f"{TOKEN} is not a bot token, which is three parts joined by dots. {WHERE_THE_TOKEN_IS}")

    @property
    def application_id(self) -> int | None:
        """A token starts with its bot's id in base64, and a bot has the id of its application."""
        try:
            return int(base64.urlsafe_b64decode(self.secret.partition(".")[0] + "=="))
        except ValueError:
            return None


def load_settings(environ: Mapping[str, str] = os.environ) -> Settings:
    """Everything but the token, which most commands do without."""
    lines = _lines()
    for line in lines:
        if line.name is None and "DURAK_" in line.text.upper():
            raise _unreadable(line)
    values = _values(lines, environ)
    for name in values:
        if name not in NAMES and (name.startswith("DURAK_") or _resembles(name, NAMES[1:])):
            meant = difflib.get_close_matches(name, NAMES, 1, cutoff=0)[0]
            raise SettingsError(f"{name} is not a setting. Did you mean {meant}?")
    return Settings(
        database=_database(values.get("DURAK_DATABASE")),
        shards=_shards(text) if (text := values.get("DURAK_SHARDS")) else None,
        metrics=_metrics(values.get("DURAK_METRICS", "off")),
        log_level=_log_level(values.get("DURAK_LOG_LEVEL", "info")),
        backups=_backups(values.get("DURAK_BACKUPS", "on")),
    )


def load_token(environ: Mapping[str, str] = os.environ) -> Token:
    lines = _lines()
    values = _values(lines, environ)
    if TOKEN in values:
        return Token.parse(values[TOKEN])
    for line in lines:
        if line.name is None and TOKEN in line.text.upper():
            raise _unreadable(line)
        if line.name != TOKEN and len(line.text) > 50 and re.fullmatch(rf"(.*=)?\W*{_TOKEN_SHAPE}\W*", line.text):
            raise SettingsError(f"Line {line.number} of {ENV_FILE} looks like the token. Start it with {TOKEN}=")
    for name in values:
        if _resembles(name, (TOKEN,)):
            raise SettingsError(f"{name} is not a setting. Did you mean {TOKEN}?")
    if stray := stray_file():
        raise SettingsError(f"{TOKEN} is not set, because {stray.name} is not read. Rename it to {ENV_FILE}")
    raise NoToken(f"{TOKEN} is not set, in the environment or in {ENV_FILE.absolute()}")


def cautions(environ: Mapping[str, str] = os.environ) -> Iterator[str]:
    """What is allowed, but may not do what the operator expects."""
    lines = _lines()
    values = _values(lines, environ)
    if stray := stray_file():
        yield f"{stray} is not read: settings belong in a file named {ENV_FILE}"
    database = values.get("DURAK_DATABASE", "")
    if "DATABASE_URL" in values and values["DATABASE_URL"].strip(envfile.QUOTES) != database.strip(envfile.QUOTES):
        yield "DATABASE_URL is set but not used. To keep the games there, give DURAK_DATABASE the same value"
    from_file = any(line.value == database for line in lines)
    if from_file and not database.isascii() and not envfile.encoding_of(ENV_FILE).startswith("utf"):
        yield f"{ENV_FILE} is not UTF-8, so the letters in DURAK_DATABASE are a guess. Save it as UTF-8 to be sure"


def stray_file() -> Path | None:
    """A file that was meant to be `.env`: Notepad adds `.txt` unasked, and Explorer then hides it."""
    return next((path.absolute() for path in map(Path, _STRAY_FILES) if path.is_file()), None)


def _lines() -> list[envfile.Line]:
    try:
        return list(envfile.read(ENV_FILE))
    except OSError as error:
        raise SettingsError(f"{ENV_FILE.absolute()} cannot be read: {error.strerror}") from None
    except envfile.MixedEncodings:
        raise SettingsError(
            f"{ENV_FILE.absolute()} mixes encodings, as when >> adds a line in UTF-16 or a Windows code page. "
            "Retype the lines that look wrong in an editor, and save it as UTF-8"
        ) from None


def _values(lines: list[envfile.Line], environ: Mapping[str, str]) -> dict[str, str]:
    """An empty setting counts as one that is not there."""
    from_file = {line.name: line.value for line in lines if line.name and line.value}
    given = {name: value.strip() for name, value in environ.items() if not _SERVICE_LINK.match(f"{name}={value}")}
    return from_file | {name: value for name, value in given.items() if value}


def _resembles(name: str, names: tuple[str, ...]) -> bool:
    return bool(difflib.get_close_matches(name, names, cutoff=0.85))


def _unreadable(line: envfile.Line) -> SettingsError:
    return SettingsError(f"Line {line.number} of {ENV_FILE} must be NAME=value, with any quotes closed")


def _database(text: str | None) -> str:
    if text is None:
        return str(platformdirs.user_data_path("durak-bot", appauthor=False) / "durak.db")
    text = text.strip(envfile.QUOTES)  # `docker --env-file` and Windows' `set` leave the quotes on
    if is_postgres(text):
        return text
    if not is_path(text):
        raise SettingsError("DURAK_DATABASE must be a file's path, or a URL that starts with postgresql://")
    try:
        os.fsencode(text)
        return str(Path(text).expanduser().absolute())
    except UnicodeError:
        raise SettingsError("DURAK_DATABASE has letters that this locale cannot write. Set PYTHONUTF8=1") from None
    except RuntimeError:
        raise SettingsError("DURAK_DATABASE starts with ~, but that home folder is unknown") from None


def _shards(text: str) -> Shards:
    wrong = SettingsError("DURAK_SHARDS must be like 0-3/8 or 0,2/8: this process's shards, from 0, then the total")
    found = re.fullmatch(r"([\d,-]+)/(\d{1,5})", re.sub("[–—]", "-", "".join(text.split())))
    if not found:
        raise wrong
    count = int(found[2])
    ids: set[int] = set()
    for part in found[1].split(","):
        span = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
        if not span or not (first := int(span[1])) <= (last := int(span[2] or span[1])) < count:
            raise wrong
        ids.update(range(first, last + 1))
    return Shards(tuple(sorted(ids)), count)


def _metrics(text: str) -> Address | None:
    if text.lower() == "off":
        return None
    found = re.fullmatch(r"(?:(\[[\da-fA-F:.]+\]|[\w.-]*):)?(\d{1,5})", text)
    if not found or not 0 < int(found[2]) < 65536:
        raise SettingsError("DURAK_METRICS must be off, a port such as 9464, or a host and port such as 10.0.0.5:9464")
    return Address((found[1] or "127.0.0.1").strip("[]"), int(found[2]))


def _backups(text: str) -> bool:
    if text.lower() not in _SWITCH:
        raise SettingsError("DURAK_BACKUPS must be on or off")
    return _SWITCH[text.lower()]


def _log_level(text: str) -> int:
    if text.lower() not in _LEVELS:
        raise SettingsError(f"DURAK_LOG_LEVEL must be one of: {', '.join(_LEVELS)}")
    return _LEVELS[text.lower()]
