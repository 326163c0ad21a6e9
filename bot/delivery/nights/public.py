"""A night's one public message."""

from collections.abc import Awaitable, Callable

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.public_message import OLD_AGE, PublicMessage
from bot.nights import Night, NightClosing, NightPhase, night_view_of, rounds
from bot.nights.service.night_service import NightService
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.screens.nights import public as night_screen

_SLOWER = 2.5  # than a table is edited, to leave the channel's other writes to the pings


class PublicNight(PublicMessage[Night]):
    KIND = "Night"

    def __init__(
        self,
        context: DeliveryContext,
        programme: NightService,
        night_id: int,
        on_over: Callable[[], Awaitable[None]],
        on_parking: Callable[[], None],
    ) -> None:
        super().__init__(context, programme, night_id, on_over, on_parking)
        self._programme = programme
        self._edit_gap *= _SLOWER

    def post_refused(self) -> None:
        """Discord lets a bot edit its message in a channel where it may not post, so an edit does not find this out."""
        self._refused_at = self._clock.now()
        self.park(True)

    def _screen(self, night: Night, display: Display) -> Screen:
        return night_screen.screen(display, night_view_of(night))

    def _language(self, night: Night) -> str:
        return night.plan.setup.language

    def _is_closed(self, night: Night) -> bool:
        return night.phase is NightPhase.OVER

    def _chapter(self, night: Night) -> object:
        return night.phase, night.round

    def _worth_moving(self, night: Night, age: float, buried: bool) -> bool:
        """A sign-up for a later day stays where it is if it can, so that a pin or a link to it keeps working."""
        if night.phase is NightPhase.SIGN_UP:
            return night.plan.starts is None and (buried or age > OLD_AGE)
        return self._chapter(night) != self._shown_chapter and (buried or age > OLD_AGE)

    async def _abandon(self, night: Night) -> None:
        await self._programme.apply(night.id, rounds.stop, NightClosing.UNREACHABLE)
