"""Downloads members' avatars in the background, and keeps small copies in memory."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from io import BytesIO

import aiohttp
import discord
from cachetools import LRUCache, TTLCache
from PIL import Image

from bot.runtime.clock import Clock
from bot.tasks import Tasks
from bot.ui.art.palette import CREAM

log = logging.getLogger(__name__)

Download = Callable[[str], Awaitable[bytes]]  # from a path on the CDN. It gives b"" if there is no usable file

SIZE = 128  # pixels
MOST_BYTES, _MOST_PIXELS = 256 * 1024, 512 * 512  # of a download
ROOM = 8 * 1024 * 1024  # bytes for all the copies, which take about 5 kB each
_OVERHEAD = 300  # bytes that an entry takes besides its picture
TRY_AGAIN_AFTER = 600  # seconds
_TIMEOUT = 15  # seconds
_AT_ONCE = 16
_OF_SERVER = "server/"


def avatar_of(user: discord.User | discord.Member) -> str | None:
    """Name the avatar that a server sees, or return None for one of Discord's defaults."""
    if isinstance(user, discord.Member) and (own := user.guild_avatar):
        return _OF_SERVER + own.key
    return asset.key if (asset := user.avatar) else None


def path_of(guild: int, user: int, avatar: str) -> str:
    if avatar.startswith(_OF_SERVER):
        return f"guilds/{guild}/users/{user}/avatars/{avatar.removeprefix(_OF_SERVER)}"
    return f"avatars/{user}/{avatar}"


def shrunk(file: bytes) -> bytes:
    """Return a picture as a small square JPEG, or b"" if it is huge or broken."""
    try:
        with Image.open(BytesIO(file), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            if image.width * image.height > _MOST_PIXELS:
                return b""
            small = image.convert("RGBA").resize((SIZE, SIZE), Image.Resampling.HAMMING)
    except Exception:  # Pillow has no one error for a broken file
        return b""
    flat, copy = Image.new("RGB", small.size, CREAM), BytesIO()
    flat.paste(small, mask=small)
    flat.save(copy, "JPEG", quality=85)
    return copy.getvalue()


class Cdn:
    """Discord's file server. It has its own session, since the API's reads every reply whole and obeys its limits."""

    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    async def download(self, path: str) -> bytes:
        if self._session is None:
            timeout = aiohttp.ClientTimeout(total=_TIMEOUT)
            self._session = aiohttp.ClientSession(timeout=timeout, cookie_jar=aiohttp.DummyCookieJar())
        url = f"{discord.Asset.BASE}/{path}.png?size={SIZE}"
        async with self._session.get(url, proxy=self._proxy, allow_redirects=False) as response:
            if response.status == 429 or response.status >= 500:
                response.raise_for_status()
            if response.status != 200:
                return b""
            file = bytearray()
            async for chunk in response.content.iter_any():
                file += chunk
                if len(file) > MOST_BYTES:
                    return b""
            return bytes(file)

    async def close(self) -> None:
        if self._session:
            await self._session.close()


class AvatarCache:
    """The avatars that were shown lately, by path. One that is gone, huge or broken is remembered as such."""

    def __init__(self, download: Download, tasks: Tasks, clock: Clock) -> None:
        self._download, self._tasks = download, tasks
        self._photos: LRUCache[str, bytes] = LRUCache(ROOM, lambda photo: len(photo) + _OVERHEAD)
        self._tried = TTLCache[str, bool](ROOM // _OVERHEAD, TRY_AGAIN_AFTER, clock.now)
        self._fetching: dict[str, asyncio.Task[None]] = {}
        self._downloads, self._decoding = asyncio.Semaphore(_AT_ONCE), asyncio.Lock()

    def get(self, path: str) -> bytes | None:
        return self._photos.get(path) or None

    def fetch(self, path: str) -> asyncio.Task[None] | None:
        """Return the task that is fetching an avatar. One is started unless it is known, or was tried lately."""
        if path not in self._photos and path not in self._fetching and path not in self._tried:
            self._tried[path] = True
            self._fetching[path] = self._tasks.start(self._fetch(path))
        return self._fetching.get(path)

    def forget(self, user: int) -> None:
        for kept in self._photos, self._tried, self._fetching:
            for path in [path for path in kept if f"/{user}/" in path]:
                if isinstance(task := kept.pop(path, None), asyncio.Task):
                    task.cancel()

    async def _fetch(self, path: str) -> None:
        try:
            async with self._downloads:
                file = await self._download(path)
            async with self._decoding:
                self._photos[path] = await asyncio.to_thread(shrunk, file) if file else b""
        except (aiohttp.ClientError, OSError) as error:
            log.debug("An avatar could not be fetched (%s)", type(error).__name__)
        finally:
            self._fetching.pop(path, None)
