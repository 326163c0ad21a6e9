"""Sends one screen to Discord, through whatever faults a request can meet."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any, TypeVar

import aiohttp
import discord

from bot.tables import Clock
from bot.ui.delivery.pacer import Pacer
from bot.ui.faces import Faces
from bot.ui.look import Look
from bot.ui.parts import PICTURE_FILE, Part, Picture, Screen
from bot.ui.words import Words, language_of

log = logging.getLogger(__name__)
T = TypeVar("T")
Draw = Callable[[], Screen]

FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)
_RETRY_AFTER = (0.1, 0.4, 1.0)  # all inside the 3 s that an answer has
_TIME_LIMIT = 30.0
_ALREADY_ANSWERED = 40060


def is_passing(error: BaseException) -> bool:
    """Whether the same request may work later."""
    if isinstance(error, discord.HTTPException):
        return error.status >= 500 or error.status == 429
    return isinstance(error, FAULTS)


def described(error: BaseException) -> str:
    """For logs. The error's own text can hold a URL with a token in it."""
    return f"{error.status}/{error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__


@lru_cache(maxsize=8)
def _png(picture: Picture) -> bytes:
    """A table and all its hands show the same result."""
    return picture.png()


class _Ready(discord.ui.LayoutView):
    """Hands discord.py components that are already JSON. It has no items, so discord.py keeps no trace of it."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(timeout=None)
        self._screen = screen
        self.stop()

    def to_components(self) -> list[Part]:
        return list(self._screen.parts)

    def has_components_v2(self) -> bool:
        return self._screen.content is None


class Parcel:
    """A screen with its picture drawn. Each attempt needs new arguments: discord.py closes a file that it sent."""

    def __init__(self, screen: Screen, png: bytes | None) -> None:
        self.screen, self._png = screen, png

    def to_send(self) -> dict[str, Any]:
        return self._body() | ({"files": self._files()} if self._png else {})

    def to_edit(self) -> dict[str, Any]:
        return self._body() | {"attachments": self._files()}

    def _body(self) -> dict[str, Any]:
        content = self.screen.content
        return {"view": _Ready(self.screen)} | ({} if content is None else {"content": content})

    def _files(self) -> list[discord.File]:
        return [discord.File(io.BytesIO(self._png), PICTURE_FILE)] if self._png else []


class Courier:
    def __init__(self, client: discord.Client, clock: Clock, pacer: Pacer) -> None:
        self.client, self.clock, self.pacer = client, clock, pacer
        self._easel = ThreadPoolExecutor(1, "pictures")  # more would draw no faster, and each keeps its own memory
        self.faces = Faces()
        self.on_answer: Callable[[discord.Interaction], None] = lambda interaction: None
        self.on_bad_emoji: Callable[[], None] = lambda: None

    def look(self, interaction: discord.Interaction) -> Look:
        """For a private answer, in its reader's language."""
        granted = interaction.app_permissions
        words = Words(language_of(interaction.locale.value))
        return Look(words, self.faces, pictures=granted.attach_files or granted.administrator)

    async def paint(self, png: Callable[[], bytes]) -> bytes:
        """Draw a picture, off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(self._easel, png)

    def close(self) -> None:
        self.pacer.close()
        self._easel.shutdown(wait=False, cancel_futures=True)

    async def request(self, call: Callable[[], Awaitable[T]]) -> T:
        """Retry what discord.py does not: a 503 on a bot route, a dropped connection, a request that hangs."""
        pauses = iter(_RETRY_AFTER)
        while True:
            try:
                async with asyncio.timeout(_TIME_LIMIT):
                    return await call()
            except FAULTS as error:
                if not is_passing(error) or (pause := next(pauses, None)) is None:
                    raise
            await self.clock.sleep(pause)

    async def deliver(self, screen: Screen, redraw: Draw, call: Callable[[Parcel], Awaitable[T]]) -> tuple[Screen, T]:
        """Send the screen or, if one of its emojis is refused, the same in text. Returns what was sent."""
        parcel = await self._parcel(screen)
        try:
            return screen, await self.request(lambda: call(parcel))
        except discord.HTTPException as error:
            if error.status != 400 or "emoji" not in error.text.lower():
                raise
        self.faces = Faces()
        self.on_bad_emoji()
        parcel = await self._parcel(redraw())
        return parcel.screen, await self.request(lambda: call(parcel))

    async def reply(
        self, interaction: discord.Interaction, draw: Draw, *, public: bool = False
    ) -> tuple[Screen, int | None]:
        """Answer with a new message. Returns what was sent, and the message's id if Discord's reply arrived."""

        async def send(parcel: Parcel) -> int | None:
            made = await self._answer(
                interaction, interaction.response.send_message(**parcel.to_send(), ephemeral=not public)
            )
            return made.message_id if made else None

        return await self.deliver(draw(), draw, send)

    async def update(self, interaction: discord.Interaction, draw: Draw) -> Screen:
        """Answer by changing the tapped message, or with a new private one if that is public or there is none.

        After `think` or `acknowledge`, change the message that they were about.
        """
        if not interaction.response.is_done() and not (interaction.message and interaction.message.flags.ephemeral):
            return (await self.reply(interaction, draw))[0]

        async def edit(parcel: Parcel) -> None:
            if interaction.response.is_done():
                await interaction.edit_original_response(**parcel.to_edit())
            else:
                await self._answer(interaction, interaction.response.edit_message(**parcel.to_edit()))

        return (await self.deliver(draw(), draw, edit))[0]

    async def acknowledge(self, interaction: discord.Interaction) -> None:
        """Answer a tap with nothing. Only `update` may follow, and only if the tapped message was private."""
        await self.request(lambda: self._answer(interaction, interaction.response.defer()))

    async def think(self, interaction: discord.Interaction) -> None:
        """Answer with a new private "thinking" message, for `update` to fill when the work may take over 3 s."""
        await self.request(lambda: self._answer(interaction, interaction.response.defer(ephemeral=True, thinking=True)))

    async def attach(self, interaction: discord.Interaction, caption: str, name: str, data: bytes) -> None:
        """After `think`, hand over a file privately. Each call is a message of its own."""
        await self.request(
            lambda: interaction.followup.send(caption, file=discord.File(io.BytesIO(data), name), ephemeral=True)
        )

    async def _parcel(self, screen: Screen) -> Parcel:
        return Parcel(screen, await self.paint(partial(_png, screen.picture)) if screen.picture else None)

    async def _answer(self, interaction: discord.Interaction, attempt: Awaitable[T]) -> T | None:
        made = None
        try:
            made = await attempt
        except discord.HTTPException as error:
            if error.code != _ALREADY_ANSWERED:
                raise
            # An earlier attempt arrived, and only its reply was lost. discord.py has no public way to be told.
            interaction.response._response_type = discord.InteractionResponseType.channel_message
        self.on_answer(interaction)
        return made
