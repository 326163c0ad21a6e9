"""Recognises the second half of a double tap, when the answer to the first has put another button under the thumb.

Only the reader's app knows where a button is on the screen. So, for a moment after a tap whose button has gone or
moved, any button that is new to its place may be the one under the thumb. A button that stayed where it was always
works, and so does every button while the tapped one, or the gap that its card left, is still there.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import discord
from cachetools import TTLCache

from bot.delivery.transport.sender import ANSWERED
from bot.runtime.clock import Clock

MOMENT = 0.5  # seconds after the answer to a tap
_TIME_TO_ANSWER = 3.0
_CARDS = ("play", "why", "gap")  # these ids end with the card, which keeps its place as it turns green, grey or a gap
_MOVES = ("take", "pass", "several", "wait", "auto")  # with other fields in its id, such a button does something else


class _Slot(NamedTuple):
    row: int  # from the bottom, since a chat grows upwards
    column: int
    meaning: str


class _Tap(NamedTuple):
    """What is kept of an interaction, which leaves out its token."""

    id: int
    button: str | None
    message: discord.Message
    extras: dict[Any, Any]  # the interaction's own, in which Sender notes when it answered


class DoubleTaps:
    """Remembers each user's last tap for a few seconds."""

    def __init__(self, clock: Clock) -> None:
        self._last = TTLCache[int, _Tap](math.inf, _TIME_TO_ANSWER + MOMENT, clock.now)  # by user

    def is_second_half(self, interaction: discord.Interaction, now: float) -> bool:
        """Say whether to ignore this interaction. Any other is noted, as it may be the first half of a double tap."""
        last, user = self._last, interaction.user.id
        data: Any = interaction.data or {}
        if interaction.message is None or data.get("component_type") != discord.ComponentType.button.value:
            self.forget(user)
            return False
        tap = _Tap(interaction.id, interaction.custom_id, interaction.message, interaction.extras)
        if (first := last.get(user)) and now < first.extras.get(ANSWERED, now) + MOMENT:
            if tap.button == first.button:
                return False  # it came before the redraw, which the first tap still describes
            if _is_new_under_the_thumb(first, tap):
                return True
        last[user] = tap
        return False

    def forget(self, user: int) -> None:
        self._last.pop(user, None)


def _is_new_under_the_thumb(first: _Tap, second: _Tap) -> bool:
    """Say whether the first tap's answer moved the second's button. Public buttons move for other reasons."""
    old, new = first.message, second.message
    if not (new.flags.ephemeral or isinstance(new.channel, discord.DMChannel)) or old.channel.id != new.channel.id:
        return False
    if new.id != old.id and new.id < first.id:
        return False
    before, after = _slots(old), _slots(new)
    thumb, landed = before.get(first.button), after.get(second.button)
    if thumb and landed and thumb.meaning == "react" and landed.row != thumb.row:
        return False  # a reaction only closes its own row, so it must not hold up a move in another
    return bool(thumb and landed and thumb not in after.values() and landed not in before.values())


def _slots(message: discord.Message) -> dict[str | None, _Slot]:
    """Return each control's slot, by its id."""
    return {
        custom_id: _Slot(row, column, _meaning(custom_id))
        for row, controls in enumerate(reversed(list(_rows(message.components))))
        for column, control in enumerate(controls)
        if (custom_id := getattr(control, "custom_id", None))
    }


def _rows(parts: Sequence[object]) -> Iterator[Sequence[object]]:
    for part in parts:
        if isinstance(part, discord.ActionRow):
            yield part.children
        elif isinstance(part, discord.Container):
            yield from _rows(part.children)


def _meaning(custom_id: str) -> str:
    fields = custom_id.split(":")
    verb = fields[1] if len(fields) > 1 else custom_id
    return fields[-1] if verb in _CARDS else custom_id if verb in _MOVES else verb
