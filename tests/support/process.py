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

_LAUNCH = """
import sys, discord.gateway, discord.http, yarl
port = sys.argv.pop(1)
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/")
from bot.cli.main import main
sys.exit(main())
"""


def environment(folder, **settings):
    """Return an environment with a database in `folder`, and none of the developer's own settings."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("DURAK_", "DISCORD_"))}
    kept = {name: value for name, value in kept.items() if not name.upper().endswith(("_PROXY", "DATABASE_URL"))}
    kept["XDG_DATA_HOME"] = str(folder.with_name(f"{folder.name}-data"))
    return kept | {"PYTHONPATH": str(ROOT), "DURAK_DATABASE": str(folder / "durak.db")} | settings


def command(port, *arguments):
    return [sys.executable, "-c", _LAUNCH, str(port), *arguments]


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
