"""Keeps the card faces uploaded as the application's emojis. A deck is shown as text until all of its own are there."""

import asyncio
import logging
from functools import partial

from bot.delivery.transport.emoji_labels import EmojiLabels
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import FAULTS, Sender, describe_error
from bot.tasks import Tasks
from bot.ui.art import EMOJI_NAMES, emoji_png

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 60, 6 * 3600
RECHECK = 3600  # a deleted emoji is refused on a button, but in text it silently turns into its name


class CardEmojis:
    def __init__(self, labels: EmojiLabels, sender: Sender, tasks: Tasks, uploads: bool) -> None:
        """One process `uploads`. The others wait for what it has made."""
        self._labels, self._sender, self._tasks, self._uploads = labels, sender, tasks, uploads
        self._timer: asyncio.Task[None] | None = None
        self._checking = False
        self._doubted = False  # an emoji has been refused since the check in progress began
        self._failures = 0
        labels.subscribe(self._refused)

    def start(self, after: float = 0) -> None:
        """Only a wait is cancelled. A request that is cancelled in a rate limit leaves discord.py stuck."""
        if self._checking:
            self._doubted = True
            return
        if self._timer:
            self._timer.cancel()
        self._timer = self._tasks.repeat("Checking the card emojis", self._check, after)

    def _refused(self) -> None:
        log.warning("Discord refused a card emoji. Cards are shown as text until the emojis have been checked")
        self.start(after=FIRST_RETRY)

    async def _check(self) -> float:
        self._checking, self._doubted = True, False
        try:
            pause, self._failures = RECHECK if await self._gather() else FIRST_RETRY, 0
        except FAULTS as error:
            pause, self._failures = min(FIRST_RETRY * 2**self._failures, LAST_RETRY), self._failures + 1
            log.warning(
                "The card emojis could not be checked or uploaded (%s). Next try in %d s", describe_error(error), pause
            )
        finally:
            self._checking = False
        return pause

    async def _gather(self) -> bool:
        """Whether they are all there."""
        sender, client = self._sender, self._sender.client
        await sender.request_queue.turn(Urgency.LAST)
        found = {emoji.name: emoji.id for emoji in await sender.request(client.fetch_application_emojis)}
        while not self._doubted:
            self._labels.use(found)
            name = next((name for name in EMOJI_NAMES if name not in found), None)
            if name is None or not self._uploads:
                return name is None
            image = await sender.paint(partial(emoji_png, name))
            await sender.request_queue.turn(Urgency.LAST)
            found[name] = (await sender.request(partial(client.create_application_emoji, name=name, image=image))).id
        return False
