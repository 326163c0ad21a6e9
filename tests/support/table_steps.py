"""One table, taken through the pure steps with a clock that the test moves."""

from dataclasses import replace
from random import Random

import pytest

from bot.ai import Level, easy
from bot.engine import Move, Record, view_of
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refused
from bot.storage import Author, StoredGame, StoredTable
from bot.tables import Person, Setup, Venue, presence
from bot.tables.gathering import lobby
from bot.tables.playing import play
from bot.tables.playing.play import Intent, terms
from bot.tables.service import saving
from bot.tables.timers import alarms
from tests.support.notation import position

ANN, BORIS, CHEN, DANA = 101, 102, 103, 104
MODERATOR = 900
START = 1_800_000_000.0


def person(user):
    return Person(user, f"Player {user}")


def refusal(step, *arguments, **options):
    with pytest.raises(Refused) as refused:
        step(*arguments, **options)
    return refused.value.code


class Disk:
    """Keeps what each step hands to storage."""

    def __init__(self):
        self.change, self.game = None, None

    def save(self, change):
        self.change, new = change, change.new_game
        if new:
            assert self.game is None or self.game.outcome, "a game was left without an outcome"
            self.game = StoredGame(change.game, change.guild, new.record, new.players, new.setup, ())
        for logged in change.moves:
            record = self.game.record
            assert logged.number == len(record.moves)
            self.game = replace(self.game, record=Record(record.rules, record.deal, (*record.moves, logged.move)))
        if change.outcome:
            assert self.game.outcome is None, "a game ended twice"
            self.game = replace(self.game, outcome=change.outcome)

    def load(self):
        return saving.restored(StoredTable(self.change.table, self.change.guild, self.change.state, self.game))


class SteppedTable:
    """A table that a test takes through its steps and alarms."""

    def __init__(self, people=2, computers=0, *, seed=0, level=Level.EASY, **setup):
        """Open a lobby, whose people joined a second apart. Ann is its host."""
        self.now, self.rng = START, Random(seed)
        self.table = lobby.opened(self.moment, Venue(1, 2), person(ANN), 3, Setup(**setup), None)
        for user in range(ANN + 1, ANN + people):
            self.now += 1
            self.do(lobby.join, person(user), 3)
        while len(self.table.seats) < people + computers:
            self.do(lobby.add_computer, ANN)
        self.do(lobby.set_level, ANN, level)

    @property
    def moment(self):
        return Moment(self.now, self.rng)

    @property
    def result(self):
        return self.table.outcome.result

    def do(self, step, *arguments, **options):
        self.table = step(self.table, self.moment, *arguments, **options)
        return self

    def reseat(self, seats):
        """Put the seats in this order, which in teams decides the sides."""
        seats = tuple(seat._replace(side=number % 2) for number, seat in enumerate(seats))
        return self.do(lambda table, moment: table._replace(seats=seats))

    def deal(self, **cards):
        """Deal, and start from the position in `cards` if one is given."""
        self.do(lobby.deal, ANN)
        return self.arrange(**cards) if cards else self

    def arrange(self, **cards):
        return self.do(lambda table, moment: play.restart_clocks(table._replace(game=position(**cards)), moment))

    def play(self, *moves):
        for move in moves:
            move, table = Move.parse(move) if isinstance(move, str) else move, self.table
            bout = table.game.bout
            intent = Intent(table.round, bout.number, move.action, move.card, move.target, terms(bout, move.action))
            self.do(play.tap, table.seats[move.seat].user, intent)
        return self

    def mark_present(self, user):
        return self.do(presence.mark_present, person(user))

    def end(self, *users):
        for user in users:
            self.mark_present(user).do(presence.end, user, user == MODERATOR)
        return self

    def ready(self, *users):
        for user in users:
            self.do(presence.ready, user, self.table.round)
        return self

    def ring(self):
        """Move on to the next alarm, and do what the table's runner would."""
        alarm = alarms.next_alarm(self.table)
        self.now = max(self.now, alarm.at)
        if isinstance(alarm.then, int):
            return self.do(play.make, easy(view_of(self.table.game, alarm.then)), Author.COMPUTER)
        return self.do(alarm.then)

    def wait(self, seconds):
        until = self.now + seconds
        for _ in range(5000):
            if (alarm := alarms.next_alarm(self.table)) is None or alarm.at > until:
                self.now = until
                return self
            self.ring()
        raise AssertionError("the table's alarms never stop ringing")
