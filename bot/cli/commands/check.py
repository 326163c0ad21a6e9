"""`durak check`: say whether the bot would start. It takes no lock and writes nothing, so a bot may be running."""

import asyncio
import sys

from bot.cli import login_errors, proxy
from bot.cli.account_link import account_line
from bot.config.settings import TOKEN, WHERE_THE_TOKEN_IS, Settings, SettingsError, Token, load_token
from bot.delivery.transport.command_sync import has_user_install
from bot.delivery.transport.internals import fetch_identity
from bot.delivery.transport.permissions import invite_link
from bot.shards import Shards
from bot.storage import describe, is_postgres, open_reader
from bot.storage.lifecycle.opening import vet_file

_TIMEOUT = 15  # seconds


async def run(settings: Settings, *, offline: bool) -> int:
    contents = await _contents(settings)
    print("Settings: fine")
    print(f"Database: {describe(settings.database)} ({contents})", flush=True)
    token = load_token(file=settings.env_file)
    if offline:
        if (application := token.application_id) is None:
            raise SettingsError(f"{TOKEN} does not start with a bot's id. {WHERE_THE_TOKEN_IS}")
        print("Token: well formed, and not tried on Discord")
        for_accounts = None
    else:
        try:
            application, for_accounts = await _ask_discord(token)
        except login_errors.FAILURES as error:
            print(f"durak: {login_errors.explain(error)}. `durak check --offline` needs no network", file=sys.stderr)
            return 1
    print(f"Application: {application}")
    print(f"Invite link: {invite_link(application)}")
    print(account_line(application, allowed=for_accounts is not False))
    if for_accounts is None:
        print("Note: that link works only if User Install is ticked under Installation")
    return 0


async def _contents(settings: Settings) -> str:
    database = settings.database
    if not is_postgres(database) and not (await vet_file(database, settings.shards or Shards())).exists():
        return "the first run creates it"
    async with await open_reader(database) as reader:
        if is_postgres(database):
            await reader.verify()
        return f"games: {await reader.count_games()}"


async def _ask_discord(token: Token) -> tuple[int, bool | None]:
    """Try the token. Return the application's id and, if Discord says, whether people can add it to their accounts.

    It uses only HTTP, since gateway logins have a daily limit.
    """
    async with asyncio.timeout(_TIMEOUT):
        user, application = await fetch_identity(token.secret, proxy.for_discord())
    print(f"Token: accepted for {user['username']}")
    if application.get("bot_public"):
        print("Note: Public Bot is on, so anyone can add this bot to a server or to their account")
    if application.get("bot_require_code_grant"):
        raise SettingsError("Under Bot, turn off Require OAuth2 Code Grant and save, or the invite link does not work")
    if application.get("interactions_endpoint_url"):
        raise SettingsError("Clear the application's Interactions Endpoint URL, or no command or tap reaches the bot")
    return int(application["id"]), has_user_install(application.get("integration_types_config"))
