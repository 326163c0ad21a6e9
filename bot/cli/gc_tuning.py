"""Tuning Python's garbage collector and event loop, for a process that must answer in milliseconds."""

import asyncio
import gc
import sys


def tune() -> None:
    """Make collections rare and thread switches quick. Call it once the bot's modules are imported."""
    freeze_live_objects()
    # Most of a request's objects are gone by the time that this many are alive, so fewer are ever walked.
    # A finished game's objects are old by then, and only a full collection frees them, so that must not be rare too.
    gc.set_threshold(20_000, 5, 3)
    # SQLite's thread must win the interpreter back from the event loop after every statement.
    sys.setswitchinterval(0.0005)


def freeze_live_objects() -> None:
    """Exempt all that is alive now from collections, which would hold up every table for over 100 ms to walk it."""
    gc.collect()
    gc.freeze()


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
