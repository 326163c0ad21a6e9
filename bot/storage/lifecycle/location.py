"""Checks and describes a database's location, which is a file path or a PostgreSQL URL."""

import re
from pathlib import Path
from urllib.parse import unquote

_SECRET_OPTION = re.compile(r"(?<=[?&])\w*password=([^&]*)&?", re.IGNORECASE)
# Greedy up to the last @, so that a password with an unescaped @, / or ? in it is still hidden whole.
_CREDENTIALS = re.compile(r"(?<=://)([^:/?]*):(.*)@", re.DOTALL)
_MISTYPED = re.compile(r"^postgres(ql)?(:|//)|:[^:/\\]*@|(^|\s)password\s*=", re.IGNORECASE)
_SUFFIXES = (".db", ".sqlite", ".sqlite3", ".db3")
_NOT_IN_A_NEW_NAME = re.compile(r'[\\$%=:<>"“”«»]')  # left by another system's path, a variable or a paste


def is_path(location: str) -> bool:
    """Say whether a location is a file path. A mistyped URL is not, or its password would become a file's name."""
    return "://" not in location and not _MISTYPED.search(location)


def is_postgres(location: str) -> bool:
    return location.lower().startswith(("postgresql://", "postgres://"))


def file_path(location: str) -> Path:
    return Path(location).expanduser().resolve()


def backups_of(database: Path) -> Path:
    return Path(f"{database}.backups")


def why_not_new(path: Path, *, guessed: bool) -> str | None:
    """Return the reason not to create a database at a path, or None. One that exists, or has backups, is accepted.

    A misread path seldom has both a real folder and a database's name. `guessed` means that its letters may be wrong.
    """
    try:
        if path.exists() or backups_of(path).exists():
            return None
        if not path.parent.is_dir():
            return f"there is no folder {path.parent}. Correct the path, or make that folder"
    except OSError:  # Opening it says what is wrong.
        return None
    if path.suffix.lower() not in _SUFFIXES:
        return f"a new one's name must end in {', '.join(_SUFFIXES[:-1])} or {_SUFFIXES[-1]}"
    if odd := _NOT_IN_A_NEW_NAME.search(path.name):
        return f"a new one's name cannot have {odd[0]} in it"
    return "its name may be misread" if guessed and not path.name.isascii() else None


def describe(location: str) -> str:
    """Return the full path, or the URL without its password."""
    if is_path(location):
        return str(file_path(location))
    if "://" not in location:
        return "The database's address"
    return _CREDENTIALS.sub(r"\1@", _SECRET_OPTION.sub("", location)).rstrip("?&")


def without_passwords(text: str, url: str) -> str:
    """Hide a URL's passwords in a driver's message, which may quote the parts that it could not read."""
    passwords = _SECRET_OPTION.findall(url) + [password for _, password in _CREDENTIALS.findall(url)]
    parts = {part for password in passwords for part in (password, unquote(password), *re.split("[@/?#:,&]", password))}
    for part in sorted(filter(None, parts), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(part)}(?!\w)", "***", text)
    return text
