"""The demo's page: SimCord's preview, which by itself is still, with a running clock."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager
from time import perf_counter
from typing import Any

import discord
from simcord import ChannelHandle, Env, MemberActor
from simcord.backend.access import can_access_channel
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._pages import _Page

from bot.cli.demo.simcord_patches import patch_preview
from bot.ui.art import emoji_png
from bot.ui.translator import Translator, language_of, languages

FASTEST = 20
_TICK = 0.1
_LONGEST_TICK = 1.0  # a computer that wakes from sleep has not used up anyone's turn
_REMEMBERED = 64  # revisions, of all open pages together


def locale_of(language: str) -> str:
    return next(locale.value for locale in discord.Locale if language_of(locale.value) == language)


class LivePage:
    """Runs the clock behind SimCord's preview, and answers its clicks and the toolbar that `static/app.js` adds.

    SimCord refuses a click that overlaps a step of the clock, or that was made before the newest refresh. It has no
    public way round either, so this class wraps the preview's own handler.
    """

    def __init__(self, env: Env, preview: Preview) -> None:
        self.url = preview.url
        self._env, self._preview = env, preview
        self._home = preview.channel
        self._speed: float = 0
        self._turn = asyncio.Lock()
        self._shown: deque[tuple[str, int, dict[str, str]]] = deque(maxlen=_REMEMBERED)
        self._published = len(env.http_requests)
        self._act = preview._action
        vars(preview)["_action"] = self._act_in_turn

    @property
    def locale(self) -> str:
        """Return every member's language in Discord, which the toolbar can change."""
        return self._preview.locale

    async def keep_time(
        self, speed: float, stop: asyncio.Event, others: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        """Advance the clock until the page closes or `stop` is set. `others` is awaited after each step."""
        self._speed, last = speed, perf_counter()
        while True:
            await asyncio.sleep(_TICK)
            async with self._turn:
                if stop.is_set() or self._preview._closed:
                    return
                now = perf_counter()
                if self._speed:
                    await self._env.advance_time(min(now - last, _LONGEST_TICK) * self._speed)
                    if others:
                        await others()
                last = now
                if len(self._env.http_requests) > self._published and not self._preview._closed:
                    await self.refresh()

    async def refresh(self) -> None:
        self._remember()
        self._published = len(self._env.http_requests)
        await self._preview.refresh()

    async def _act_in_turn(self, context: str | None, body: Any) -> dict[str, Any]:
        if not isinstance(body, Mapping):
            return await self._act(context, body)
        page = self._preview._get_page(context)
        if body.get("kind") == "toolbar":
            return self._toolbar(page, body.get("speed"))
        async with self._turn:
            self._remember()
            if body.get("kind") == "viewer":
                self._switch(page, body)
                await self._challenge(page, body)
            member = self._preview._viewer(page.viewer.id)
            # SimCord sends a page's messages and commands to the preview's channel, whichever the page shows.
            self._preview.channel = _channels_of(self._env, member).get(str(page.channel_id), self._home)
            page.viewer = member if self._preview.channel.guild else member.user  # only a user can act in a DM
            try:
                return await self._act(context, self._renewed(page, body))
            finally:
                self._preview.channel = self._home

    def _toolbar(self, page: _Page, speed: object) -> dict[str, Any]:
        if isinstance(speed, int) and 0 <= speed <= FASTEST:
            self._speed = speed
        channels, bot = _channels_of(self._env, self._preview._viewer(page.viewer.id)), self._env.backend.bot_user
        return {
            "now": self._env.now().isoformat(),
            "speed": self._speed,
            "channels": [(key, f"#{each.name}" if each.guild else f"@{bot.name}") for key, each in channels.items()],
            "languages": [(name, Translator(name)("language-name")) for name in languages()],
            "language": language_of(self.locale),
            "challenge": Translator(language_of(self.locale))("command-challenge"),
        }

    def _switch(self, page: _Page, body: Mapping[str, Any]) -> None:
        """Change the channel or language. The page sends this as a change of viewer, which redraws all of it."""
        channels = _channels_of(self._env, self._preview._viewer(body.get("viewer_id")))
        asked, usual = str(body.get("channel_id")), self._home
        if asked in map(str, self._env.backend.dm_channels.values()):  # another member's, so open this one's
            usual = next((each for each in channels.values() if each.guild is None), usual)
        page.channel_id = channels.get(asked, usual).id
        if body.get("language") in languages():
            self._preview.locale = locale_of(body["language"])

    async def _challenge(self, page: _Page, body: Mapping[str, Any]) -> None:
        """Use Challenge to Durak on the member that the page names, if any. SimCord's page has no Apps menu."""
        if rival := body.get("challenge"):
            member = self._preview._viewer(body.get("viewer_id"))
            channel = _channels_of(self._env, member)[str(page.channel_id)]
            channel = channel if channel.guild else self._home
            page.channel_id = channel.id
            await member.context_menu(channel, Translator()("command-challenge"), self._preview._viewer(rival))

    def _remember(self) -> None:
        known = {(context, revision) for context, revision, _ in self._shown}
        for context, page in self._preview._pages.items():
            if (context, page.revision) not in known:
                self._shown.append((context, page.revision, dict(_controls(page.snapshot))))

    def _renewed(self, page: _Page, body: Mapping[str, Any]) -> Mapping[str, Any]:
        """Aim an action at the page as it is now. A click follows its button, and never lands on another."""
        renewed = {**body, "published_revision": page.revision}
        if body.get("kind") not in ("click", "select"):
            return renewed
        then = next((keys for *at, keys in self._shown if at == [page.id, body.get("published_revision")]), {})
        meant = then.get(str(body.get("control_key")))
        key = next((key for key, control in _controls(page.snapshot) if control == meant), None)
        return {**renewed, "control_key": key} if key else body


def _channels_of(env: Env, member: MemberActor) -> dict[str, ChannelHandle]:
    """Return the member's channels by id, oldest first: the main one, its threads, and their direct messages."""
    return {
        str(channel.id): ChannelHandle(env, member.guild if channel.guild_id else None, channel)
        for channel in env.backend.channels.values()
        if can_access_channel(env, channel.id, member, history=True)
    }


def _controls(shown: object) -> Iterator[tuple[str, str]]:
    """Yield each button's and menu's key, which is its position on the page, with its message and custom id."""
    if isinstance(shown, dict):
        if (key := shown.get("control_key")) and "custom_id" in shown:
            yield key, f"{key.partition(':component:')[0]} {shown['custom_id']}"
        shown = list(shown.values())
    if isinstance(shown, list):
        for part in shown:
            yield from _controls(part)


@asynccontextmanager
async def live_page(
    env: Env, channel: ChannelHandle, viewers: Sequence[MemberActor], locale: str
) -> AsyncIterator[LivePage]:
    # SimCord keeps an uploaded emoji's name, and drops its image.
    emojis = env.backend.application_emojis.values()
    assets = {f"{CDN_BASE}/emojis/{each.id}.png": (f"{each.name}.png", emoji_png(each.name)) for each in emojis}
    preview = env.preview(channel, viewers=viewers, layout="channel", locale=locale, assets=assets)
    patch_preview(preview)
    async with preview:
        yield LivePage(env, preview)
