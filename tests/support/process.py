"""The real `durak` in a process of its own, with discord.py pointed at a loopback port."""

import asyncio
import base64
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
APPLICATION = 123456789012345678
TOKEN = base64.b64encode(str(APPLICATION).encode()).decode() + ".Gabcde." + "x" * 38

# The stand-in names no server at login, so discord.py need not wait its two seconds for one to arrive.
TO_LOOPBACK = """
import functools, discord.gateway, discord.http, yarl
discord.http.Route.BASE = "http://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://127.0.0.1:{port}/")
discord.Client.__init__ = functools.partialmethod(discord.Client.__init__, guild_ready_timeout=0.05)
"""
_LAUNCH = TO_LOOPBACK + "import sys, bot.cli.main; sys.exit(bot.cli.main.main())"


def environment(folder, **settings):
    """Return an environment with a database in `folder`, and none of the developer's own settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("DURAK_", "DISCORD_"))}
    kept = {name: value for name, value in kept.items() if not name.upper().endswith(("_PROXY", "DATABASE_URL"))}
    kept["XDG_DATA_HOME"] = str(folder.with_name(f"{folder.name}-data"))
    return kept | {"PYTHONPATH": str(ROOT), "DURAK_DATABASE": str(folder / "durak.db")} | settings


def command(port, *arguments):
    return [sys.executable, "-c", _LAUNCH.format(port=port), *arguments]


class Running:
    def __init__(self, process):
        self.process, self.output = process, ""

    async def says(self, text):
        async with asyncio.timeout(60):
            while text not in self.output:
                line = await self.process.stdout.readline()
                assert line, f"it ended without saying {text!r}:\n{self.output}"
                self.output += line.decode()

    async def status(self):
        rest, _ = await asyncio.wait_for(self.process.communicate(), 60)
        self.output += rest.decode()
        assert "Traceback" not in self.output, self.output
        assert TOKEN not in self.output
        return self.process.returncode


@asynccontextmanager
async def durak(folder, port, *arguments, **settings):
    process = await asyncio.create_subprocess_exec(
        *command(port, *arguments),
        cwd=folder,
        env=environment(folder, **settings),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield Running(process)
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()
