"""The shipped Fluent messages, parsed."""

from functools import cache

from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.ui.translator import LOCALES


@cache
def entries(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8-sig")).body]


def keyed(language):
    for message in entries(language):
        if isinstance(message, ftl.Message):
            yield from [(message.id.name, message.value)] if message.value else []
            yield from ((f"{message.id.name}.{each.id.name}", each.value) for each in message.attributes)


@cache
def patterns(language):
    return dict(keyed(language))
