"""Obeys Discord's Retry-After, as a middleware of discord.py's HTTP session.

Left to itself, discord.py shuts a gate for a global 429 and never opens it again if the waiting call is cancelled. It
also ignores the Retry-After of a ban, and spends 25 s on a 5xx that a tap has 3 s for. On Windows and macOS it repeats
a request whose connection was reset, which may have been carried out. So it is shown none of these faults: they are
raised past it, and Sender decides what is tried again.
"""

import asyncio
import logging
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

import aiohttp
import discord

from bot.delivery.transport import internals
from bot.delivery.transport.errors import TOO_MANY_EDITS
from bot.delivery.transport.request_queue import RequestQueue, Urgency
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

TIME_LIMIT = 30.0  # seconds for one attempt
LONGEST_WAIT = 2.0  # a request that would wait longer is refused here, so that its sender sends something fresh later
UNSTATED_BAN = 60.0
_BOT_ROUTES, _TOKEN_ROUTES = "bot routes", "token routes"
_MINOR_IDS = re.compile(r"(?<=/messages/)\d+|(?<=/members/)\d+|(?<=/roles/)\d+")  # they share their route's limit
_RESETS = (54, 10054)  # the error numbers that discord.py would try again after
_MOST_REMEMBERED = 1024
_time_limit = ContextVar("time limit", default=TIME_LIMIT)


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Give up on a request after so long on the wire. A wait for a rate limit does not count."""
    token = _time_limit.set(seconds)
    try:
        yield
    finally:
        _time_limit.reset(token)


def retry_after(response: aiohttp.ClientResponse, body: object = None) -> float | None:
    """Return the seconds of waiting that a response asks for, in its header or its body."""
    stated = [response.headers.get("Retry-After"), body.get("retry_after") if isinstance(body, dict) else None]
    seconds = []
    for each in filter(None, stated):
        with suppress(ValueError, TypeError):
            seconds.append(float(each))
    return max(filter(math.isfinite, seconds), default=None)


def _limits_on(request: aiohttp.ClientRequest) -> tuple[str, str, str | None]:
    """Return what a request can be limited by: its message, its route and its kind of route."""
    path = request.url.path
    # The answer to a tap is of no kind: it is exempt from the global limit, and cannot wait for a ban to end.
    kind = None if "/interactions/" in path else _TOKEN_ROUTES if "/webhooks/" in path else _BOT_ROUTES
    return f"{request.method} {path}", f"{request.method} {_MINOR_IDS.sub('', path)}", kind


class RetryAfterMiddleware:
    """Holds back requests that Discord has told the bot not to make yet, and limits the time of each attempt."""

    def __init__(self, clock: Clock, request_queue: RequestQueue) -> None:
        self._clock, self._request_queue = clock, request_queue
        self._closed_until: dict[str, float] = {}  # by message, route, or kind of route

    async def __call__(self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType) -> aiohttp.ClientResponse:
        if aiohttp.hdrs.UPGRADE in request.headers:  # the gateway
            return await send(request)
        if self._closed_until:
            await self._wait_for(*_limits_on(request))
        try:
            async with asyncio.timeout(_time_limit.get()):
                response = await send(request)
                await response.read()
        except OSError as error:
            if error.errno in _RESETS:
                raise aiohttp.ClientOSError("The connection was reset") from error
            raise
        if response.status == 429 or response.status >= 500:
            body = await internals.body_of(response)
            of_one_message = isinstance(body, dict) and body.get("code") in TOO_MANY_EDITS
            exact, route, kind = _limits_on(request)
            self._refused(response, body, exact if of_one_message else route, kind)
            raise (discord.HTTPException if response.status == 429 else discord.DiscordServerError)(response, body)
        return response

    async def _wait_for(self, exact: str, route: str, kind: str | None) -> None:
        """Wait until the request is allowed. One that is repeated or has waited queues again for the global limit."""
        needs_turn = exact in self._closed_until or route in self._closed_until
        while True:
            wait = max(self._closed_until.get(key or "", 0) for key in (exact, route, kind)) - self._clock.now()
            if wait > LONGEST_WAIT:
                raise discord.RateLimited(wait)
            if wait > 0:
                await self._clock.sleep(wait)
                needs_turn = True
            elif needs_turn and kind == _BOT_ROUTES:
                await self._request_queue.turn(Urgency.IN_TURN)
                needs_turn = False
            else:
                self._closed_until.pop(exact, None)
                self._closed_until.pop(route, None)
                return

    def _refused(self, response: aiohttp.ClientResponse, body: object, route: str, kind: str | None) -> None:
        seconds, closed = retry_after(response, body), [route]
        if response.status == 429:
            # A ban comes from the edge, before Discord's own servers have added their Via.
            banned = "Via" not in response.headers or not isinstance(body, dict)
            everywhere = (isinstance(body, dict) and body.get("global")) or "X-RateLimit-Global" in response.headers
            if banned or everywhere:
                seconds = seconds or UNSTATED_BAN
                closed += [_BOT_ROUTES, *([_TOKEN_ROUTES] if banned and kind != _BOT_ROUTES else [])]
                why = "has banned this address" if banned else "says that the global rate limit is reached"
                log.warning("Discord %s. Nothing is posted for %.0f s", why, seconds)
        now = self._clock.now()
        if len(self._closed_until) > _MOST_REMEMBERED:
            self._closed_until = {key: until for key, until in self._closed_until.items() if until > now}
        for key in closed:
            self._closed_until[key] = max(self._closed_until.get(key, 0), now + (seconds or 0))
