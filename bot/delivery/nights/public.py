"""A night's one public message."""

from bot.delivery.messages.public_message import OLD_AGE, PublicMessage
from bot.nights import Night, NightPhase, night_view_of
from bot.ui.components import Screen
from bot.ui.screens.nights import public as night_screen


class PublicNight(PublicMessage[Night]):
    """Shows a night's sign-up, rounds and result. It moves to the bottom only when the phase or the round changes."""

    _EDIT_GAPS = 2.5  # which leaves the channel's other writes to the pings

    def _draw(self) -> Screen:
        night = self._current()
        return night_screen.screen(self._display(night.plan.setup.language), night_view_of(night))

    def _chapter(self, night: Night) -> object:
        return night.phase, night.round

    def _worth_moving(self, night: Night, age: float, buried: bool) -> bool:
        if night.phase is NightPhase.SIGN_UP:  # One for a later day stays, so that a pin or a link to it keeps working.
            return night.plan.starts is None and (buried or age > OLD_AGE)
        return self._chapter(night) != self._shown_chapter and (buried or age > OLD_AGE)
