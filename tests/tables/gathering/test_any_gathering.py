"""Lobbies, games and rematches among ten people, in a seeded random order, with what must hold after each step."""

from collections import Counter
from contextlib import suppress
from random import Random

from bot.engine import MAX_SEATS, Result
from bot.runtime.refusals import Refused
from bot.storage import Ending
from bot.tables import Phase, presence
from bot.tables.gathering import invitations, lobby, seating
from bot.tables.playing import matches
from bot.tables.service import saving
from bot.tables.timers import alarms
from bot.ui import options
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.tables import lobby as lobby_screen
from bot.ui.translator import Translator
from tests.support.table_steps import ANN, Disk, SteppedTable, person

PEOPLE = range(ANN, ANN + 10)
WEIGHTS = {"arrive": 12, "invite": 3, "withdraw": 1, "leave": 2, "remove": 1, "computer": 2, "side": 2, "rules": 2}
WEIGHTS |= {"start": 4, "pause": 3, "bar": 0.3, "restart": 1}


class RandomGathering(SteppedTable):
    def __init__(self, seed, seen):
        self.choices, self.disk, self.seen, self.carried = Random(seed), Disk(), seen, None
        super().__init__(1, seed=seed, fool_leaves=seed % 2 == 0)

    def do(self, step, *arguments, **keywords):
        before = self.table
        self.keep(before, super().do(step, *arguments, **keywords).table)
        return self

    def keep(self, before, after):
        self.disk.save(change := saving.change_between(before, after))
        self.carried = change.rematch_state or self.carried
        self.table = table = after._replace(unsaved=(), events=())
        around = [*table.people, *table.guest_list.awaited, *table.guest_list.removed]
        assert len(around) == len(set(around)), "someone is in two places"
        assert len(table.seats) <= MAX_SEATS
        assert len(table.people) + len(table.guest_list.held_seats) <= MAX_SEATS
        if table.phase is Phase.LOBBY:
            assert not table.guest_list.queue or seating.room(table) <= 0, "someone waits beside a free seat"
            assert table.host in around or table.guest_list.held_seats
            assert {*table.called, *table.guest_list.summoned} <= set(table.people)
        elif table.phase is Phase.PLAYING and (before is None or before.phase is Phase.LOBBY):
            assert not table.guest_list.held_seats
            if table.game.rules.teams:
                assert [seat.side for seat in table.seats] == [0, 1] * (len(table.seats) // 2)
                self.seen["teams of", len(table.seats) // 2] += 1
        self.seen["summoned"] += bool(table.guest_list.summoned)
        self.seen["nobody seated"] += table.phase is Phase.LOBBY and not table.people

    def anyone(self):
        return self.choices.choice(PEOPLE)

    def arrive(self):
        self.do(invitations.arrive, person(self.anyone()), 3, self.last)

    def invite(self):
        self.do(invitations.invite, self.anyone(), person(self.anyone()), ping=True)

    def withdraw(self):
        self.do(invitations.withdraw, self.anyone())

    def leave(self):
        self.do(presence.leave_lobby, self.anyone())

    def remove(self):
        self.do(lobby.remove, self.table.host, self.choices.choice([*PEOPLE, -1]))

    def computer(self):
        self.do(lobby.add_computer, self.anyone())

    def side(self):
        self.do(lobby.take_side, self.anyone(), self.choices.randrange(2))
        if self.choices.random() < 0.3:
            self.do(lobby.shuffle_sides, self.table.host)

    def rules(self):
        option = self.choices.choice([options.TEAMS, options.DECK, options.FOOL_LEAVES])
        value = self.choices.choice(list(option.values))
        self.do(lobby.configure, self.table.host, lambda setup: option.set(setup, value), None)

    def start(self):
        if self.table.phase is Phase.PLAYING:
            seats = range(len(self.table.seats))
            fools = self.table.game.rules.side(self.choices.choice(seats), len(seats))
            result = Result(places=(tuple(seat for seat in seats if seat not in fools), fools), fool=fools[0])
            self.do(matches.conclude, Ending.CONCEDED, result)
        else:
            self.do(lobby.deal, self.table.host)

    def pause(self):
        if self.table.phase is Phase.LOBBY:
            self.ring()

    def bar(self):
        self.do(invitations.expel, self.anyone())

    def restart(self):
        if self.table.phase is Phase.LOBBY:
            lobby_screen.screen(Display(Translator(), CardLabels()), self.table)
        assert self.disk.load() == self.table
        if self.table.guest_list.held_seats:
            later = alarms.postponed(self.table, 64).guest_list.held_seats
            assert later[0].until == self.table.guest_list.held_seats[0].until + 64

    def play_again(self):
        last, before, opener = self.disk.game, self.table, person(self.anyone())
        if opener.id in self.carried.removed:
            return
        self.last, self.disk, setup = last, Disk(), before.setup
        table = lobby.opened(self.moment, before.venue, opener, 3, setup, last, self.carried)
        self.keep(None, invitations.arrive(table, self.moment, opener, 3, last))
        kept = {*self.table.people, *(hold.user for hold in self.table.guest_list.held_seats)}
        fools = {before.seats[fool].user for fool in last.outcome.result.fools} if last.outcome.result else set()
        assert set(before.people) - kept <= (fools if setup.fool_leaves and before.guest_list.queue else set())
        self.seen["fool left"] += bool(set(before.people) - kept)


def test_no_order_of_steps_seats_anyone_twice_deals_a_wrong_table_or_skips_the_queue():
    seen = Counter()
    for seed in range(60):
        crowd = RandomGathering(seed, seen)
        crowd.last = None
        for _ in range(120):
            if crowd.table.phase is not Phase.CLOSED:
                with suppress(Refused):
                    getattr(crowd, crowd.choices.choices(list(WEIGHTS), WEIGHTS.values())[0])()
            elif crowd.table.round:
                crowd.play_again()
    assert {("teams of", 2), ("teams of", 3), "summoned", "nobody seated", "fool left"} <= set(+seen)
