"""The ways in which a request to Discord fails, and the error codes that the bot acts on."""

import aiohttp
import discord

FAULTS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

UNKNOWN_CHANNEL, UNKNOWN_SERVER, UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK = 10003, 10004, 10008, 10015
UNKNOWN_INTERACTION = 10062  # its three seconds have passed
ALREADY_ANSWERED = 40060
SHUT_OUT = NO_ACCESS, THREAD_ARCHIVED, THREAD_LOCKED = 50001, 50083, 160005
TOO_MANY_EDITS = (20028, 30046)  # of a published message, and of an old one
INBOX_CLOSED = (50007, 50278)  # the user has turned off direct messages or blocked the bot; they share no server
TOO_MANY_INBOXES = 40003  # were opened at once
TWO_FACTOR_REQUIRED = 60003

_LONGEST_REASON = 300


def is_transient(error: BaseException) -> bool:
    """Say whether the same request may work later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, FAULTS)


def describe_error(error: BaseException) -> str:
    """Describe an error for the log. Only Discord's own reason is quoted, since a proxy's page can hold a token."""
    if isinstance(error, discord.RateLimited):
        return f"429, for another {error.retry_after:.0f} s"
    if not isinstance(error, discord.HTTPException):
        return type(error).__name__
    reason = " ".join(error.text.split())[:_LONGEST_REASON] if error.code else ""
    return f"{error.status}/{error.code} {reason}".rstrip()
