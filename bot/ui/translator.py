"""All text that players read, from the Fluent files in data/locales/LANGUAGE/."""

import logging
from datetime import date, datetime, time
from functools import cache, lru_cache
from typing import Any, NamedTuple

from babel import Locale
from babel.dates import format_skeleton
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.paths import DATA

log = logging.getLogger(__name__)

ENGLISH = "en"
LOCALES = DATA / "locales"
FOR_GUESTS = "guest-"


class Translator(NamedTuple):
    """Gives the text of a message in one language, or in English if the translation lacks it."""

    language: str = ENGLISH
    guests: bool = False  # readers may have no commands, so `guest-KEY` is said in place of a `KEY` that has one

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        """Format the message `key`, which is an id or `id.attribute`."""
        if self.guests and _pattern(ENGLISH, FOR_GUESTS + key):
            key = FOR_GUESTS + key
        return _format(self.language, key, tuple(arguments.items()))

    def day(self, day: date) -> str:
        """Write a date such as "25 December". Discord's own timestamps would move it to each reader's time zone."""
        return format_skeleton("MMMMd", datetime.combine(day, time()), locale=self.language.replace("-", "_"))


@cache
def languages() -> tuple[str, ...]:
    """Return the locale folders' names. Each is a Discord locale, such as `pt-BR`, or its first part."""
    return tuple(sorted(folder.name for folder in LOCALES.iterdir() if any(folder.glob("*.ftl"))))


def language_of(locale: str) -> str:
    return next((name for name in (locale, locale.split("-")[0]) if name in languages()), ENGLISH)


def locale_of(language: str) -> Locale:
    return Locale.parse(language, sep="-")


@cache
def _bundle(language: str) -> FluentBundle:
    # Isolation marks would break Discord's markdown, mentions and emojis.
    bundle = FluentBundle([language], use_isolating=False)
    for file in sorted((LOCALES / language).glob("*.ftl")):
        bundle.add_resource(FluentParser(with_spans=False).parse(file.read_text(encoding="utf-8-sig")))
    return bundle


def _pattern(language: str, key: str) -> Any:
    bundle = _bundle(language)
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name) if bundle.has_message(name) else None
    return message and (message.attributes.get(attribute) if attribute else message.value)


@lru_cache(maxsize=4096)
def _format(language: str, key: str, arguments: tuple[tuple[str, str | int], ...]) -> str:
    bundle, pattern = _bundle(language), _pattern(language, key)
    text, errors = bundle.format_pattern(pattern, dict(arguments)) if pattern else ("", [LookupError("missing")])
    if not errors:
        return str(text)
    if language == ENGLISH:
        raise LookupError(f"The message {key} cannot be worded: {errors}")
    log.warning("The message %s cannot be worded in %s: %s", key, language, errors)
    return _format(ENGLISH, key, arguments)
