"""A log, kept beside the backups, of what a restore must not undo: erasures, and what Discord has been shown.

A note is a line of JSON in its day's file, and is written after the change is committed. `catching_up` applies them.
"""

import asyncio
import hashlib
import json
import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, date, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

import platformdirs

from bot.storage.errors import StorageError
from bot.storage.lifecycle.location import backups_of, describe, file_path, is_postgres

log = logging.getLogger(__name__)

_ERASURES, _EVENTS = "erasures", "events"
_FILE = re.compile(rf"\d{{4}}-\d\d-\d\d\.({_ERASURES}|{_EVENTS})")
DAILY_COPY = "????-??-??.db"


class JournalKind(StrEnum):
    """The kinds of note in the journal. Each comment gives the kind's subject, and then its value."""

    ERASED = "erased"  # a person; the erasure's random number
    COPIED = "copied"  # a file that `durak backup` made
    RESTORED = "restored"  # the name of a copy that was there before a restore
    LEFT = "left"  # a server that removed the bot
    GAME_OVER = "game-over"  # a table; its latest finished game
    TABLE_OVER = "table-over"  # a table
    NIGHT_DEALT = "night-dealt"  # a night; its latest game
    NIGHT_OVER = "night-over"  # a night
    WEEK = "week"  # a server; the Monday of the last week that it has had
    MORNING = "morning"  # a server; how far its morning posts have got, as in `Mornings`
    SEASON = "season"  # a server; the last season whose end it has had
    ROLES = "roles"  # a server; [role, person, whether they wear it] for all who may have the fool role


JournalNotes = defaultdict[JournalKind, dict[Any, Any]]  # the latest value of each subject


class Journal:
    """Writes, reads and expires the notes in one folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @staticmethod
    def of(location: str) -> "Journal":
        """Return a database's journal. PostgreSQL has no backup folder, so its journal is on the bot's machine."""
        if not is_postgres(location):
            return Journal(backups_of(file_path(location)))
        name = hashlib.blake2b(describe(location).encode(), digest_size=6).hexdigest()
        return Journal(platformdirs.user_data_path("durak-bot", appauthor=False) / f"postgresql-{name}.journal")

    async def note(self, kind: JournalKind, subject: int | str, value: object = None) -> None:
        await self.note_all([(kind, subject, value)])

    async def note_all(self, notes: Iterable[tuple[JournalKind, int | str, object]]) -> None:
        """Append notes to the journal. A failure is only logged, since the change itself has been made."""
        lines: defaultdict[str, list[str]] = defaultdict(list)
        for note in notes:
            suffix = _ERASURES if note[0] in (JournalKind.ERASED, JournalKind.COPIED) else _EVENTS
            lines[suffix].append(json.dumps(note, separators=(",", ":")))
        for suffix, each in lines.items():
            try:
                await asyncio.to_thread(self._append, suffix, each)
            except OSError as error:
                log.error("The journal of %s was not written, so a restore could undo a change: %s", suffix, error)

    async def note_copy(self, file: Path) -> None:
        """Note a backup file, so that later erasures are kept while it exists.

        Another user notes nothing, since the bot could not write to a file that they made.
        """
        if await asyncio.to_thread(self._is_ours):
            await self.note(JournalKind.COPIED, str(file))

    async def read(self) -> JournalNotes:
        notes: JournalNotes = defaultdict(dict)
        for _, kind, subject, value in await self._read(*JournalKind):
            notes[kind][subject] = value
        return notes

    async def about(self, user: int) -> list[dict[str, str]]:
        """Return what is noted about a person, once for each day, for their download."""
        found: list[dict[str, str]] = []
        for day, kind, subject, value in await self._read(JournalKind.ERASED, JournalKind.ROLES):
            if kind is JournalKind.ROLES:
                roles = (role for role, person, _ in value if person == user)
                found += ({"day": day, "note": "fool_role", "server": str(subject), "role": str(r)} for r in roles)
            elif subject == user:
                found.append({"day": day, "note": "erased"})
        return list({tuple(each.values()): each for each in found}.values())

    def forget_before(self, day: date) -> None:
        """Delete older notes, except the erasures that a file from `durak backup` still needs."""
        files = self._files()
        lines = _lines(file for file in files if file.suffix == f".{_ERASURES}")
        copies = {subject: made for made, kind, subject, _ in lines if kind is JournalKind.COPIED}
        needed = min((made for copy, made in copies.items() if os.path.lexists(copy)), default=day.isoformat())
        for file in files:
            if file.stem < day.isoformat() and (file.suffix == f".{_EVENTS}" or file.stem < needed):
                file.unlink(missing_ok=True)

    async def _read(self, *kinds: JournalKind) -> list[tuple[str, JournalKind, Any, Any]]:
        try:
            return await asyncio.to_thread(lambda: [line for line in _lines(self._files()) if line[1] in kinds])
        except OSError as error:
            raise StorageError(f"Cannot read {error.filename}: {error.strerror}.") from error

    def _append(self, suffix: str, lines: list[str]) -> None:
        self.folder.mkdir(0o700, parents=True, exist_ok=True)
        # Even if the clock has been set back, a note must last as long as every copy that came before it.
        day = max([datetime.now(UTC).date().isoformat(), *(copy.stem for copy in self.folder.glob(DAILY_COPY))])
        path = self.folder / f"{day}.{suffix}"
        with open(path, "ab", buffering=0, opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write("\n".join(["", *lines]).encode())  # A break comes first, so a line cut short spoils no other.
            if suffix == _ERASURES:
                os.fsync(file.fileno())

    def _files(self) -> list[Path]:
        return sorted(path for path in self.folder.glob("*") if _FILE.fullmatch(path.name))

    def _is_ours(self) -> bool:
        nearest = next(path for path in (self.folder, *self.folder.parents) if os.path.lexists(path))
        return not hasattr(os, "geteuid") or nearest.lstat().st_uid == os.geteuid()


def _lines(files: Iterable[Path]) -> Iterator[tuple[str, JournalKind, Any, Any]]:
    """Yield each readable note with its day."""
    for file in files:
        for line in file.read_bytes().splitlines():
            with suppress(ValueError, TypeError):
                kind, subject, value = json.loads(line)
                yield file.stem, JournalKind(kind), subject, value
