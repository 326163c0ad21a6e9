"""The operator's settings: the environment first, then `.env`. No error quotes a secret."""

import base64
import difflib
import logging
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import platformdirs

from bot.config import envfile
from bot.shards import Shards
from bot.storage import is_path, is_postgres
from bot.storage.lifecycle.location import why_not_new

ENV_FILE = Path(".env")
TOKEN = "DISCORD_TOKEN"
NAMES = (TOKEN, "DURAK_DATABASE", "DURAK_BACKUPS", "DURAK_SHARDS", "DURAK_METRICS", "DURAK_LOG_LEVEL")
WHERE_THE_TOKEN_IS = "The token is under Bot > Reset Token at https://discord.com/developers/applications"

_LEVELS = {"debug": logging.DEBUG, "info": logging.INFO, "warning": logging.WARNING, "error": logging.ERROR}
_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(("off", "false", "no", "0"), False)
_STRAY_FILES = (".env.txt", "env.txt", "env", ".env.example", ".env.example.txt", "env.example", ".env.local")
# Kubernetes gives a pod such variables for each service, and a service may well be named durak or durak-metrics.
_SERVICE_LINK = re.compile(r"\w+_(SERVICE_(HOST|PORT\w*)=|PORT_\d+_(TCP|UDP|SCTP)\w*=|PORT=(tcp|udp|sctp)://)")
_TOKEN_SHAPE = r"[\w-]+\.[\w-]+\.[\w-]+"
_TOKEN_INSIDE = re.compile(r"[\w-]{23}\.[\w-]{6,7}\.[\w-]{27}", re.ASCII)
_SETTING_INSIDE = re.compile(rf"({'|'.join(NAMES)}) ?=", re.IGNORECASE)
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f]")
_TOKEN_LOOKALIKES = {
    r"\d{17,20}": "the application's id",
    r"[\w-]{32}": "the OAuth2 client secret",
    r"[0-9a-f]{64}": "the application's public key",
}


class SettingsError(Exception):
    """A setting that the operator must change."""


class NoToken(SettingsError):
    """The token is missing, and nothing suggests that one was ever set."""


class Address(NamedTuple):
    """A host and port to listen on."""

    host: str
    port: int


@dataclass(frozen=True, slots=True)
class Settings:
    """Every setting but the token, checked and parsed."""

    database: str = field(repr=False)  # a full path, or a URL that may hold a password
    shards: Shards | None
    metrics: Address | None
    log_level: int
    backups: bool = True
    env_file: Path = ENV_FILE


@dataclass(frozen=True, slots=True)
class Token:
    """The bot's token, which stays out of reprs."""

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
        """Read the application's id from the token, which starts with that id in base64."""
        try:
            return int(base64.urlsafe_b64decode(self.secret.partition(".")[0] + "=="))
        except ValueError:
            return None


def data_folder() -> Path:
    return platformdirs.user_data_path("durak-bot", appauthor=False)


def find_env_file(beside: Path | None) -> Path:
    """Find `.env` in the working directory, or else beside the script, which a panel may run from any folder."""
    return ENV_FILE if beside is None or os.path.isfile(ENV_FILE) else beside.absolute().parent / ENV_FILE  # noqa: PTH113


def load_settings(environ: Mapping[str, str] = os.environ, file: Path = ENV_FILE, *, to_run: bool = False) -> Settings:
    """Read every setting but the token, which most commands do without. `to_run` refuses a doubtful new database."""
    lines = _lines(file)
    for line in lines:
        if _CONTROL.search(line.text) or (line.name is None and not line.text.isascii()):
            raise SettingsError(
                f"Line {line.number} of {ENV_FILE} is not NAME=value or a # comment. If it looks right, the file "
                "mixes encodings, as when >> adds a line: retype that line and save the file as UTF-8"
            )
        if line.name is None and "DURAK_" in line.text.upper():
            raise _unreadable(line)
    values = _values(lines, environ)
    source = None
    if not environ.get("DURAK_DATABASE", "").strip():
        source = next((line for line in reversed(lines) if line.name == "DURAK_DATABASE" and line.value), None)
    database = _database(values.get("DURAK_DATABASE"), file.parent if source else Path())
    for name in dict.fromkeys([*NAMES, *(line.name for line in lines if line.name)]):
        if name != "DURAK_DATABASE" or not os.path.isfile(database):  # noqa: PTH113 (it never raises)
            _refuse_if_joined(name, values.get(name, ""))
    if to_run and not is_postgres(database) and database != _database(None, Path()):
        _refuse_if_doubtful(Path(database), source)
    for name in values:
        if name not in NAMES and (name.startswith("DURAK_") or _resembles(name, NAMES[1:])):
            meant = difflib.get_close_matches(name, NAMES, 1, cutoff=0)[0]
            raise SettingsError(f"{name} is not a setting. Did you mean {meant}?")
    return Settings(
        database=database,
        shards=_shards(text) if (text := values.get("DURAK_SHARDS")) else None,
        metrics=_metrics(values.get("DURAK_METRICS", "off")),
        log_level=_log_level(values.get("DURAK_LOG_LEVEL", "info")),
        backups=_backups(values.get("DURAK_BACKUPS", "on")),
        env_file=file,
    )


