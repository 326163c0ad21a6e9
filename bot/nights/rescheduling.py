"""Steps that move a night's start."""

from collections.abc import Iterable

from bot.nights import attendance
from bot.nights.night import Night
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused


def require_movable(night: Night, user: int, moderator: bool) -> None:
    attendance.require_organiser(night, user, moderator)
    if night.running:
        raise Refused(Refusal.NIGHT_BEGUN)


def move(night: Night, moment: Moment, user: int, moderator: bool, starts: float, here: Iterable[Night]) -> Night:
    """Give a sign-up a new start, and call everyone else in it to look. `here` are the channel's nights."""
    require_movable(night, user, moderator)
    if starts == night.plan.starts:
        return night  # a double tap
    if starts <= moment.now:
        raise Refused(Refusal.START_PASSED)
    if any(other.plan.starts == starts and not other.running for other in here):
        raise Refused(Refusal.START_TAKEN)
    called = tuple(entrant.user for entrant in night.entrants if entrant.user != user)
    return night._replace(plan=night.plan._replace(starts=starts), called=called)
