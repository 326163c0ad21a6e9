"""One night, taken through the pure steps with a clock that the test moves and results that it chooses."""

from random import Random

from bot.engine import Result
from bot.nights import NightPhase, Plan, attendance, rounds
from bot.nights.service import saving
from bot.runtime.clock import Moment
from bot.tables import Person, Setup, Venue

START = 1_800_000_000.0
ANN = 1


def person(user):
    return Person(user, f"Player {user}")


class SteppedNight:
    """A night that a test takes through its steps."""

    def __init__(self, people, *, seed=0, **plan):
        """Open a sign-up of the users 1 and up. Ann organises it."""
        self.now, self.rng = START, Random(seed)
        self.night = attendance.opened(self.moment, Venue(1, 2), person(ANN), 3, Plan(Setup(), **plan))
        self.sign_up(*range(2, people + 1))

    @property
    def moment(self):
        return Moment(self.now, self.rng)

    def do(self, step, *arguments):
        self.night = step(self.night, self.moment, *arguments)
        return self

    def sign_up(self, *users):
        for user in users:
            self.do(attendance.sign_up, person(user), 3)
        return self

    def mark_present(self, user):
        return self.do(attendance.mark_present, person(user))

    def begin(self):
        return self.mark_present(ANN).do(attendance.begin, ANN)

    def wait(self, seconds):
        until = self.now + seconds
        while (alarm := rounds.next_alarm(self.night)) and alarm.at <= until:
            self.now = max(self.now, alarm.at)
            self.do(alarm.then)
        self.now = until
        return self

    def finish(self, game, places, *, draw=False, away=(), played_for=()):
        """Score one table. `places` are groups of users, in order of going out."""
        seats = tuple(tuple(map(game.users.index, tied)) for tied in places)
        return self.do(rounds.score, game.id, Result(seats, None if draw else seats[-1][0]), away, played_for)

    def finish_round(self, away=()):
        """Score every table, with the lowest user out first and the highest as the fool."""
        assert self.night.phase is NightPhase.PLAYING
        for game in self.night.round_games:
            self.finish(game, [(user,) for user in sorted(game.users)], away=set(away) & set(game.users))
        return self

    def restart(self, down_for):
        stored = saving.restored(saving.change_between(None, self.night).night)
        assert stored == self.night
        self.now += down_for
        self.night = rounds.credit_time(stored, self.now, down_for)
        return self
