"""A language added for one test, and the commands as Discord was told them."""

import shutil
from contextlib import contextmanager

import pytest

from bot.ui import translator


@contextmanager
def add_language(tmp_path, name, messages):
    """Add a language's folder to a copy of the shipped ones."""
    locales = tmp_path / "locales"
    if not locales.exists():
        shutil.copytree(translator.LOCALES, locales)
    (locales / name).mkdir(exist_ok=True)
    (locales / name / "some.ftl").write_text(messages, encoding="utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(translator, "LOCALES", locales)
        _forget()
        try:
            yield
        finally:
            _forget()


def _forget():
    for cached in (translator.languages, translator._bundle, translator._format):
        cached.cache_clear()


def synced(club):
    return list(club.env.backend.commands[None].values())


def walk(parts, path=()):
    """Yield each command, subcommand and option, with the names that lead to it."""
    for part in parts:
        yield (here := (*path, part["name"])), part
        yield from walk(part.get("options") or (), here)
