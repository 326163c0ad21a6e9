"""The `durak` command: its arguments, and what each kind of failure prints and exits with."""

import argparse
import asyncio
import errno
import io
import logging
import os
import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from bot.cli import logs, restarts
from bot.cli.commands import database
from bot.config.settings import SettingsError, cautions, find_env_file, load_settings
from bot.storage import DatabaseRefused, StorageError
from bot.version import VERSION

log = logging.getLogger(__name__)

BAD_SETTINGS = 78  # EX_CONFIG, after which the systemd unit does not restart
INTERRUPTED, PIPE_CLOSED = 130, 141  # what a shell reports for SIGINT and SIGPIPE

COMMANDS = {
    "demo": "play against the computer in a browser, with no token and no network",
    "check": "test the settings, the database and the token, and print the links that add the bot",
    "backup": "copy the database to a file, even while the bot runs",
    "restore": "put a backup in the database's place, while the bot is stopped",
    "export": "print a record of each finished game, one a line",
    "migrate-to": "copy the SQLite database into an empty PostgreSQL one",
    "replay": "print the position that each record leads to",
    "advise": "print a computer player's move for each record",
    "arena": "play computer players against each other",
    "puzzle": "print a daily puzzle as a record, with its solution",
}
# These read no settings, and their modules declare their own arguments.
_STANDALONE = ("demo", "replay", "advise", "arena", "puzzle")


def main(script: Path | None = None) -> int:
    """Run the command. `.env` is also looked for beside `script`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an ASCII or Windows console has no ♦
    logs.start()
    env_file = find_env_file(script)
    try:
        status = _run(parser_for(sys.argv[1] if sys.argv[1:] else None).parse_args(), env_file)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except (SettingsError, DatabaseRefused) as error:
        _fail(str(error))
        if not sys.argv[1:]:
            restarts.pause_after_refusal(env_file)
        return BAD_SETTINGS
    except StorageError as error:
        return _fail(str(error))
    except OSError as error:
        if _is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit would complain
            return PIPE_CLOSED
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception:
        log.exception("Stopped by an unexpected error")  # Python's own traceback would not be redacted
        return 1
    return status


def parser_for(command: str | None) -> argparse.ArgumentParser:
    """Build the parser. Modules are imported as needed, so that `durak replay` never waits for discord.py."""
    parser = _Parser(
        prog="durak",
        description="Durak for Discord. With no command, it runs the bot.",
        epilog="Settings come from the environment, then from .env in the working directory.",
    )
    parser.add_argument("--version", action="version", version=f"durak {VERSION}")
    group = parser.add_subparsers(dest="command", metavar="COMMAND")
    commands = {name: group.add_parser(name, help=text, description=text) for name, text in COMMANDS.items()}
    commands["check"].add_argument("--offline", action="store_true", help="make no request to Discord")
    commands["backup"].add_argument("file", metavar="FILE", type=Path, help="the copy to make")
    commands["restore"].add_argument("file", metavar="FILE", type=Path, help="the backup, which is left as it is")
    commands["migrate-to"].add_argument("url", metavar="URL", help="postgresql://user:password@host/name")
    if command in _STANDALONE:
        import_module(f"bot.cli.commands.{command}").add_arguments(commands[command])
    return parser


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(logs.redact(message))  # it quotes what was typed, which may be a URL or the token


def _run(args: argparse.Namespace, env_file: Path) -> int:
    if args.command in _STANDALONE:
        return int(import_module(f"bot.cli.commands.{args.command}").run(args))
    settings = load_settings(file=env_file, to_run=args.command in (None, "check"))
    logs.set_level(settings.log_level)
    for caution in cautions(file=env_file):
        log.warning("%s", caution)
    logs.drain(1)
    if args.command == "export":  # Records are data, and go out as they are.
        return asyncio.run(database.export(settings.database))
    with redirect_stdout(logs.Redacted(sys.stdout)):
        match args.command:
            case "check":
                from bot.cli.commands import check

                return asyncio.run(check.run(settings, offline=args.offline))
            case "backup":
                asyncio.run(database.backup(settings.database, args.file.absolute()))
            case "restore":
                asyncio.run(database.restore(settings.database, args.file.absolute()))
            case "migrate-to":
                asyncio.run(database.migrate_to(settings.database, args.url))
            case _:
                from bot.cli.commands import serve

                serve.run(settings)
    return 0


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows


def _fail(message: str) -> int:
    logs.drain()
    print(f"durak: {logs.redact(message)}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
