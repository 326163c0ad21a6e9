"""Steps from a night's start to its result: the roll call, the rounds, the breaks and the final, with their timing."""

from collections.abc import Callable, Collection, Sequence

from bot.engine import Result
from bot.nights import seating, standings
from bot.nights.night import FEWEST, Entrant, Night, NightCloseReason, NightGame, NightPhase
from bot.runtime.clock import Alarm, Moment
from bot.tables.setup import HOUR, MINUTE

IDLE_AFTER = 10 * MINUTE
CALL = 2 * MINUTE
BREAK = 20
HURRY_AFTER = 10 * MINUTE
SIGN_UP_IDLE = 3 * HOUR
WAIT_FOR_MORE = 5 * MINUTE  # after a planned start at which too few have signed up
LATEST_START = 3 * HOUR  # after the time that was planned

NightStep = Callable[[Night, Moment], Night]


def next_alarm(night: Night) -> Alarm[NightStep] | None:
    if night.phase is NightPhase.SIGN_UP:
        if (starts := night.plan.starts) is None:
            return Alarm(night.touched + SIGN_UP_IDLE, _close_idle)
        return Alarm(starts if len(night.entrants) >= FEWEST else starts + WAIT_FOR_MORE, start_on_time)
    if night.deadline is None:
        return None
    return Alarm(night.deadline, _hurry if night.phase is NightPhase.PLAYING else _deal_next)


def credit_time(night: Night, now: float, lost: float) -> Night:
    """Give back time in which nobody could see or tap. A call or a break starts again, and a planned start stays."""
    if night.phase is NightPhase.OVER:
        return night
    deadline = None if night.deadline is None else night.deadline + lost
    if wait := {NightPhase.CALLING: CALL, NightPhase.BREAK: BREAK}.get(night.phase):
        deadline = now + wait
    entrants = tuple(entrant._replace(tapped=entrant.tapped + lost) for entrant in night.entrants)
    return night._replace(entrants=entrants, touched=night.touched + lost, deadline=deadline)


def is_idle(entrant: Entrant, moment: Moment) -> bool:
    return moment.now - entrant.tapped >= IDLE_AFTER


def start(night: Night, moment: Moment) -> Night:
    idle = [entrant.user for entrant in night.entrants if is_idle(entrant, moment)]
    return advance(_calling(night, moment, idle), moment)


def start_on_time(night: Night, moment: Moment) -> Night:
    assert night.plan.starts is not None
    if moment.now - night.plan.starts > LATEST_START:
        return night.over(NightCloseReason.MISSED)
    return start(night, moment) if len(night.entrants) >= FEWEST else night.over(NightCloseReason.TOO_FEW)


def make_up_numbers(night: Night, moment: Moment, nearby: Collection[int]) -> Night:
    """Seat those who are playing at another table in the channel, if the call would otherwise end with too few."""
    if night.phase is NightPhase.CALLING and len(night.present) < _needed(night):
        for user in set(nearby).intersection(night.called):
            night = night.with_entrant(user, away=False)
    return night


def awaited(night: Night) -> list[int]:
    """Return those who could say that they are ready, and have not. Only finalists are asked before the final."""
    if night.phase not in (NightPhase.PLAYING, NightPhase.BREAK) or night.final or night.stopping:
        return []
    playing = {user for game in night.round_games if not game.done for user in game.users}
    ready = {entrant.user for entrant in night.entrants if entrant.ready}
    return [user for user in _next_to_play(night) if user not in playing | ready]


def score(
    night: Night,
    moment: Moment,
    game_id: int,
    result: Result | None,
    away: Collection[int],
    played_for: Sequence[int] = (),
) -> Night:
    """Record a table's result, and who was away at its end. Doing it again changes nothing."""
    game = next((each for each in night.round_games if each.id == game_id and not each.done), None)
    if game is None:
        return night
    done = game.finished(result)._replace(played_for=tuple(played_for))
    for user in away:
        night = night.with_entrant(user, away=True)
    return advance(night.with_game(game_id, **done._asdict()), moment)


def deal_again(night: Night, moment: Moment, game_id: int) -> Night:
    """Give a game a new id, so that a table that storage lost before its result is dealt again."""
    return night.with_game(game_id, id=moment.new_id())


def stop(night: Night, moment: Moment, why: NightCloseReason) -> Night:
    if night.phase is NightPhase.OVER:
        return night
    night = night._replace(close_reason=why)
    return night if night.phase is NightPhase.PLAYING else _finish(night, moment)


def advance(night: Night, moment: Moment) -> Night:
    """Go on to what comes next, if nothing is awaited any more."""
    if night.phase is NightPhase.CALLING and not night.called:
        return _deal_next(night, moment)
    if night.phase is NightPhase.PLAYING and all(game.done for game in night.round_games):
        if night.final or night.stopping:
            return _finish(night, moment)
        night = night._replace(phase=NightPhase.BREAK, deadline=moment.now + BREAK, hurried=False)
    if night.phase is NightPhase.BREAK and _next_to_play(night) and not awaited(night):
        return _deal_next(night, moment)
    return night


def _next_to_play(night: Night) -> list[int]:
    if night.has_rounds_to_deal:
        return night.present
    finalists = standings.finalists(night) if night.phase is NightPhase.BREAK else []
    return [user for user in night.present if user in finalists]


def _needed(night: Night) -> int:
    return seating.SMALLEST if night.round else FEWEST


def _calling(night: Night, moment: Moment, users: Sequence[int]) -> Night:
    for user in users:
        night = night.with_entrant(user, away=True)
    return night._replace(phase=NightPhase.CALLING, called=tuple(users), deadline=moment.now + CALL)


def _deal_next(night: Night, moment: Moment) -> Night:
    if not night.has_rounds_to_deal:
        return _deal_final(night, moment)
    present, needed = night.present, _needed(night)
    if len(present) < needed:
        if night.phase is NightPhase.BREAK and len(night.staying) >= needed:
            return _calling(night, moment, [entrant.user for entrant in night.staying if entrant.away])
        # The final is still played, or those at the bottom could escape it by walking out together.
        return _deal_final(night._replace(close_reason=NightCloseReason.TOO_FEW), moment)
    order = [standing.user for standing in standings.ranking(night) if standing.user in present]
    if not night.round:
        moment.rng.shuffle(order)
    return _dealt(night, moment, seating.seated(order, (game.users for game in night.games)))


def _deal_final(night: Night, moment: Moment) -> Night:
    finalists = standings.finalists(night)
    return _dealt(night, moment, [finalists], final=True) if finalists else night.over()


def _finish(night: Night, moment: Moment) -> Night:
    """End the night. If a finalist ended it, the computer first plays the final, so that they cannot escape it."""
    if night.final is None and night.ended_by in standings.finalists(night):
        return _deal_final(night, moment)
    return night.over()


def _dealt(night: Night, moment: Moment, tables: list[list[int]], *, final: bool = False) -> Night:
    round = night.round + 1
    ids = sorted(moment.new_id() for _ in tables)
    games = (
        NightGame(game_id, round, tuple(moment.rng.sample(users, len(users))), final)
        for game_id, users in zip(ids, tables, strict=True)
    )
    return night._replace(
        phase=NightPhase.PLAYING,
        entrants=tuple(entrant._replace(ready=False) for entrant in night.entrants),
        called=(),
        round=round,
        games=(*night.games, *games),
        deadline=moment.now + HURRY_AFTER,
    )


def _hurry(night: Night, moment: Moment) -> Night:
    return night._replace(hurried=True, deadline=None)


def _close_idle(night: Night, moment: Moment) -> Night:
    return night.over(NightCloseReason.IDLE)