def load_token(environ: Mapping[str, str] = os.environ, file: Path = ENV_FILE) -> Token:
    lines = _lines(file)
    values = _values(lines, environ)
    if TOKEN in values:
        return Token.parse(values[TOKEN])
    for line in lines:
        if line.name is None and TOKEN in line.text.upper():
            raise _unreadable(line)
        if _TOKEN_INSIDE.search(line.text):
            raise SettingsError(f"Line {line.number} of {ENV_FILE} looks like the token. Start it with {TOKEN}=")
    for name in values:
        if _resembles(name, (TOKEN,)):
            raise SettingsError(f"{name} is not a setting. Did you mean {TOKEN}?")
    if stray := _stray_file(file):
        raise SettingsError(f"{TOKEN} is not set, because {stray.name} is not read. Rename it to {ENV_FILE}")
    raise NoToken(f"{TOKEN} is not set, in the environment or in {file.absolute()}")


def cautions(environ: Mapping[str, str] = os.environ, file: Path = ENV_FILE) -> Iterator[str]:
    """Yield a warning for each setting that is allowed, but may not do what the operator expects."""
    values = _values(_lines(file), environ)
    if stray := _stray_file(file):
        yield f"{stray} is not read: settings belong in a file named {ENV_FILE}"
    database = values.get("DURAK_DATABASE", "")
    if "DATABASE_URL" in values and values["DATABASE_URL"].strip(envfile.QUOTES) != database.strip(envfile.QUOTES):
        yield "DATABASE_URL is set but not used. To keep the games there, give DURAK_DATABASE the same value"


def _stray_file(file: Path) -> Path | None:
    """Find a file that holds settings but is not `.env`, such as the template, or one that Notepad named `.txt`."""
    for path in (folder.absolute() / name for folder in (Path(), file.parent) for name in _STRAY_FILES):
        with suppress(OSError, envfile.EnvFileError):
            lines = envfile.read(path) if path.is_file() else ()
            if any((line.name in NAMES and line.value) or _TOKEN_INSIDE.search(line.text) for line in lines):
                return path
    return None


def _lines(file: Path) -> list[envfile.EnvLine]:
    try:
        return list(envfile.read(file))
    except OSError as error:
        raise SettingsError(f"{file.absolute()} cannot be read: {error.strerror}") from None
    except envfile.EnvFileError as error:
        raise SettingsError(f"{file.absolute()} {error}") from None


def _values(lines: list[envfile.EnvLine], environ: Mapping[str, str]) -> dict[str, str]:
    """Merge the file with the environment, which wins. An empty setting counts as one that is not there."""
    from_file = {line.name: line.value for line in lines if line.name and line.value}
    given = {name: value.strip() for name, value in environ.items() if not _SERVICE_LINK.match(f"{name}={value}")}
    return from_file | {name: value for name, value in given.items() if value}


def _resembles(name: str, names: tuple[str, ...]) -> bool:
    return bool(difflib.get_close_matches(name, names, cutoff=0.85))


def _unreadable(line: envfile.EnvLine) -> SettingsError:
    return SettingsError(f"Line {line.number} of {ENV_FILE} must be NAME=value, with any quotes closed")


def _refuse_if_joined(name: str, value: str) -> None:
    """Refuse a value that has swallowed the next line, as `>>` does to a file that ends with no line break."""
    if inside := _SETTING_INSIDE.search(value):
        raise SettingsError(f"{name} has {inside[1].upper()}= in its value. Put each setting on a line of its own")
    if name in NAMES[1:] and _TOKEN_INSIDE.search(value):
        raise SettingsError(f"{name} has the bot's token in it. The token belongs on its own line, after {TOKEN}=")


def _refuse_if_doubtful(path: Path, source: envfile.EnvLine | None) -> None:
    """Refuse to make a database at a path that may have been misread, while the games lie elsewhere."""
    guessed = source is not None and not source.unicode and not source.value.strip(envfile.QUOTES).isascii()
    if not (reason := why_not_new(path, guessed=guessed)):
        return
    if guessed:
        reason += f". {ENV_FILE} is not UTF-8, so the path's letters are a guess. Save it as UTF-8"
    elif source and source.text.count("#") > source.value.count("#"):
        reason += ". A # starts a comment, so put the path in quotes if it has one"
    elif re.search(r"\$[\w{]|%\w+%", str(path)):
        reason += ". Variables are not filled in, so write the path in full or start it with ~"
    raise SettingsError(f"DURAK_DATABASE is read as {path}. No database is there, and none is made: {reason}")


def _database(text: str | None, folder: Path) -> str:
    if text is None:
        return str(data_folder() / "durak.db")
    text = envfile.visible(text).strip(envfile.QUOTES)  # `docker --env-file` and Windows' `set` leave the quotes on
    if is_postgres(text):
        return text
    if not is_path(text):
        raise SettingsError("DURAK_DATABASE must be a file's path, or a URL that starts with postgresql://")
    try:
        os.fsencode(text)
        return str((folder / Path(text).expanduser()).absolute())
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
