"""Every interaction passes here, so that each gets exactly one answer, whatever goes wrong."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.delivery.transport import errors, places
from bot.delivery.transport.sender import Sender
from bot.runtime.refusals import Refusal, Refused
from bot.storage import StorageError
from bot.tasks import Tasks
from bot.ui.components import plain_message
from bot.ui.screens.people import menu
from cogs.double_taps import DoubleTaps
from cogs.rate_limit import RateLimit
from cogs.visits import Visits

log = logging.getLogger(__name__)

MOST_INTERACTIONS, PER_SECONDS = 50, 5.0
_TOO_LATE = (errors.UNKNOWN_MESSAGE, errors.UNKNOWN_WEBHOOK, errors.UNKNOWN_INTERACTION)
_DEAD_ENDS = (Refusal.TABLE_CLOSED, Refusal.ALREADY_PLAYING)  # a guest may have no other button left


class Gate:
    """Runs a handler, after the checks for double taps and floods, and turns whatever it raises into an answer."""

    def __init__(self, sender: Sender, tasks: Tasks, visits: Visits) -> None:
        self._sender, self._tasks, self._visits = sender, tasks, visits
        self._rate_limit = RateLimit(MOST_INTERACTIONS, PER_SECONDS)
        self.double_taps = DoubleTaps(sender.clock)

    async def run(self, interaction: discord.Interaction, handle: Callable[[], Awaitable[None]]) -> None:
        # Taps still arrive while the bot disconnects, when it can no longer draw or answer.
        with self._tasks.joined(), self._sender.handling(interaction):
            await self._answer(interaction, handle)

    async def _answer(self, interaction: discord.Interaction, handle: Callable[[], Awaitable[None]]) -> None:
        interaction.extras["heard"] = now = self._sender.clock.now()
        try:
            too_fast = self._rate_limit.exceeded(interaction.user.id, now)
            if self.double_taps.is_second_half(interaction, now):
                await self._sender.acknowledge(interaction)
                return
            if too_fast:
                raise Refused(Refusal.TOO_FAST)
            if places.in_bot_dm(interaction) and not await self._visits.admit(interaction):
                self.double_taps.forget(interaction.user.id)  # only the process that answers can tell them
                return
            self._sender.faces.heard_from(places.scope_of(interaction), places.member_of(interaction))
            await handle()
        except Refused as refused:
            await self.refuse(interaction, refused)
            if refused.code is Refusal.TABLE_CLOSED:
                await self._sender.remove_if_abandoned(interaction)
        except StorageError as error:
            log.error("The database refused a change: %s", error)
            await self.refuse(interaction, Refused(Refusal.NOT_SAVED))
        except Exception as error:
            if errors.is_transient(error) or (isinstance(error, discord.NotFound) and error.code in _TOO_LATE):
                log.warning("An answer did not reach Discord (%s)", errors.describe_error(error))
                return
            log.exception("Unexpected error in %s", _subject(interaction))
            await self.refuse(interaction, Refused(Refusal.UNEXPECTED))

    async def refuse(self, interaction: discord.Interaction, refused: Refused) -> None:
        display = self._sender.display(interaction)
        way_on = menu.opener(display.words, named=True) if refused.code in _DEAD_ENDS else None
        screen = plain_message(display.refusal(refused), way_on)
        try:
            await self._sender.reply(interaction, lambda: screen)
        except errors.FAULTS as error:
            log.warning("A refusal did not reach Discord (%s)", errors.describe_error(error))


def _subject(interaction: discord.Interaction) -> str:
    """Name a command, or a button's verb and table, for the log. The rest of an id can name a card."""
    if interaction.command:
        return f"/{interaction.command.qualified_name}"
    return ":".join((interaction.custom_id or "").split(":")[:3])
