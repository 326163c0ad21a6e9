"""Run this file to start the bot. It is the `durak` command, for a host that has only installed requirements.txt."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (nothing else checks the version when the package is not installed)
        sys.exit("durak: the bot needs Python 3.11 or newer, and this is " + sys.version.split()[0])
    try:
        from bot.cli.main import main
    except ModuleNotFoundError as error:
        sys.exit(f"durak: {error}. Install the libraries first: python -m pip install -r requirements.txt")
    sys.exit(main(Path(__file__)))
