"""Where the shipped, read-only files are."""

from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
