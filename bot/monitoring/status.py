"""The figures that a running bot reports to the metrics."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import aiohttp


@dataclass(frozen=True, slots=True)
class BotStatus:
    """The bot's figures at one moment."""

    tables: int
    moves: int
    backlog: int  # requests waiting for a turn under Discord's global limit
    refusals: Mapping[int, int]  # by HTTP status
    search_fallbacks: int


def tally_refusals(refusals: Counter[int]) -> aiohttp.TraceConfig:
    """Return a trace that counts refused requests by status, including those that work when retried."""

    async def count(session: aiohttp.ClientSession, context: object, end: aiohttp.TraceRequestEndParams) -> None:
        if end.response.status >= 400:
            refusals[end.response.status] += 1

    async def count_raised(
        session: aiohttp.ClientSession, context: object, end: aiohttp.TraceRequestExceptionParams
    ) -> None:
        if status := getattr(end.exception, "status", None):
            refusals[status] += 1

    trace = aiohttp.TraceConfig()
    trace.on_request_exception.append(count_raised)
    trace.on_request_end.append(count)
    return trace
