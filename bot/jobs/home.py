"""Posts in each server's home channel. Only the process that holds a server's shard posts for it."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord

from bot.delivery.messages.context import nonce
from bot.delivery.transport.errors import FAULTS, UNKNOWN_CHANNEL, describe_error, is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.jobs.base import Job
from bot.storage import Measure, Period
from bot.storage.servers.editions import MOST_IGNORED, Edition, Subscription, next_due, owed
from bot.storage.servers.home import SeasonEnd
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.screens.boards import weekly
from bot.ui.translator import Translator, language_of

log = logging.getLogger(__name__)

_LOOK_EVERY = 3600  # seconds; a post that was refused waits no longer
_RETRY_AFTER = 60
_NONCE_LASTS = 120  # Discord promises "a few minutes"


class HomeJob(Job):
    """Posts each morning's news, each week's honours and each season's end once, even across a restart."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._poster: asyncio.Task[None] | None = None
        self._announcing: set[SeasonEnd] = set()
        self._posting = asyncio.Lock()

    async def on_ready(self) -> None:
        if self._poster is None:
            self._poster = self.tasks.repeat("The home channels' posts", self._post_what_is_due)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        found = await self.store.home.subscription(channel.guild.id)
        if found and found.channel == channel.id:
            await self.store.home.channel_gone(found.guild, channel.id, self.clock.now())

    def note_tap(self, interaction: discord.Interaction) -> None:
        """Count a tap on a morning post as an answer to it. No other silent message stays in a channel."""
        if interaction.message and interaction.message.flags.silent and interaction.guild_id:
            self.tasks.start(self.store.home.acted_on(interaction.guild_id))

    async def reschedule(self, guild: int) -> None:
        """Wake for a server's next post, if a change of its settings has put that before the next look."""
        found, now = await self.store.home.subscription(guild), self.clock.now()

        async def look() -> float | None:
            pause = await self._post_what_is_due()
            return pause if pause <= _RETRY_AFTER else None

        if found and (wait := next_due(found, now) - now) < _LOOK_EVERY:
            self.tasks.repeat("A home channel's post", look, after=max(0, wait))

    async def announce_seasons(self, interaction: discord.Interaction | None = None) -> bool:
        """Announce the seasons that have ended, or only the interaction's server's. Return False if one must wait."""
        settled = True
        for end in await self.store.home.seasons_owed(self.shards):
            if end in self._announcing or (interaction and interaction.guild_id != end.guild):
                continue
            self._announcing.add(end)
            done = False
            with self.tasks.contained(f"Server {end.guild}: announcing a season's end"):
                done = await self._announce_once(end, interaction)
            self._announcing.discard(end)
            settled &= done
        return settled

    async def _announce_once(self, end: SeasonEnd, interaction: discord.Interaction | None) -> bool:
        try:
            if not self._maybe_posted(end.sending):
                await self._announce(end, interaction)
        except FAULTS as error:
            log.warning("Server %s: a season's end was not announced (%s)", end.guild, describe_error(error))
            await self.store.home.season_sending(end, None)
            if interaction or is_transient(error):
                return False
        await self.store.home.season_done(end)
        return True

    async def _announce(self, end: SeasonEnd, interaction: discord.Interaction | None) -> None:
        """Post a season's end in the home channel or, failing that, where the admin ended the season."""
        guild, season = end.guild, end.season
        await self.store.boards.settle(guild)
        honours = await self.store.home.of_season(guild, season)
        if not honours.games:
            return
        best = await self.store.boards.page(
            guild, self.clock.now(), period=Period.SEASON, measure=Measure.SKILL, season=season
        )
        faces = [*(each.user for each in best.top), honours.fool.holders[0].user if honours.fool else None]

        async def drawn_for(channel: int) -> Screen:
            display = await self._display(Translator(end.language), guild, channel, faces)
            return weekly.season(display, season, honours, best)

        if found := await self.store.home.subscription(guild):
            try:
                await self._send_season(found.channel, await drawn_for(found.channel), end)
                return
            except FAULTS as error:
                log.warning("Server %s: the home channel refused a season's end (%s)", guild, describe_error(error))
                await self.store.home.season_sending(end, None)
        screen = await drawn_for(end.channel)
        if interaction:
            await self.store.home.season_sending(end, 0)  # a reply has no nonce, so it is never sent again
            await self.sender.reply(interaction, lambda: screen, public=True)
        else:
            await self._send_season(end.channel, screen, end)

    async def _send_season(self, channel: int, screen: Screen, end: SeasonEnd) -> None:
        await self.sender.request_queue.turn(Urgency.LAST)
        await self.store.home.season_sending(end, self.clock.now())
        await self._send(channel, screen, "season", end.guild, end.season)

    def _maybe_posted(self, sending: float | None) -> bool:
        """Say whether the bot stopped while sending a post, so long ago that Discord has forgotten the nonce."""
        return sending is not None and sending < self.clock.now() - _NONCE_LASTS

    async def _post_what_is_due(self) -> float:
        """Make every post that is due, and return the seconds until another may be."""
        clock, contained = self.clock, self.tasks.contained
        wake, settled = clock.now() + _LOOK_EVERY, False
        with contained("Announcing the ends of seasons"):
            settled = await self.announce_seasons()
        async with self._posting:
            for found in await self.store.home.subscriptions(self.shards):
                done = False
                with contained(f"Server {found.guild}: the home channel's post"):
                    now = clock.now()
                    if (due := next_due(found, now)) > now:
                        wake = min(wake, due)
                    done = await self._post(found)
                settled &= done
        wait = max(0, wake - clock.now())
        return wait if settled else min(wait, _RETRY_AFTER)

    async def _post(self, found: Subscription) -> bool:
        """Make the post that is owed, if there is one. Return False if the server should be looked at again soon."""
        stored, guild = self.store.home, found.guild
        if found.sending is not None and self._maybe_posted(found.sending):
            await stored.done(found, owed(found, found.sending) or Edition(None, None), found.sending)
            return False
        if (edition := owed(found, self.clock.now())) is None:
            return True
        if edition.day and found.mornings.ignored and await stored.played_since_last_post(found):
            await stored.acted_on(guild)
            found = replace(found, mornings=found.mornings._replace(ignored=0))
        if edition.day and found.mornings.ignored >= MOST_IGNORED:
            await stored.done(found, edition._replace(week=None))  # the post that ends the quiet will tell the week
            return True
        if (screen := await self._draw(found, edition)) is None:
            await stored.done(found, edition)
            return True
        await self.sender.request_queue.turn(Urgency.LAST)  # before the claim: a post that only waits is not sent
        if not await stored.claim(found, now := self.clock.now()):
            return False
        day, week = edition
        identity = ("morning", guild, day) if day else ("week", guild, week and week.monday)
        try:
            await self._send(found.channel, screen, *identity, silent=day is not None)
        except FAULTS as error:
            return await self._failed(found, error)
        await stored.done(found, edition, now)
        return True

    async def _draw(self, found: Subscription, edition: Edition) -> Screen | None:
        """Draw an edition, or return None if there is only an empty week to tell."""
        stored, guild, words, (day, week) = self.store.home, found.guild, self._words(found), edition
        news = await stored.of_morning(found, day) if day else None
        last = found.mornings.ignored == MOST_IGNORED - 1
        if week:
            await self.store.boards.settle(guild)
            if not (honours := await stored.of_week(guild, week)).empty:
                fools = await self.store.boards.page(guild, week.start, period=Period.WEEK)
                display = await self._display(words, guild, found.channel, [each.user for each in fools.top])
                return weekly.post(display, week, honours, fools, news, last=last)
        return weekly.morning(words, day, news, last=last) if day and news else None

    async def _failed(self, found: Subscription, error: BaseException) -> bool:
        reason = describe_error(error)
        if reason != found.refusal:
            log.warning("Server %s: the home channel's post was not made (%s)", found.guild, reason)
        await self.store.home.not_sent(found.guild, reason)
        if isinstance(error, discord.NotFound) and error.code == UNKNOWN_CHANNEL:
            await self.store.home.channel_gone(found.guild, found.channel, self.clock.now())
        return not is_transient(error)

    def _words(self, found: Subscription) -> Translator:
        """Choose the post's language: the server's setting, a Community's locale, or else the admin's."""
        server = self.bot.get_guild(found.guild)
        community = server and "COMMUNITY" in server.features and language_of(server.preferred_locale.value)
        return Translator(found.language or community or found.admins_language)

    async def _display(self, words: Translator, guild: int, channel: int, faces: Sequence[int | None]) -> Display:
        """Return how to draw a post: with its podium, unless the channel is known to refuse pictures."""
        server = self.bot.get_guild(guild)
        place = server.get_channel_or_thread(channel) if server else None
        refuses = server and server.me and place and not place.permissions_for(server.me).attach_files
        display = Display(words, self.sender.card_labels, not refuses and self.sender.picture_policy.allowed(channel))
        return await self.sender.faces.dressed(display, guild, faces)

    async def _send(self, channel: int, screen: Screen, *identity: object, silent: bool = False) -> None:
        send = partial(self.bot.get_partial_messageable(channel).send, nonce=nonce(channel, *identity), silent=silent)
        await self.sender.deliver(screen, lambda: screen, lambda payload: send(**payload.to_send()), channel)
