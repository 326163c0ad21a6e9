"""Describes an admin's changes, in the same words for the answer and for the log."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.storage import AdminAction, AdminEntry
from bot.tables import Setup
from bot.ui import ids, options
from bot.ui.components import Accent, Screen, join_dots, panel, subtext, text, titled
from bot.ui.controls import button, row
from bot.ui.translator import Translator

LOG_PAGE = 5  # entries; the longest is about 700 of a message's 4,000 characters


def mentions(channels: Sequence[int]) -> str:
    return " ".join(f"<#{channel}>" for channel in channels)


_SHOWN: dict[str, Callable[[Any], str]] = {
    "language": lambda code: Translator(code)("language-name"),
    "time_zone": "`{}`".format,
    "channels": mentions,
    "fool_role": "<@&{}>".format,
    "weekly": "<#{}>".format,
    "mornings": "<#{}>".format,
}


def setting(words: Translator, name: str, before: Any, after: Any) -> str:
    """Describe a change to a field of ServerSettings, or to the home channel's `weekly` or `mornings`."""
    key = f"changed-{name.replace('_', '-')}"
    if name == "setup":
        return "\n".join(_rules(words, Setup.from_json(before), Setup.from_json(after)))
    if not after:
        return words(f"{key}.off")
    return words(key, value=_SHOWN.get(name, str)(after))


def log(words: Translator, entries: Sequence[AdminEntry], page: int) -> Screen:
    """Draw a page of the log. An entry beyond `LOG_PAGE` is not shown, and means that there are older ones."""
    older = len(entries) > LOG_PAGE
    pager = row(
        button(ids.make("admin-log", max(page - 1, 0)), words("admin-log.newer"), lit=page > 0),
        button(ids.make("admin-log", page + 1), words("admin-log.older"), lit=older),
    )
    return panel(
        Accent.CALM,
        titled(words("admin-log"), None if entries else words("admin-log.empty")),
        *(text(*_describe(words, entry), subtext(_signature(words, entry))) for entry in entries[:LOG_PAGE]),
        pager if page or older else None,
    )


def _rules(words: Translator, before: Setup, after: Setup) -> list[str]:
    """List the changed rules. A preset is named in place of the rules that it sets, unless it replaced custom ones."""
    named, preset = options.differences(before, after), options.PRESET
    if preset.chosen(after) not in (None, preset.chosen(before)):
        named = [preset, *options.side_effects(preset, before, after)]
    chosen = [(f"option-{each.name}", each.chosen(after)) for each in named]
    return [words("changed-setup", option=words(key), value=words(f"{key}-{value}")) for key, value in chosen if value]


def _describe(words: Translator, entry: AdminEntry) -> list[str]:
    if entry.action is AdminAction.SETTINGS:
        return [setting(words, name, *values) for name, values in entry.detail.items()]
    if entry.action is AdminAction.CHANNEL_GONE:
        return [words("changed-channel-gone"), setting(words, "channels", *entry.detail["channels"])]
    member = f"<@{entry.member}>" if entry.member else words("erased-member")
    numbers = {name: str(number) for name, number in entry.detail.items()}
    return [words(f"changed-{entry.action}", member=member, **numbers)]


def _signature(words: Translator, entry: AdminEntry) -> str:
    by = f"<@{entry.by}>" if entry.by else words("erased-member")
    automatic = entry.action in (AdminAction.CHANNEL_GONE, AdminAction.WEEKLY_GONE)
    return join_dots(None if automatic else by, f"<t:{int(entry.at)}:f>")
