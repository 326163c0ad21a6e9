"""Every pure step, in a seeded random order, with what must hold after each."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from bot.ai import Level, easy
from bot.engine import Action, view_of
from bot.runtime.refusals import Refusal, Refused
from bot.storage import Ending
from bot.tables import CloseReason, Pace, Phase, presence, table_view_of
from bot.tables.events import Closed, Dealt, Finished, Moved
from bot.tables.gathering import lobby
from bot.tables.playing import matches, teams
from bot.tables.playing.voting import VoteEffect
from bot.tables.service import saving
from bot.tables.timers import alarms
from tests.support.random_rules import random_table
from tests.support.table_steps import ANN, MODERATOR, Disk, SteppedTable, person

WEIGHTS = {
    "move": 60,
    "pause": 10,
    "tap": 6,
    "get_ready": 8,
    "vote": 3,
    "leave": 1,
    "join": 1,
    "start": 1,
    "restart": 2,
}


class Evening(SteppedTable):
    def __init__(self, seed, seen):
        self.choices, self.disk, self.seen, self.actor = Random(seed), Disk(), seen, None
        pick = self.choices.choice
        house, seats = random_table(self.choices, pick([2, 2, 3, 3, 4, 4, 4, 4, 4, 6]))
        people = max(1, seats - pick([0, 0, 0, 1, 1, 2, 3]))
        setup = {"match": pick([True, True, False]), "pace": pick(list(Pace)), "level": pick(list(Level))}
        house = replace(house, deck=24 if seats <= 4 else 36)
        super().__init__(people, seats - people, seed=seed, house=house, **setup)
        self.reseat(self.choices.sample(self.table.seats, seats))

    def do(self, step, *arguments, **options):
        before = self.table
        after = super().do(step, *arguments, **options).table
        self.disk.save(saving.change_between(before, after))
        self.table = after._replace(unsaved=(), events=())
        self.check(before, after, [type(event) for event in after.events[len(before.events) :]])
        return self

    def someone(self):
        self.actor = self.choices.choice(self.table.people)
        return self.actor

    def move(self):
        table = self.table
        if table.phase is Phase.LOBBY:
            enough = len(table.seats) in table.setup.house.rules.seat_counts
            return self.mark_present(self.someone()).do(lobby.deal if enough else lobby.add_computer, self.actor)
        if table.phase is Phase.BETWEEN:
            return self.choices.choice([self.get_ready, self.pause])()
        if table.game.rules.teams and table.game.out and self.choices.random() < 0.1:
            return self.leave()  # only the last of a team may concede, which chance alone would seldom try
        seats = [number for number, seat in enumerate(table.dealt_in) if seat.attended and table.game.legal(number)]
        if not seats:
            return self.ring()
        view = view_of(table.game, self.choices.choice(seats))
        return self.mark_present(table.seats[view.seat].user).play(easy(view))

    def pause(self):
        allows = self.table.setup.pace.allows
        self.wait(self.choices.choice([3, 3, allows.window, allows.turn, 2.1 * allows.turn, 130, allows.idle / 2]))

    def tap(self):
        self.mark_present(self.someone())

    def get_ready(self):
        self.ready(self.someone())

    def vote(self):
        if self.choices.random() < 0.03:
            self.actor = MODERATOR
            self.end(MODERATOR)
        else:
            self.mark_present(self.someone()).do(presence.end, self.actor, self.choices.random() < 0.5)

    def leave(self):
        try:
            self.do(presence.leave, self.someone())
        except Refused as refused:
            if refused.code is Refusal.MUST_CONFIRM:
                self.do(presence.leave, self.actor, self.table.round)

    def join(self):
        self.do(lobby.join, person(ANN + self.choices.randrange(4)), 0)

    def start(self):
        self.do(presence.make_way, self.choices.choice([*self.table.people, MODERATOR]))

    def restart(self):
        assert self.disk.load() == self.table
        alarm, down_for = alarms.next_alarm(self.table), 4096
        self.now += down_for
        self.table = self.disk.load()
        later = alarms.next_alarm(self.do(lambda table, moment: alarms.postponed(table, down_for)).table)
        assert (later.then, round(later.at - alarm.at, 3)) == (alarm.then, down_for)

    def check(self, before, after, events):
        assert (alarms.next_alarm(after) is None) == (after.phase is Phase.CLOSED)
        assert events.count(Closed) == (after.phase is Phase.CLOSED and before.phase is not Phase.CLOSED)
        assert events.count(Dealt) == after.round - before.round
        assert events.count(Finished) == (before.phase is Phase.PLAYING and after.phase is not Phase.PLAYING)
        if after.phase is not Phase.CLOSED:
            assert not after.seats[after.seat_of(after.host)].left or all(s.left for s in after.seats if s.user)
        if before.phase is Phase.PLAYING:
            assert events.count(Moved) == len(after.game.moves) - len(before.game.moves)
        if Dealt in events:
            self.check_deal(before, after)
        if Finished in events:
            self.check_ending(before, after)
        if Closed in events:
            assert self.disk.load() == self.table
            self.seen[after.close_reason] += 1
        if Closed in events and after.close_reason is CloseReason.FORFEITED:
            winner = after.seats[matches.winner(after)]
            assert winner.user
            side = teams.side(after, matches.winner(after))
            others = [seat for number, seat in enumerate(after.seats) if number not in side]
            assert not winner.left
            assert all(seat.left or not seat.ready for seat in others)
            self.seen["forfeited by a team"] += after.game.rules.teams

    def check_deal(self, before, after):
        assert len(after.game.hands) == len(after.dealt_in)
        if before.round:
            points = {seat.user: seat.points for seat in before.seats if seat.user and not seat.left}
            kept = {seat.user: seat.points for seat in after.seats if seat.user}
            assert kept.items() <= points.items()
            assert points.keys() - kept.keys() <= {self.actor}, "only someone who leaves loses their seat"
            ready = {seat.user for seat in before.seats if seat.ready} | {self.actor, None}
            assert {seat.user for seat in after.dealt_in} <= ready
            self.seen["sat out"] += after.dealt_in != after.seats
        if before.round and after.game.rules.teams:
            places = {seat.user: seat.order for seat in before.seats if seat.user}
            assert all(places[seat.user] == number for number, seat in enumerate(after.dealt_in) if seat.user)
            assert [seat.points for seat in after.dealt_in] == [seat.points for seat in before.dealt_in]
            assert len({(seat.order % 2, seat.points) for seat in after.seats}) == 2
            assert not after.against_computers or before.against_computers, "a team has people and none of them plays"
            self.seen["stood in"] += after.dealt_in != after.seats

    def check_ending(self, before, after):
        outcome, game = after.outcome, before.game
        people = {number: seat for number, seat in enumerate(before.dealt_in) if seat.user}
        out = {number for number in people if not game.hands[number] and not game.stock}
        moved = any(move.seat in people and move.action is not Action.PASS for move in game.moves)
        side = {number: set(game.rules.side(number, len(game.hands))) for number in people}
        alone = len({min(each) for each in side.values()}) == 1
        self.seen[outcome.ending] += 1
        self.seen[outcome.ending, "in teams"] += game.rules.teams
        if outcome.result:
            assert all(any(game.hands[each] for each in side[seat]) for seat in out.intersection(outcome.result.fools))
            assert sorted(seat for place in outcome.result.places for seat in place) == list(range(len(game.hands)))
        if outcome.ending is Ending.CONCEDED:
            fool = before.seats[outcome.result.fool]
            assert (fool.user, fool.left) == (self.actor, False)
            assert side[outcome.result.fool].intersection(game.playing) == {outcome.result.fool}
        if outcome.ending is Ending.CALLED_OFF and self.actor != MODERATOR:
            assert not out
            assert not (alone and moved)
            assert table_view_of(before, None).vote_effect is not VoteEffect.PLAYED_OUT
            if after.close_reason is not CloseReason.IDLE:
                assert all(not seat.away and seat.user in (*before.votes, self.actor) for seat in people.values())
            else:
                assert len(people) == 1


def test_no_order_of_steps_saves_a_loser_costs_a_winner_or_is_lost_in_a_restart():
    seen = Counter()
    for seed in range(120):
        evening = Evening(seed, seen)
        while evening.table.phase is not Phase.CLOSED:
            evening.actor = None
            with suppress(Refused):
                getattr(evening, evening.choices.choices(list(WEIGHTS), WEIGHTS.values())[0])()
    assert {*Ending, None, CloseReason.ENDED, CloseReason.FORFEITED, CloseReason.DESERTED, "sat out"} <= set(+seen)
    assert {*((ending, "in teams") for ending in Ending), "stood in", "forfeited by a team"} <= set(+seen)
