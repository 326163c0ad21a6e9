"""A running bot's figures, for whoever watches it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import aiohttp


@dataclass(frozen=True, slots=True)
class BotStatus:
    tables: int
    moves: int
    backlog: int  # requests waiting for a turn under Discord's global limit
    refusals: Mapping[int, int]  # by HTTP status
    search_fallbacks: int


def tally_refusals(refusals: Counter[int]) -> aiohttp.TraceConfig:
    """Counts every attempt, also those that are tried again and then work."""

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
