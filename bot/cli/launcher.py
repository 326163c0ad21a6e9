"""The `durak` command. A wheel installs this file as `durak_bot/__init__.py`, beside `bot`, `cogs` and `data`."""

import sys
from pathlib import Path


def main() -> int:
    sys.path.insert(0, str(Path(__file__).parent))
    from bot.cli.main import main as run

    return run()


if __name__ == "__main__":
    sys.exit(main())
