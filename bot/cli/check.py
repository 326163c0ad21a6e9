"""`durak check`: would the bot start? It takes no lock and changes nothing, so it is safe beside a running bot."""

import asyncio
import os
import sys
from pathlib import Path

from discord.http import HTTPClient

from bot.cli import connection, proxy
from bot.settings import TOKEN, WHERE_THE_TOKEN_IS, Settings, SettingsError, Token, load_token
from bot.storage import describe, is_postgres, open_reader
from bot.storage.location import file_path
from bot.storage.opening import refuse_if_lost
from bot.ui.permissions import invite_link

_PATIENCE = 15  # seconds


def run(settings: Settings, *, offline: bool) -> int:
    return asyncio.run(_check(settings, offline))


async def _check(settings: Settings, offline: bool) -> int:
    if settings.shards and settings.shards.share < 1 and not is_postgres(settings.database):
        raise SettingsError("DURAK_SHARDS shares the bot among processes, so DURAK_DATABASE must be PostgreSQL")
    print("Settings: fine")
    print(f"Database: {describe(settings.database)} ({await _contents(settings.database)})", flush=True)
    token = load_token()
    if offline:
        if (application := token.application_id) is None:
            raise SettingsError(f"{TOKEN} does not start with a bot's id. {WHERE_THE_TOKEN_IS}")
        print("Token: well formed, and not tried on Discord")
    else:
        try:
            application = await _ask_discord(token)
        except connection.FAILURES as error:
            print(f"durak: {connection.explain(error)}. `durak check --offline` needs no network", file=sys.stderr)
            return 1
    print(f"Application: {application}")
    print(f"Invite link: {invite_link(application)}")
    return 0


async def _contents(database: str) -> str:
    if not is_postgres(database) and _is_yet_to_be_made(Path(database)):
        refuse_if_lost(file_path(database))
        return "the first run creates it"
    async with await open_reader(database) as reader:
        await reader.verify()
        return f"games: {await reader.count_games()}"


def _is_yet_to_be_made(path: Path) -> bool:
    if path.exists():
        if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
            raise SettingsError(f"DURAK_DATABASE cannot be used: this user may not write to {path} or to its folder")
        return False
    folder = next(parent for parent in path.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise SettingsError(f"DURAK_DATABASE cannot be created: {folder} is not a folder that this user may write to")
    return True


async def _ask_discord(token: Token) -> int:
    """Over HTTP alone, since a gateway login counts against a daily limit."""
    http = HTTPClient(asyncio.get_running_loop(), proxy=proxy.for_discord())
    try:
        async with asyncio.timeout(_PATIENCE):
            user = await http.static_login(token.secret)
            application = await http.application_info()
    finally:
        await http.close()
    print(f"Token: accepted for {user['username']}")
    if application.get("bot_public"):
        print("Note: Public Bot is on, so anyone can invite this bot")
    if application.get("interactions_endpoint_url"):
        raise SettingsError("Clear the application's Interactions Endpoint URL, or no command or tap reaches the bot")
    return int(application["id"])
