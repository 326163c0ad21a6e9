"""Asking the operator for a token when there is none yet."""

import sys
from getpass import getpass
from pathlib import Path

from bot.config import envfile
from bot.config.settings import ENV_FILE, TOKEN, NoToken, SettingsError, Token, load_token

_STEPS = f"""\
The bot needs a token from Discord. To make one:

  1. Open https://discord.com/developers/applications and press New Application.
  2. Under Installation, tick User Install (for group chats), set Install Link to None and save.
  3. Under Bot, turn off Public Bot and save, so that only you can invite it.
  4. Under Bot, press Reset Token and copy the token.
  5. Give it to the bot as {TOKEN}=... in a file named {ENV_FILE} in this folder.

Before others use it, put a link to your privacy policy under General Information.
You can start from docs/players/privacy.md.
On a server that requires 2FA for moderators, the fool role needs 2FA on your own Discord account.

To try the game first, with no token, run the same command with `demo` on the end: durak demo
"""


def obtain_token(file: Path) -> Token:
    try:
        return load_token(file=file)
    except NoToken:
        print(_STEPS, flush=True)
        if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or (token := _ask()) is None:
            raise
    try:
        envfile.save(file, TOKEN, token.secret)
    except OSError as error:
        raise SettingsError(f"{file.absolute()} cannot be written: {error.strerror}") from None
    print(f"Saved in {file.absolute()}", flush=True)
    return token


def _ask() -> Token | None:
    while True:
        try:
            text = getpass("Or paste it here and press Enter, to have it saved (the typing is hidden): ")
            return Token.parse(text) if text.strip() else None
        except EOFError:
            return None
        except SettingsError as error:
            print(error)
