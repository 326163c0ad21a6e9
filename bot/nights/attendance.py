"""Steps for signing up, coming back, getting ready and leaving, and for what the organiser may do."""

from collections.abc import Iterable

from bot.nights import rounds
from bot.nights.night import FEWEST, MOST, Entrant, Night, NightCloseReason, NightPhase, Plan
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Person, Venue


def opened(moment: Moment, venue: Venue, organiser: Person, games: int, plan: Plan) -> Night:
    night = Night(moment.new_id(), venue, plan.fitted(), organiser.id, (), moment.now, plan.rounds)
    return sign_up(night, moment, organiser, games)


def sign_up(night: Night, moment: Moment, person: Person, games: int) -> Night:
    """Add a person to the night. Someone who left gets their scores back."""
    require_open(night)
    if person.id in night.removed:
        raise Refused(Refusal.NIGHT_REMOVED)
    night = unbar(night, moment, person.id)
    if night.entrant(person.id) is None:
        if not night.has_rounds_to_deal:
            raise Refused(Refusal.NIGHT_TOO_LATE)
        if len(night.entrants) >= MOST:
            raise Refused(Refusal.NIGHT_FULL, most=MOST)
        night = night._replace(entrants=(*night.entrants, Entrant(person.id, "", games=games, lot=moment.rng.random())))
    return mark_present(_with_an_organiser(night.with_entrant(person.id, left=False, removed=False)), moment, person)


def mark_present(night: Night, moment: Moment, person: Person) -> Night:
    """Record that a person has tapped something, which brings them back if they were away."""
    if night.phase is NightPhase.OVER or not night.includes(person.id):
        return night
    night = night.with_entrant(
        person.id, name=person.name, username=person.username, language=person.language, away=False
    )
    if night.phase is NightPhase.SIGN_UP:
        night = night.with_entrant(person.id, tapped=moment.now)
    return _no_longer_awaited(night, moment, person.id)


def ready(night: Night, moment: Moment, user: int, round: int) -> Night:
    """Mark a person ready for whatever follows this `round`."""
    if round != night.round or user not in rounds.awaited(night):
        return night
    return rounds.advance(night.with_entrant(user, ready=True), moment)


def leave(night: Night, moment: Moment, user: int) -> Night:
    """Take a person out of the night. If they have been dealt in they keep their scores, and any place in the final."""
    require_open(night)
    if not night.includes(user):
        raise Refused(Refusal.NIGHT_REMOVED if night.was_removed(user) else Refusal.NIGHT_NOT_IN)
    if any(user in game.users for game in night.games):
        night = night.with_entrant(user, left=True, away=False, ready=False)
    else:
        night = night._replace(entrants=tuple(each for each in night.entrants if each.user != user))
    if not night.entrants:
        return night.over(NightCloseReason.DESERTED)
    return _no_longer_awaited(_with_an_organiser(night), moment, user)


def remove(night: Night, moment: Moment, user: int, moderator: bool, unwanted: int) -> Night:
    require_organiser(night, user, moderator)
    if unwanted == user or not night.includes(unwanted):
        return night
    night = night._replace(removed=(*night.removed, unwanted))
    return leave(night.with_entrant(unwanted, removed=True), moment, unwanted)


def bar(night: Night, moment: Moment, user: int) -> Night:
    """Remove someone whom an admin has barred from the server's tables."""
    if night.phase is NightPhase.OVER or not night.includes(user):
        return night
    return leave(night._replace(barred=(*night.barred, user)).with_entrant(user, removed=True), moment, user)


def unbar(night: Night, moment: Moment, user: int) -> Night:
    return night._replace(barred=tuple(each for each in night.barred if each != user))


def readmit(night: Night, moment: Moment, user: int, moderator: bool, removed: int) -> Night:
    """Undo a removal. Signing up again is left to them."""
    require_organiser(night, user, moderator)
    return night._replace(removed=tuple(each for each in night.removed if each != removed))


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


def is_early(night: Night, now: float) -> bool:
    """Say whether the night could begin, but is too far ahead of its start for those who signed up to be there."""
    starts, could = night.plan.starts, night.phase is NightPhase.SIGN_UP and len(night.entrants) >= FEWEST
    return could and starts is not None and starts - now > rounds.IDLE_AFTER


def begin(night: Night, moment: Moment, user: int) -> Night:
    """Begin the night. If it has no start time and its organiser has wandered off, whoever begins it takes over."""
    require_open(night)
    if night.running:
        return night  # a double tap
    organiser = night.entrant(night.organiser)
    if organiser and night.plan.starts is None and rounds.is_idle(organiser, moment) and night.includes(user):
        night = night._replace(organiser=user)
    require_organiser(night, user, moderator=False)
    if len(night.entrants) < FEWEST:
        raise Refused(Refusal.NIGHT_TOO_FEW, fewest=FEWEST)
    return rounds.start(night, moment)


def cut_short(night: Night, moment: Moment, user: int, moderator: bool) -> Night:
    """Make the latest round the last. The final follows as usual."""
    require_organiser(night, user, moderator)
    if not (night.round and night.has_rounds_to_deal):
        return night
    return rounds.advance(night._replace(last_round=night.round, called=()), moment)


def end(night: Night, moment: Moment, user: int, moderator: bool) -> Night:
    require_organiser(night, user, moderator)
    return night if night.stopping else rounds.stop(night._replace(ended_by=user), moment, NightCloseReason.ENDED)


def require_open(night: Night) -> None:
    if night.phase is NightPhase.OVER:
        raise Refused(Refusal.NIGHT_OVER)


def require_organiser(night: Night, user: int, moderator: bool) -> None:
    require_open(night)
    if not moderator and (user not in (night.organiser, night.in_charge) or not night.includes(user)):
        raise Refused(Refusal.NOT_ORGANISER)


def require_movable(night: Night, user: int, moderator: bool) -> None:
    require_organiser(night, user, moderator)
    if night.running:
        raise Refused(Refusal.NIGHT_BEGUN)


def _with_an_organiser(night: Night) -> Night:
    if night.includes(night.organiser) or not night.staying:
        return night
    return night._replace(organiser=min(night.staying, key=lambda entrant: entrant.away).user)


def _no_longer_awaited(night: Night, moment: Moment, user: int) -> Night:
    return rounds.advance(night._replace(called=tuple(each for each in night.called if each != user)), moment)
