"""Keeps track of interaction tokens where the bot is not a member, since nothing else can write there.

They are held in memory only. In a server with the bot none is tracked, and these functions let every request through.
"""

import asyncio
import math
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TypeVar

import discord
from cachetools import TTLCache

from bot.delivery.transport import places
from bot.delivery.transport.errors import UNKNOWN_WEBHOOK
from bot.runtime.clock import Clock

T = TypeVar("T")
Watcher = Callable[[discord.Interaction], None]

TOKEN_LIFE = 14 * 60  # Discord's is 15 minutes, and a message needs a last edit to say that it has stopped
LAST_EDIT_WITHIN = 45  # seconds after that. Any later, the process was suspended and the token is dead
FOLLOW_UPS, NO_MORE_FOLLOW_UPS = 5, 40094
_KEPT = 12  # of one channel's tokens
_TOKEN = "token"  # in an interaction's extras


@dataclass(slots=True)
class Token:
    """What is left of an interaction's token."""

    expires: float
    on_public: bool  # the tapped message is public, so it is the interaction's "original" message
    follow_ups: int = FOLLOW_UPS
    answer: int | None = None  # the follow-up that stands in for the answer to such a tap
    dead: bool = False  # Discord has said so
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class TokenSpent(discord.HTTPException):
    """A request that was not made, because Discord is known to refuse it."""

    def __init__(self, status: int, code: int) -> None:
        Exception.__init__(self, f"{status}/{code}")
        self.status, self.code, self.text = status, code, "the token is used up"


def of(interaction: discord.Interaction) -> Token | None:
    token: Token | None = interaction.extras.get(_TOKEN)
    return token


def on_public(interaction: discord.Interaction) -> bool:
    """Say whether this tap's token is kept for the public message that was tapped."""
    return (token := of(interaction)) is not None and token.on_public


def private_answer(interaction: discord.Interaction) -> int | None:
    """Return the follow-up that holds the private answer, or None if the original message does.

    Every private edit and deletion asks here, so none of them can reach a public table.
    """
    if (token := of(interaction)) is None or not token.on_public:
        return None
    if token.answer is None:
        raise RuntimeError("A private screen must not replace a public message")
    return token.answer


def may_follow_up(interaction: discord.Interaction) -> bool:
    return (token := of(interaction)) is None or token.follow_ups > 0


async def use(interaction: discord.Interaction, call: Callable[[], Awaitable[T]], *, follow_up: bool = False) -> T:
    """Make a request with the token, unless it is dead or has no follow-up left. One that fails counts too."""
    if (token := of(interaction)) is None:
        return await call()
    async with token.lock:  # or a second request could be on its way when the first finds it dead
        if token.dead:
            raise TokenSpent(401, 0)
        if follow_up and token.follow_ups <= 0:
            raise TokenSpent(400, NO_MORE_FOLLOW_UPS)
        token.follow_ups -= follow_up
        try:
            return await call()
        except discord.HTTPException as error:
            token.dead = error.status == 401 or error.code == UNKNOWN_WEBHOOK
            raise


class RecentTokens:
    """The newest answered interactions of each channel, and the one that can edit each public message."""

    def __init__(self, clock: Clock) -> None:
        self._clock, life = clock, TOKEN_LIFE + LAST_EDIT_WITHIN
        self._recent = TTLCache[int, deque[discord.Interaction]](math.inf, life, clock.now)  # by channel
        self._editors = TTLCache[int, tuple[discord.Interaction, bool]](math.inf, life, clock.now)  # by message
        self._watchers: dict[int, list[Watcher]] = {}

    def watch(self, channel: int, watcher: Watcher) -> None:
        self._watchers.setdefault(channel, []).append(watcher)

    def unwatch(self, channel: int, watcher: Watcher) -> None:
        self._watchers[channel].remove(watcher)
        if not self._watchers[channel]:
            del self._watchers[channel]

    def track(self, interaction: discord.Interaction) -> bool:
        """Start counting for a new interaction, if its token is needed. A table may be older than the bot's joining."""
        if needed := places.place_of(interaction).has_guests or interaction.channel_id in self._watchers:
            public = interaction.message is not None and not interaction.message.flags.ephemeral
            interaction.extras[_TOKEN] = Token(self._clock.now() + TOKEN_LIFE, public)
        return needed

    def offer(self, interaction: discord.Interaction) -> None:
        """Let the channel's tables use a token whose own answers have all been sent."""
        channel = interaction.channel_id or 0
        recent = self._recent[channel] = self._recent.get(channel) or deque(maxlen=_KEPT)
        recent.appendleft(interaction)
        if interaction.message and on_public(interaction):
            self._editors[interaction.message.id] = interaction, False
        for watcher in list(self._watchers.get(channel, ())):
            watcher(interaction)

    def posters(self, channel: int, *, spare: int = 0, after: float = 0) -> list[discord.Interaction]:
        """Return those that can post, with `spare` follow-ups left over, and that last beyond `after`. Newest first."""
        after = max(after, self._clock.now())
        return [
            each
            for each in self._recent.get(channel, ())
            if (token := of(each)) and not token.dead and token.follow_ups > spare and token.expires > after
        ]

    def posted(self, interaction: discord.Interaction, message: int) -> None:
        self._editors[message] = interaction, True

    def editor(self, message: int) -> tuple[discord.Interaction, float, bool] | None:
        """Return the interaction that can edit a public message, its expiry, and whether that is its follow-up."""
        interaction, follow_up = self._editors.get(message, (None, False))
        if interaction is None or (token := of(interaction)) is None or token.dead:
            return None
        return (interaction, token.expires, follow_up) if self._clock.now() < token.expires + LAST_EDIT_WITHIN else None
