"""Where SimCord's page differs from Discord in a way that spoils a game. It has no public hooks for these."""

from typing import Any
from zlib import crc32

from aiohttp import web
from simcord.components import walk_components
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker, _process_media

_STAY_AT_THE_BOTTOM = """
{
  const timeline = document.querySelector("#channel-timeline");
  let following = true, touched = -Infinity;
  for (const kind of ["wheel", "touchmove", "keydown", "pointerdown", "pointermove"]) {
    timeline.addEventListener(kind, (event) => {
      const onScrollbar = event.target === timeline && event.buttons;
      if (onScrollbar || !kind.startsWith("pointer")) touched = performance.now();
    }, { passive: true });
  }
  timeline.addEventListener("scroll", () => {
    const below = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight;
    if (below < 2) following = true;
    else if (performance.now() - touched < 500) following = false;
  });
  new ResizeObserver(() => {
    if (following) timeline.scrollTop = timeline.scrollHeight;
  }).observe(document.querySelector("#channel-message-list"));
}
"""


def mend(preview: Preview) -> None:
    """Before the preview is entered."""
    preview._media_worker = _OwnPictures()
    _keep_the_hand_in_view(preview)
    _show_each_menus_own_choice(preview)


class _OwnPictures(MediaWorker):
    """SimCord starts a process to check each picture, so a hand takes seconds. The bot drew all of these itself."""

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> MediaInfo:
        return _process_media(blob, media_time)


def _keep_the_hand_in_view(preview: Preview) -> None:
    """The page stops following the channel's end whenever the table's picture is replaced."""
    serve = preview._server._static

    async def extended(request: web.Request) -> Any:
        response = await serve(request)
        if request.path == "/app.js":
            response.text += _STAY_AT_THE_BOTTOM
        return response

    vars(preview._server)["_static"] = extended


def _show_each_menus_own_choice(preview: Preview) -> None:
    """The page remembers a choice by the menu's number in its message, even after an edit puts another menu there."""
    publish = preview._publish

    def renumbered(*args: Any, **kwargs: Any) -> None:
        for message in preview.env.backend.messages.get(preview.channel.id, {}).values():
            for part in walk_components(message.components):
                if "options" in part:
                    part["id"] = crc32(repr((part["custom_id"], part["options"])).encode()) >> 1
        publish(*args, **kwargs)

    vars(preview)["_publish"] = renumbered
