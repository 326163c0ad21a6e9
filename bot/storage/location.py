"""Where a database is: a file path or a PostgreSQL URL."""

import re
from pathlib import Path
from urllib.parse import unquote

_SECRET_OPTION = re.compile(r"(?<=[?&])\w*password=([^&]*)&?", re.IGNORECASE)
# Greedy up to the last @, so that a password with an unescaped @, / or ? in it is still hidden whole.
_CREDENTIALS = re.compile(r"(?<=://)([^:/?]*):(.*)@", re.DOTALL)
_MISTYPED = re.compile(r"^postgres(ql)?(:|//)|:[^/\\]*@|(^|\s)password\s*=", re.IGNORECASE)


def is_path(location: str) -> bool:
    """Not a URL of any kind, nor an attempt at one, which would put a password in a file's name."""
    return "://" not in location and not _MISTYPED.search(location)


def is_postgres(location: str) -> bool:
    return location.lower().startswith(("postgresql://", "postgres://"))


def file_path(location: str) -> Path:
    return Path(location).expanduser().resolve()


def backups_of(database: Path) -> Path:
    return Path(f"{database}.backups")


def describe(location: str) -> str:
    """The full path, or the URL without its password."""
    if is_path(location):
        return str(file_path(location))
    if "://" not in location:
        return "The database's address"
    return _CREDENTIALS.sub(r"\1@", _SECRET_OPTION.sub("", location)).rstrip("?&")


def without_passwords(text: str, url: str) -> str:
    """Drivers quote the parts of a URL that they cannot read."""
    passwords = _SECRET_OPTION.findall(url) + [password for _, password in _CREDENTIALS.findall(url)]
    parts = {part for password in passwords for part in (password, unquote(password), *re.split("[@/?#:,&]", password))}
    for part in sorted(filter(None, parts), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(part)}(?!\w)", "***", text)
    return text
