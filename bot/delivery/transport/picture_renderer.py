"""Draws pictures off the event loop, each once however many messages show it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache

from bot.ui.art.table import usual_sprites
from bot.ui.components import Picture

_MOST_KEPT = 64  # of about 20 kB each
_LONG_QUEUE = 16


class PictureRenderer:
    """One drawing thread, and a cache of the latest pictures."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "pictures")  # more would draw no faster, and each keeps its own memory
        self._paint_once = lru_cache(_MOST_KEPT)(lambda picture: self.paint(picture.png))
        self._waiting = 0

    @property
    def backed_up(self) -> bool:
        return self._waiting >= _LONG_QUEUE

    def paint(self, png: Callable[[], bytes]) -> asyncio.Future[bytes]:
        self._waiting += 1
        painted = asyncio.get_running_loop().run_in_executor(self._thread, png)
        painted.add_done_callback(self._done)
        return painted

    async def png(self, picture: Picture) -> bytes:
        painted = self._paint_once(picture)
        return painted.result() if painted.done() else await asyncio.shield(painted)

    async def draw_ahead(self) -> None:
        """Draw the usual sprites one by one, so that a picture which is wanted meanwhile need not wait for them all."""
        for draw in usual_sprites():
            await asyncio.get_running_loop().run_in_executor(self._thread, draw)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _done(self, painted: object) -> None:
        self._waiting -= 1
