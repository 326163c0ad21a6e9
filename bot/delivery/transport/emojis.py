"""Keeps the cards uploaded as the application's emojis. A deck is shown as text until all of its own are there."""

import asyncio
import logging
from functools import partial

from bot.delivery.transport.emoji_labels import EmojiLabels
from bot.delivery.transport.errors import FAULTS, describe_error
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender
from bot.tasks import Tasks, back_off
from bot.ui.art import EMOJI_NAMES, emoji_png

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 60.0, 6 * 3600
RECHECK = 3600.0  # a deleted emoji is refused on a button, but in text it silently turns into its name


class CardEmojis:
    """Checks the emojis every hour. One process `uploads` those that are missing, and the others wait for them."""

    def __init__(self, labels: EmojiLabels, sender: Sender, tasks: Tasks, uploads: bool) -> None:
        self._labels, self._sender, self._tasks, self._uploads = labels, sender, tasks, uploads
        self._timer: asyncio.Task[None] | None = None
        self._checking = False
        self._stale = False  # an emoji has been refused since the check in progress began
        self._failures = 0
        labels.subscribe(self._refused)

    def start(self, after: float = 0) -> None:
        """Schedule the next check."""
        if self._checking:  # a request that is cancelled in a rate limit would leave discord.py stuck
            self._stale = True
            return
        if self._timer:
            self._timer.cancel()
        self._timer = self._tasks.repeat("Checking the card emojis", self._check, after)

    def _refused(self) -> None:
        log.warning("Discord refused a card emoji. Cards are shown as text until the emojis have been checked")
        self.start(after=FIRST_RETRY)

    async def _check(self) -> float:
        self._checking, self._stale = True, False
        try:
            pause, self._failures = RECHECK if await self._fetch_and_upload() else FIRST_RETRY, 0
        except FAULTS as error:
            pause, self._failures = back_off(self._failures, FIRST_RETRY, LAST_RETRY), self._failures + 1
            log.warning(
                "The card emojis could not be checked or uploaded (%s). Next try in %d s", describe_error(error), pause
            )
        finally:
            self._checking = False
        return pause

    async def _fetch_and_upload(self) -> bool:
        """Fetch the emojis and upload the missing ones. Say whether they are all there."""
        sender, client = self._sender, self._sender.client
        found = {emoji.name: emoji.id for emoji in await sender.queued(Urgency.LAST, client.fetch_application_emojis)}
        while not self._stale:
            self._labels.use(found)
            name = next((name for name in EMOJI_NAMES if name not in found), None)
            if name is None or not self._uploads:
                return name is None
            image = await sender.renderer.paint(partial(emoji_png, name))
            upload = partial(client.create_application_emoji, name=name, image=image)
            found[name] = (await sender.queued(Urgency.LAST, upload)).id
        return False
