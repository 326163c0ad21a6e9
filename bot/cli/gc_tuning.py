"""Python's own settings, for a process that must answer in milliseconds."""

import asyncio
import gc
import sys


def tune() -> None:
    """Call it once the bot's modules are imported."""
    set_aside_what_stays()
    # Most of a request's objects are gone by the time that this many are alive, so fewer are ever walked.
    gc.set_threshold(5000, 5, 50)
    # SQLite's thread must win the interpreter back from the event loop after every statement.
    sys.setswitchinterval(0.0005)


def set_aside_what_stays() -> None:
    """A full collection would otherwise walk every module and translation, and hold up all tables for over 100 ms."""
    gc.collect()
    gc.freeze()


def new_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()
