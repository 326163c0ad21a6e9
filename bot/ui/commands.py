"""Words the slash commands in every language, and tells Discord of them only when they have changed."""

from typing import Any

import discord
from discord.http import Route

from bot.ui.words import ENGLISH, Words, language_of

Json = dict[str, Any]
_SUBCOMMANDS = (1, 2)
_COMPARED = (
    *("name", "type", "description", "name_localizations", "description_localizations", "required", "value"),
    *("default_member_permissions", "contexts", "channel_types", "autocomplete", "min_value", "max_value"),
)


def worded(command: Json, parent: str = "command") -> Json:
    """The message `command-durak-start` describes that command, and `command-durak-start-deck` that option.

    An option also has a `.name`, and its choices are `command-durak-start-deck-36`.
    """
    key = f"{parent}-{command['name']}".replace("_", "-")
    made = command | _everywhere("description", key)
    if parent != "command" and command["type"] not in _SUBCOMMANDS:
        made["name_localizations"] = _everywhere("name", f"{key}.name")["name_localizations"]
    if "choices" in command:
        made["choices"] = [choice | _everywhere("name", f"{key}-{choice['value']}") for choice in command["choices"]]
    if "options" in command:
        made["options"] = [worded(option, key) for option in command["options"]]
    return made


async def sync(client: discord.Client, commands: list[Json]) -> None:
    assert client.application_id
    # discord.py's own fetch leaves the translations out.
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    known = await client.http.request(route, params={"with_localizations": "true"})
    if _essence(sorted(known, key=_name)) != _essence(sorted(commands, key=_name)):
        payload: Any = commands
        await client.http.bulk_upsert_global_commands(client.application_id, payload)


def _everywhere(field: str, key: str) -> Json:
    spoken = {locale.value: language_of(locale.value) for locale in discord.Locale}
    translations = {locale: Words(language)(key) for locale, language in spoken.items() if language != ENGLISH}
    return {field: Words()(key), f"{field}_localizations": translations}


def _name(command: Json) -> str:
    return str(command["name"])


def _essence(items: list[Json]) -> list[Json]:
    """Without what Discord adds, leaves out when empty, or sends back as a string."""
    return [
        {field: value if isinstance(value, dict) else str(value) for field in _COMPARED if (value := item.get(field))}
        | {"within": _essence(item.get("options") or item.get("choices") or [])}
        for item in items
    ]
