"""Explaining to the operator why logging in to Discord failed."""

import aiohttp
import discord

from bot.cli.logs import redact
from bot.config.settings import TOKEN, WHERE_THE_TOKEN_IS, SettingsError
from bot.delivery.transport.retry_after import retry_after

FAILURES = (
    discord.LoginFailure,
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
    aiohttp.ClientError,
    OSError,
)
_BAD_TOKEN, _BAD_SHARDS = 4004, (4010, 4011)  # the gateway's close codes


def asked_to_wait(error: BaseException) -> float:
    """Return the seconds of the answer's Retry-After, or 0 if it had none."""
    if isinstance(error, discord.GatewayNotFound):
        error = error.__cause__ or error
    if isinstance(error, discord.HTTPException):
        return retry_after(error.response) or 0
    return error.retry_after if isinstance(error, discord.RateLimited) else 0


def explain(error: BaseException) -> str:
    """Say what went wrong when waiting may cure it. Raise `SettingsError` when it cannot."""
    if isinstance(error, discord.GatewayNotFound | discord.LoginFailure):
        error = error.__cause__ or error
    if isinstance(error, discord.RateLimited):
        return "Discord answered with HTTP 429"
    status = error.status if isinstance(error, discord.HTTPException) else None
    closed = error.code if isinstance(error, discord.ConnectionClosed) else None
    if status == 401 or closed == _BAD_TOKEN:
        raise SettingsError(f"Discord refused {TOKEN}: it was reset or miscopied. {WHERE_THE_TOKEN_IS}") from None
    if closed in _BAD_SHARDS:
        raise SettingsError("Discord refused DURAK_SHARDS: the total must allow 2,500 servers a shard") from None
    if isinstance(error, aiohttp.ClientHttpProxyError):  # Its own text holds the proxy's password.
        return f"The proxy answered with HTTP {error.status}. Check HTTPS_PROXY, or put discord.com in NO_PROXY"
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return f"The proxy at {error.host}:{error.port} cannot be reached. Check HTTPS_PROXY"
    if status:
        return f"Discord answered with HTTP {status}"  # the body may be a whole page of HTML
    return f"Discord cannot be reached ({redact(str(error)) or type(error).__name__})"
