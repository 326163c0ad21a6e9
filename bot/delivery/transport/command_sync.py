"""Translates the slash commands, and sends them to Discord when they have changed."""

import asyncio
import itertools
import logging
from collections.abc import Mapping
from typing import Any

import discord

from bot.delivery.transport import internals
from bot.delivery.transport.errors import FAULTS, describe_error, is_transient
from bot.delivery.transport.internals import Json
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender
from bot.tasks import Tasks, back_off
from bot.ui.translator import ENGLISH, Translator, language_of

log = logging.getLogger(__name__)

_SUBCOMMANDS = (1, 2)
_ON_A_MEMBER = 2
_SERVERS_ONLY = {"contexts": [0], "integration_types": [0], "dm_permission": False}
_ALSO_IN_THE_BOTS_DM = _SERVERS_ONLY | {"contexts": [0, 1], "dm_permission": True}
_ANYWHERE = {"contexts": [0, 1, 2], "integration_types": [0, 1]}
_USER_INSTALL = "1"
_ENTRY_POINT_MISSING = 50240
_COMPARED = (
    *("name", "type", "description", "required", "value", "autocomplete", "nsfw", "default_member_permissions"),
    *("min_value", "max_value", "min_length", "max_length"),
)
_COMPARED_AS_SETS = ("contexts", "integration_types", "channel_types")
_ADDED_BY_DISCORD = ("id", "application_id", "version", "default_permission", "name_localized", "description_localized")
_PATIENCE = 3  # seconds for which start-up waits
_FIRST_RETRY, _LAST_RETRY = 60, 3600


def translated(command: Json, parent: str = "command") -> Json:
    """Fill in a command's names and descriptions in every language, from the Fluent files.

    The message `command-durak-start` describes that command, and `command-durak-start-deck` that option.
    An option also has a `.name`, and its choices are `command-durak-start-deck-36`.
    """
    if parent == "command" and command["type"] == _ON_A_MEMBER:
        return command | _translated("name", "command-challenge") | _SERVERS_ONLY
    key = f"{parent}-{command['name']}".replace("_", "-")
    made = command | _translated("description", key)
    if parent == "command":
        made |= _ALSO_IN_THE_BOTS_DM if command["name"] == "durak" else _SERVERS_ONLY
    elif command["type"] not in _SUBCOMMANDS:
        made["name_localizations"] = _translated("name", f"{key}.name")["name_localizations"]
    if "choices" in command:
        made["choices"] = [choice | _translated("name", f"{key}-{choice['value']}") for choice in command["choices"]]
    if "options" in command:
        made["options"] = [translated(option, key) for option in command["options"]]
    return made


def has_user_install(contexts: Mapping[Any, object] | None) -> bool | None:
    """Read the User Install switch from an application's installation contexts. None means that Discord did not say."""
    return _USER_INSTALL in contexts if contexts else None


class CommandSync:
    """Registers the commands. `/durak` is also offered to people's own accounts, if the application allows that."""

    def __init__(self, sender: Sender, tasks: Tasks) -> None:
        self._sender, self._tasks = sender, tasks
        self._refused_for_accounts = False

    @property
    def for_accounts(self) -> bool:
        """Say whether people can add the bot to their accounts, as far as is known."""
        switch = has_user_install(internals.installation_contexts(self._sender.client))
        return switch is not False and not self._refused_for_accounts

    async def start(self, commands: list[Json]) -> None:
        """Sync without delaying start-up for long. A refusal is logged, and a transient fault is retried."""
        tried: asyncio.Future[None] = asyncio.Future()
        failures = itertools.count()

        async def attempt() -> float | None:
            try:
                return None if await self._try(commands) else back_off(next(failures), _FIRST_RETRY, _LAST_RETRY)
            finally:
                if not tried.done():
                    tried.set_result(None)

        self._tasks.repeat("Syncing the slash commands", attempt)
        await asyncio.wait([tried], timeout=_PATIENCE)

    async def _try(self, commands: list[Json]) -> bool:
        """Sync the commands once. Return False if that failed and may work later."""
        wanted = list(map(_for_accounts, commands)) if self.for_accounts else commands
        try:
            await self._sender.queued(Urgency.FIRST, lambda: _sync(self._sender.client, wanted))
        except FAULTS as error:
            reason = describe_error(error)
            if self.for_accounts and _may_be_about_accounts(error):
                log.info("Discord refused /durak for people's own accounts (%s), so it is for servers only", reason)
                self._refused_for_accounts = True
                return await self._try(commands)
            when = "It will be tried again" if is_transient(error) else "It will be tried again at the next start"
            log.warning("The slash commands could not be synced (%s), so they stay as they were. %s", reason, when)
            return not is_transient(error)
        return True


def _may_be_about_accounts(error: Exception) -> bool:
    """Say whether Discord may have refused user installs, for which it documents no error code."""
    return isinstance(error, discord.HTTPException) and not is_transient(error) and error.code != _ENTRY_POINT_MISSING


async def _sync(client: discord.Client, commands: list[Json]) -> None:
    """Overwrite Discord's commands if they differ. Others, such as an Entry Point, are sent too, or they would go."""
    known = {_key(each): each for each in await internals.fetch_commands(client)}
    ours = [known.pop(_key(command), {}) for command in commands]
    if list(map(_comparable, ours)) != list(map(_comparable, commands)):
        others = [{k: v for k, v in each.items() if k not in _ADDED_BY_DISCORD} for each in known.values()]
        await internals.overwrite_commands(client, [*commands, *others])


def _for_accounts(command: Json) -> Json:
    return command | _ANYWHERE if command["name"] == "durak" else command


def _translated(field: str, key: str) -> Json:
    spoken = {locale.value: language_of(locale.value) for locale in discord.Locale}
    translations = {locale: Translator(language)(key) for locale, language in spoken.items() if language != ENGLISH}
    return {field: Translator()(key), f"{field}_localizations": translations}


def _key(command: Json) -> tuple[str, int]:
    return command["name"], command.get("type", 1)


def _comparable(item: Json) -> Json:
    """Reduce a command to what Discord stores: no unset field, no translation like the default, numbers as text."""
    fields: Json = {
        field: str(value) for field in _COMPARED if (value := item.get(field)) not in (None, "") and value is not False
    }
    fields |= {field: set(item.get(field) or ()) for field in _COMPARED_AS_SETS}
    for field in ("name", "description"):
        translations = item.get(f"{field}_localizations") or {}
        fields[f"{field}s"] = {locale: text for locale, text in translations.items() if text != item.get(field)}
    return fields | {"within": [_comparable(each) for each in item.get("options") or item.get("choices") or ()]}
