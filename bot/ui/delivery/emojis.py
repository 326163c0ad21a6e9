"""Keeps the card faces uploaded as the application's emojis. Until all are there, cards are shown as text."""

import asyncio
import logging
from functools import partial

from bot.ui.art import EMOJI_NAMES, emoji_png
from bot.ui.delivery.courier import FAULTS, Courier, described
from bot.ui.delivery.pacer import Urgency
from bot.ui.delivery.writer import Tasks
from bot.ui.faces import Faces

log = logging.getLogger(__name__)

FIRST_RETRY, LAST_RETRY = 60, 6 * 3600
RECHECK = 3600  # a deleted emoji is refused on a button, but in text it silently turns into its name


class Emojis:
    def __init__(self, courier: Courier, tasks: Tasks, uploads: bool) -> None:
        """One process `uploads`. The others wait for what it has made."""
        self._courier, self._tasks, self._uploads = courier, tasks, uploads
        self._task: asyncio.Task[None] | None = None

    def start(self, after: float = 0) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._tasks.start(self._keep(after))

    def refused(self) -> None:
        log.warning("Discord refused a card emoji. Cards are shown as text until the emojis have been checked")
        self.start(after=FIRST_RETRY)

    async def _keep(self, pause: float) -> None:
        failures = 0
        while True:
            if pause:
                await self._courier.clock.sleep(pause)
            try:
                pause, failures = RECHECK if await self._gather() else FIRST_RETRY, 0
            except FAULTS as error:
                pause, failures = min(FIRST_RETRY * 2**failures, LAST_RETRY), failures + 1
                log.warning(
                    "The card emojis could not be checked or uploaded (%s). Next try in %d s", described(error), pause
                )

    async def _gather(self) -> bool:
        courier, client = self._courier, self._courier.client
        await courier.pacer.turn(Urgency.LAST)
        found = {emoji.name: emoji.id for emoji in await courier.request(client.fetch_application_emojis)}
        missing = [name for name in EMOJI_NAMES if name not in found]
        if missing:
            courier.faces = Faces()
            if not self._uploads:
                return False
        for name in missing:
            image = await courier.paint(partial(emoji_png, name))
            await courier.pacer.turn(Urgency.LAST)
            found[name] = (await courier.request(partial(client.create_application_emoji, name=name, image=image))).id
        courier.faces = Faces(found)
        return True
