"""Where SimCord's page differs from Discord in a way that spoils a game. It has no public hooks for these."""

import math
from collections import OrderedDict
from pathlib import Path
from typing import Any
from zlib import crc32

from aiohttp import web
from simcord import SetupError
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media
from simcord.preview._pages import _Page

_ADDITIONS = Path(__file__).with_name("static")
_PICTURES_KEPT = 500


def mend(preview: Preview) -> None:
    """Before the preview is entered."""
    preview._media_worker = _OwnPictures()
    # A tab in the background seldom polls, and SimCord would end it after ten minutes of the demo's time.
    vars(preview)["_PAGE_LEASE_SECONDS"] = math.inf
    # A page that has no message to focus on opens at the channel's end.
    vars(preview)["_initial_target"] = lambda viewer, channel: None
    # A page is checked as it is published. A second check as it is read drops any picture that was replaced since.
    vars(preview)["_filter_dependencies"] = lambda page, payload: False
    _extend_static_files(preview)
    _publish_as_of_now(preview)
    _serve_pictures_that_were_just_replaced(preview)


class _OwnPictures(MediaWorker):
    """SimCord starts a process to check each picture, and refuses a ninth that waits. The bot drew all of these."""

    async def validate(self, key: str, blob: bytes, *, media_time: float | None = None) -> MediaInfo:
        return _process_media(blob, media_time or 0)


def _extend_static_files(preview: Preview) -> None:
    """Each file in `static` is appended to SimCord's file of the same name, and so shares its private names."""
    serve = preview._server._static
    additions = {f"/{path.name}": path.read_text("utf-8") for path in _ADDITIONS.iterdir()}

    async def extended(request: web.Request) -> Any:
        response = await serve(request)
        if request.path in additions:
            response.text += additions[request.path]
        return response

    vars(preview._server)["_static"] = extended


def _publish_as_of_now(preview: Preview) -> None:
    publish = preview._publish

    def published(page: _Page, **options: Any) -> None:
        if page is not preview._python:  # no browser shows this one
            preview._advance_presentation_time()
            _renumber_menus(page)
            publish(page, **options)

    vars(preview)["_publish"] = published


def _renumber_menus(page: _Page) -> None:
    """The page remembers a choice by the menu's number in its message, even after an edit puts another menu there."""
    for message in page.preview.env.backend.messages.get(page.channel_id, {}).values():
        for part in walk_components(message.components):
            if "options" in part:
                part["id"] = crc32(repr((part["custom_id"], part["options"])).encode()) >> 1


def _serve_pictures_that_were_just_replaced(preview: Preview) -> None:
    """SimCord forgets a picture or an emoji as its message is edited, when the browser may be about to fetch it."""
    publish, prepare = preview._publish, preview._prepare_asset
    kept: OrderedDict[tuple[str | None, str], tuple[str, bytes, str]] = OrderedDict()

    def published(page: _Page, **options: Any) -> None:
        publish(page, **options)
        for name, asset in page.assets.items():
            if asset.digest and asset.contentType.startswith("image/"):
                kept[page.id, name] = asset.contentType, preview._blobs[asset.digest].data, asset.filename
                kept.move_to_end((page.id, name))
        while len(kept) > _PICTURES_KEPT:
            kept.popitem(last=False)

    async def prepared(context: str | None, name: str, **options: Any) -> tuple[str, bytes, str]:
        try:
            return await prepare(context, name, **options)
        except SetupError:
            if (context, name) not in kept:
                raise
            return kept[context, name]

    vars(preview).update(_publish=published, _prepare_asset=prepared)
