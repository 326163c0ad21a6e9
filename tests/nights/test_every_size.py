"""Nights of every size, with latecomers, leavers and restarts, against a count that shares no code with them."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, islice
from random import Random

import pytest

from bot.nights import NightPhase, attendance, rounds, seating, standings
from bot.runtime.refusals import Refusal, Refused
from tests.support.night_steps import SteppedNight


class Count:
    """What a person with a pencil would write down."""

    def __init__(self, people):
        self.here, self.away = set(range(1, people + 1)), set()
        self.scores, self.met, self.rounds = defaultdict(list), Counter(), 0
        self.first = {}

    def game(self, places):
        place = {user: number for number, tied in enumerate(places) for user in tied}
        for user in place:
            self.first.setdefault(user, self.rounds)
            others = [place[other] for other in place if other != user]
            halves = sum(2 if place[user] < other else 1 if place[user] == other else 0 for other in others)
            self.scores[user].append(Fraction(halves, 2 * len(others)))
        self.met.update(combinations(sorted(place), 2))

    def order(self, users, night):
        def key(user):
            scores = self.scores.get(user, [])
            return -sum(scores), -sum(scores) / max(len(scores), 1), night.entrant(user).lot

        return sorted(users, key=key)

    def repeats(self, tables):
        return sum(self.met[pair] for table in tables for pair in combinations(sorted(table), 2))


def check_seating(night, count):
    tables = [game.users for game in night.round_games]
    sizes, seated = [len(table) for table in tables], [user for table in tables for user in table]
    assert sorted(seated) == sorted(count.here - count.away)
    assert 3 <= min(sizes) <= max(sizes) <= 5
    assert max(sizes) - min(sizes) == (0 if any(len(seated) % size == 0 for size in (3, 4, 5)) else 1)
    if count.rounds:
        queue = iter(count.order(seated, night))
        by_standing = [list(islice(queue, size)) for size in sizes]
        home = {user: number for number, table in enumerate(by_standing) for user in table}
        assert all(abs(home[user] - number) <= 1 for number, table in enumerate(tables) for user in table)
        assert count.repeats(tables) <= count.repeats(by_standing)
        if not count.repeats(by_standing):
            assert list(map(set, tables)) == list(map(set, by_standing))


def any_places(users, rng):
    places = []
    for user in rng.sample(users, len(users)):
        if places and rng.random() < 0.2:
            places[-1] += (user,)
        else:
            places.append((user,))
    return places


def come_and_go(stepped, count, rng, strangers):
    """While a table still plays, so that none of this can set off a deal."""
    chance = rng.random()
    if chance < 0.25:
        user = rng.choice([*(set(count.scores) - count.here), next(strangers)])
        try:
            stepped.sign_up(user)
            count.here.add(user)
        except Refused as refused:
            full = len(stepped.night.entrants) == 60
            assert refused.code is (Refusal.NIGHT_FULL if full and stepped.night.round < 3 else Refusal.NIGHT_TOO_LATE)
    elif chance < 0.4 and count.here:
        stepped.do(attendance.leave, user := rng.choice(sorted(count.here)))
        count.here.remove(user)
        count.away.discard(user)
    elif chance < 0.6 and count.away:
        stepped.mark_present(user := rng.choice(sorted(count.away)))
        count.away.remove(user)
    elif chance < 0.8:
        stepped.restart(rng.uniform(0, 5000))


@pytest.mark.parametrize("people", range(4, 61))
def test_a_night_of_this_size_is_seated_and_scored_as_a_plain_count_would(people):
    rng, count, strangers = Random(people), Count(people), iter(range(100, 999))
    stepped = SteppedNight(people, seed=people).restart(3600).begin()
    while stepped.night.phase is NightPhase.PLAYING and not stepped.night.final:
        check_seating(stepped.night, count)
        count.rounds += 1
        for game in rng.sample(stepped.night.round_games, len(stepped.night.round_games)):
            for _ in range(2):
                come_and_go(stepped, count, rng, strangers)
            places = any_places(game.users, rng)
            away = [user for user in game.users if user in count.here and rng.random() < 0.06]
            count.game(places)
            count.away.update(away)
            for _ in range(2):  # as after a kill between the score and the table's release
                stepped.finish(game, places, draw=len(places[-1]) > 1, away=away)
        expected = [
            (user, sum(count.scores[user]), len(count.scores[user]), 0)
            for user in count.order(count.scores, stepped.night)
        ]
        assert standings.standings(stepped.night) == expected
        assert stepped.restart(60).wait(rounds.BREAK - 1).night.phase is NightPhase.BREAK
        stepped.wait(1 + rounds.CALL)

    order = count.order(count.scores, stepped.night)
    assert count.rounds == 3 or len(count.here - count.away) < 3
    regulars = [user for user in order if count.rounds - count.first[user] + 1 > count.rounds / 2]
    by_mean = sorted(regulars, key=lambda user: -sum(count.scores[user]) / len(count.scores[user]))
    final = stepped.night.final
    assert set(final.users) == set(
        [user for user in by_mean if user != order[0]][-max(2, min(4, len(regulars) // 3)) :]
    )
    stepped.restart(5).finish(final, [(user,) for user in final.users])
    champion = next((user for user in order if user in count.here and user not in final.users), None)
    assert standings.titles(stepped.night) == (champion, final.users[-1])
    assert [each.user for each in standings.standings(stepped.night)] == order


@pytest.mark.parametrize(
    ("people", "sizes"),
    [(3, [3]), (5, [5]), (6, [3, 3]), (7, [4, 3]), (12, [4, 4, 4]), (14, [4, 4, 3, 3]), (40, [4] * 10)],
)
def test_tables_are_as_even_and_as_near_to_four_as_can_be(people, sizes):
    assert seating.table_sizes(people) == sizes


def test_people_who_sat_together_are_separated_as_far_as_possible():
    count = Count(8)
    for places in ([(1,), (2,), (3,), (4,)], [(5,), (6,), (7,), (8,)]):
        count.game(places)
    tables = seating.seated(range(1, 9), [(1, 2, 3, 4), (5, 6, 7, 8)])
    assert count.repeats(tables) == 4
    assert list(map(sorted, tables)) == [[1, 2, 5, 6], [3, 4, 7, 8]]


def test_the_first_round_is_drawn_by_lot():
    tables = {frozenset(SteppedNight(8, seed=seed).begin().night.game_of(1).users) for seed in range(20)}
    assert len(tables) > 10
