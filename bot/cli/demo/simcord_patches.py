"""Patches for where SimCord's page differs from Discord enough to spoil a game. It has no public hooks for these."""

import math
from pathlib import Path
from typing import Any
from zlib import crc32

from aiohttp import web
from cachetools import LRUCache
from simcord import SetupError
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._pages import _Page

_ADDITIONS = Path(__file__).with_name("static")
_PICTURES_KEPT = 500


def patch_preview(preview: Preview) -> None:
    """Apply every patch. Call it before the preview is entered."""
    preview._media_worker = _OwnPictures()
    # A tab in the background seldom polls, and SimCord would end it after ten minutes of the demo's time.
    vars(preview)["_PAGE_LEASE_SECONDS"] = math.inf
    # A page that has no message to focus on opens at the channel's end.
    vars(preview)["_initial_target"] = lambda viewer, channel: None
    # A page is checked as it is published. A second check as it is read drops any picture that was replaced since.
    vars(preview)["_filter_dependencies"] = lambda page, payload: False
    _extend_static_files(preview)
    _patch_publishing(preview)


class _OwnPictures(MediaWorker):
    """Checks the bot's own pictures in this process. SimCord starts a process for each, and lets only eight wait."""

    async def validate(self, key: str, blob: bytes, *, media_time: float | None = None) -> MediaInfo:
        return _process_media(blob, media_time or 0)


def _extend_static_files(preview: Preview) -> None:
    """Append each file in `static` to SimCord's file of the same name, whose private names it can then use."""
    serve = preview._server._static
    additions = {f"/{path.name}": path.read_text("utf-8") for path in _ADDITIONS.iterdir()}

    async def extended(request: web.Request) -> Any:
        response = await serve(request)
        if request.path in additions:
            response.text += additions[request.path]
        return response

    vars(preview._server)["_static"] = extended


def _renumber_menus(page: _Page) -> None:
    """Number each menu by its content. The page keeps a choice by that number, even after an edit swaps the menu."""
    for message in page.preview.env.backend.messages.get(page.channel_id, {}).values():
        for part in walk_components(message.components):
            if "options" in part:
                part["id"] = crc32(repr((part["custom_id"], part["options"])).encode()) >> 1


def _patch_publishing(preview: Preview) -> None:
    """Publish each page as of now, and keep serving a replaced picture, which the browser may be about to fetch."""
    publish, prepare = preview._publish, preview._prepare_asset
    kept: LRUCache[tuple[str | None, str], tuple[str, bytes, str]] = LRUCache(_PICTURES_KEPT)

    def published(page: _Page, **options: Any) -> None:
        if page is preview._python:  # no browser shows this one
            return
        preview._advance_presentation_time()
        _renumber_menus(page)
        publish(page, **options)
        for name, asset in page.assets.items():
            if asset.digest and asset.contentType.startswith("image/"):
                kept[page.id, name] = asset.contentType, preview._blobs[asset.digest].data, asset.filename

    async def prepared(context: str | None, name: str, **options: Any) -> tuple[str, bytes, str]:
        try:
            return await prepare(context, name, **options)
        except SetupError:
            if (context, name) not in kept:
                raise
            return kept[context, name]

    vars(preview).update(_publish=published, _prepare_asset=prepared)
