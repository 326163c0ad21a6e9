"""Makes a file that appears whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.storage.errors import StorageError

DRAFT_PREFIX = ".durak-"


@contextmanager
def new_file(file: Path) -> Iterator[Path]:
    """Yield an empty draft, readable only by its owner, which becomes `file` if the block succeeds."""
    try:
        _refuse_existing(file)
        with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=file.parent) as folder:
            draft = Path(folder, "draft.db").resolve()
            draft.touch(0o600)
            try:
                yield draft
            except StorageError as error:
                # The draft's name means nothing to the operator, and is about to vanish.
                raise StorageError(f"Cannot write {file}: {str(error).removeprefix(f'{draft}: ')}") from error
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            try:
                file.hardlink_to(draft)  # unlike a rename, this cannot replace a file that has appeared meanwhile
            except OSError:
                _refuse_existing(file)
                draft.rename(file)  # not every file system has links
    except OSError as error:
        raise StorageError(f"Cannot write {file}: {error.strerror}.") from error


def _refuse_existing(file: Path) -> None:
    if os.path.lexists(file):
        raise StorageError(f"{file} exists already. Choose another name.")
