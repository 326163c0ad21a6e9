"""All the live messages of one table or night: the public one, the hands and the pings."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.hand import Hand
from bot.delivery.messages.pings import Pings
from bot.delivery.messages.public_message import PublicMessage, S
from bot.delivery.messages.reactions import Reactions
from bot.runtime.outages import game_scope
from bot.runtime.refusals import Refused
from bot.runtime.registry import Registry
from bot.storage import StorageError
from bot.tables import Table
from bot.ui.reactions import Reaction

H = TypeVar("H", bound=Hand)

NEXT_MOVE = 3  # seconds for which a small change waits to go out with a move
_TRY_AGAIN_EVERY, GIVE_UP_AFTER = 60, 3600  # seconds, while a channel that refuses the bot keeps people from playing


class GameMessages(ABC, Generic[S, H]):
    """Owns the writers of one table or night, and stops its deadlines while the channel keeps its people out."""

    public: PublicMessage[S]
    pings: Pings[S]

    def __init__(
        self, context: DeliveryContext, service: Registry[S], state: S, on_done: Callable[[int], None]
    ) -> None:
        """`on_done` is given the id once the last message has been written."""
        self.state = state
        self._context, self._service, self._on_done = context, service, on_done
        self._hands: dict[int, H] = {}
        self._reactions = Reactions()
        self._shut_out: asyncio.Task[None] | None = None
        self._pause: asyncio.Task[None] | None = None  # between two tries of a channel that refuses the bot
        self._done = False
        context.scroll_depth.watch(state.venue.channels)
        context.outages.add_probe(game_scope(state.id), self._probe)

    @property
    def failing(self) -> bool:
        """Say whether Discord has refused the latest write of any of the messages."""
        return self.public.failing or self.pings.failing or any(hand.failing for hand in self._hands.values())

    def hand(self, user: int) -> H:
        if user not in self._hands:
            self._hands[user] = self._new_hand(user)
        return self._hands[user]

    def hand_for(self, interaction: discord.Interaction) -> H:
        """Return the hand that answers this tap or command."""
        return self.hand(interaction.user.id)

    def has_live_hand(self, user: int) -> bool:
        return user in self._hands and self._hands[user].alive

    def redraw_hands(self, users: Collection[int]) -> None:
        for hand in self._hands_of(users):
            hand.redraw()

    def show_with_next_move(self, users: Collection[int]) -> None:
        """Show a small change in these users' hands. It gets edits of its own only if no move comes soon."""
        for hand in self._hands_of(users):
            hand.wake_within(NEXT_MOVE)

    def react(self, table: Table, seat: int, reaction: Reaction) -> None:
        """Show a seat's reaction until the bout ends. A message that it does not change is not edited."""
        self._reactions.add(table, seat, reaction)
        for hands in self._hands_by_surface():
            for hand in hands.values():
                if hand.shows(table):
                    hand.wake_when_quiet()

    async def abandon(self) -> None:
        """End the table or night without another write, since its channel is out of reach."""
        self.public.block()
        with suppress(Refused, StorageError):  # If it cannot be ended now, its own timer ends it later.
            await self._service.abandon(self.state.id)

    def on_posted(self) -> None:
        for hand in self._hands.values():
            hand.on_public_posted()

    def on_blocking_changed(self) -> None:
        self.redraw_hands(self._hands)
        self.pings.review()
        self._wait_if_shut_out()

    async def on_last_write(self) -> None:
        await self.pings.finished()
        if not self._done:
            self._done = True
            await self._let_go()
            self.public.stop_alarm()
            self._context.scroll_depth.unwatch(self.state.venue.channels)
            self._context.outages.remove_probe(game_scope(self.state.id))
            self._on_done(self.state.id)

    @abstractmethod
    def _new_hand(self, user: int) -> H: ...

    @abstractmethod
    def _needs_the_channel(self) -> bool:
        """Say whether someone is awaited who could not play, or be told to, if the channel refused the bot."""

    @abstractmethod
    async def _let_go(self) -> None:
        """Let the ended table or night be retired."""

    def _hands_by_surface(self) -> Sequence[Mapping[int, H]]:
        return [self._hands]

    def _hands_of(self, users: Collection[int]) -> list[H]:
        return [hands[user] for hands in self._hands_by_surface() for user in hands.keys() & users]

    def _patience(self) -> float:
        """Return how long to wait for a channel that refuses the bot."""
        return GIVE_UP_AFTER

    async def _probe(self, guild: int) -> None:
        await self.public.probe()
        self._wait_if_shut_out()

    def _is_shut_out(self) -> bool:
        return self.public.blocked and self._needs_the_channel()

    def _wait_if_shut_out(self) -> None:
        if not self._is_shut_out():
            if self._pause:
                self._pause.cancel()  # so that the clock starts again at once
        elif self._shut_out is None or self._shut_out.done():
            self._context.outages.begin(game_scope(self.state.id), self)
            self._shut_out = self._context.tasks.start(self._wait_to_be_let_in())

    async def _wait_to_be_let_in(self) -> None:
        clock = self._context.sender.clock
        give_up = clock.now() + self._patience()
        while self._is_shut_out() and clock.now() < give_up:
            self._pause = self._context.tasks.start(clock.sleep(_TRY_AGAIN_EVERY))
            await asyncio.wait([self._pause])
            if not self._done:
                self.public.unblock()
                await self.public.finished()
                await self.pings.finished()
        if self._is_shut_out():
            await self.abandon()
        self._context.outages.end(game_scope(self.state.id), self, noticed=True)
