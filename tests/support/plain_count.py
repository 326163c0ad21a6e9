"""Boards worked out the slow and obvious way, sharing no code with storage."""

from collections import defaultdict
from dataclasses import astuple, dataclass, field, replace
from datetime import datetime
from fractions import Fraction
from itertools import groupby
from zoneinfo import ZoneInfo

from openskill.models import PlackettLuce

from bot.storage import Form, Measure, Period


@dataclass
class Past:
    """A finished game. `people` maps seats to users; an erased person is some other value than an int."""

    people: dict
    result: object
    at: float
    season: int = 1
    voided: bool = False
    teams: bool = False
    gave_up: dict = field(default_factory=dict)  # the bout, by seat
    conceded: bool = False
    unearned: frozenset = frozenset()  # seats; `judged` works them out

    def side(self, seat):
        return seat % 2 if self.teams else seat

    @property
    def sides(self):
        """Return the seats of the people on each side that has any."""
        return [[*seats] for _, seats in groupby(sorted(self.people, key=self.side), self.side)]

    def place(self, seat):
        return next(place for place, seats in enumerate(self.result.places) if seat in seats)

    def seat_of(self, user):
        return next((seat for seat, person in self.people.items() if person == user), None)


def concessions(game):
    """Pair each seat that gave up, with each opponent who did not finish behind it."""
    pairs = [(seat, other) for seat in game.gave_up for other in game.people if game.side(seat) != game.side(other)]
    return [(seat, other) for seat, other in pairs if game.place(other) <= game.place(seat)]


def judged(history):
    """Give the games that count, each with the seats that earn nothing by it."""
    games, latest, first, last = [], {}, {}, {}
    for number, game in enumerate(history):
        for person in game.people.values() if game.result else ():
            first[person], last[person] = first.get(person, number), number

    def earlier_selves(person):
        return [person, *(erased for erased in last if not isinstance(erased, int) and last[erased] < first[person])]

    for game in history:
        if not game.result or game.voided:
            continue
        made = {(seat, other): (game.people[seat], game.people[other]) for seat, other in concessions(game)}
        again = {
            seats
            for seats, (giver, to) in made.items()
            if any(game.at - latest.get((each, to), 0) < 86_400 for each in earlier_selves(giver))
        }
        latest.update(dict.fromkeys(made.values(), game.at))
        early = {seat for seat, bout in game.gave_up.items() if bout <= 3}
        unearned = early | {seat for seat, _ in again}
        for seat in game.people:
            opponents = [other for other in game.people if game.side(other) != game.side(seat)]
            beaten = [other for other in opponents if game.place(other) >= game.place(seat)]
            played = [other for other in beaten or opponents if other not in early and (other, seat) not in again]
            if (opponents and not played) or (game.conceded and early >= {*game.result.fools} & {*game.people}):
                unearned.add(seat)
        games.append(replace(game, unearned=frozenset(unearned)))
    return games


def rating_after(game, seat, old, new):
    return new if seat not in game.unearned or new.mu < old.mu else old


def counted(history, solo):
    return [game for game in history if game.result and not game.voided and (len(game.sides) == 1) == solo]


def within(history, period, season, now, zone):
    def label(at):
        return datetime.fromtimestamp(at, ZoneInfo(zone)).strftime("%G %V" if period is Period.WEEK else "%Y %m")

    if period is Period.SEASON:
        return [game for game in history if game.season == season]
    return [game for game in history if period is Period.ALL or label(game.at) == label(now)]


def figures(games, solo):
    """Work out each user's games, fools, rate and skill."""
    model = PlackettLuce()
    ratings = defaultdict(model.rating)
    played, fools, chance = defaultdict(int), defaultdict(int), defaultdict(Fraction)
    lost_by_a_person = defaultdict(int)
    for game in counted(games, solo):
        for seat, user in game.people.items():
            played[user] += 1
            a_person_lost = any(fool in game.people for fool in game.result.fools)
            a_person_lost &= seat in game.result.fools or seat not in game.unearned
            fools[user] += seat in game.result.fools
            lost_by_a_person[user] += a_person_lost
            chance[user] += Fraction(a_person_lost, 2 if game.teams else len(game.people))
        if not solo:
            size = sum(map(len, game.result.places)) // 2 if game.teams else 1
            teams = [[ratings[game.people[seat]] for seat in side] for side in game.sides]
            teams = [team + [model.rating() for _ in range(size - len(team))] for team in teams]
            rated = model.rate(teams, ranks=[game.place(side[0]) for side in game.sides])
            for side, team in zip(game.sides, rated, strict=True):
                for seat, new in zip(side, team, strict=False):
                    ratings[game.people[seat]] = rating_after(game, seat, ratings[game.people[seat]], new)
    return {
        user: (
            played[user],
            fools[user],
            None if solo or lost_by_a_person[user] < 5 else float(fools[user] / (chance[user] or 1)),
            None if solo else round(40 * ratings[user].mu),
        )
        for user in played
        if isinstance(user, int)
    }


def board(by_user, measure):
    column = {Measure.FOOLS: 1, Measure.RATE: 2, Measure.SKILL: 3}[measure]
    scores = {user: row[column] for user, row in by_user.items() if row[column] is not None}
    rows = [(1 + sum(s > score for s in scores.values()), user, *by_user[user]) for user, score in scores.items()]
    return sorted(rows, key=lambda row: (row[0], row[2], row[1]))


def stats(history, user, caller):
    games = [(game, seat) for game in counted(history, False) if (seat := game.seat_of(user)) is not None]
    form = [_form(game, seat) for game, seat in games]
    losses = [seat in game.result.fools for game, seat in games if seat not in game.unearned]
    streaks = [len(list(run)) * lost for lost, run in groupby(losses)] or [0]
    earned = [(game, seat) for game, seat in games if game.result.maker not in game.unearned]
    makers = [game.people.get(game.result.maker) for game, seat in earned if seat in game.result.fools]
    met = [(game, seat, other) for game, seat in games if (other := game.seat_of(caller)) is not None]
    met = [(game, seat, other) for game, seat, other in met if game.side(seat) != game.side(other)]
    beside = defaultdict(list)
    for game, seat in games:
        for other in game.people:
            if other != seat and game.side(other) == game.side(seat):
                beside[game.people[other]].append(_form(game, seat) is Form.FIRST_OUT)
    records = [(sum(wins), len(wins)) for wins in beside.values() if any(wins)]
    rivalry = (
        len(met),
        sum(game.place(seat) < game.place(other) and seat not in game.unearned for game, seat, other in met),
        sum(game.place(seat) > game.place(other) and other not in game.unearned for game, seat, other in met),
        sum(other in game.result.fools and game.result.maker == seat not in game.unearned for game, seat, other in met),
        makers.count(caller),
    )
    return {
        "games": len(games),
        "fools": form.count(Form.FOOL),
        "draws": form.count(Form.DRAW),
        "first_out": form.count(Form.FIRST_OUT),
        "epaulettes": sum(seat in game.result.fools and game.result.epaulettes > 0 for game, seat in games),
        "streak": streaks[-1],
        "longest_streak": max(streaks),
        "form": tuple(form[-20:]),
        "nemesis": max((makers.count(maker) for maker in makers if maker is not None), default=None),
        "partner": max(records, key=lambda record: (record[0], -record[1]), default=None),
        "rivalry": rivalry if met else None,
    }


def _form(game, seat):
    if game.result.fool is None:
        return Form.DRAW
    if seat in game.result.fools:
        return Form.FOOL
    return Form.OUT if game.place(seat) or seat in game.unearned else Form.FIRST_OUT


async def assert_agrees(store, guild, history, now, zone="UTC", seasons=1):
    """Check that every board and everyone's stats equal a plain recount of `history`."""
    await store.boards.settle(guild)
    history = judged(history)
    periods = [(period, seasons) for period in Period] + [(Period.SEASON, old) for old in range(1, seasons)]
    for period, season in periods:
        for solo in (False, True):
            by_user = figures(within(history, period, season, now, zone), solo)
            for measure in [Measure.FOOLS] if solo else Measure:
                page = await store.boards.page(
                    guild, now, period=period, measure=measure, solo=solo, season=season, size=100
                )
                shown = [(row.place, row.user, row.games, row.fools, row.rate, row.skill) for row in page.rows]
                expected = board(by_user, measure)
                if solo:  # its places come from the ladder
                    shown, expected = (sorted(row[1:] for row in rows) for rows in (shown, expected))
                assert shown == expected, (period, season, solo, measure)
                assert (page.total, page.recounting) == (len(shown), False)
    users = sorted(figures(history, False))
    for user, caller in zip(users, users[1:] + users[:1], strict=True):
        shown, expected = await store.boards.stats(guild, user, caller), stats(history, user, caller)
        assert expected.pop("nemesis") == (shown.nemesis and shown.nemesis.times)
        assert expected.pop("partner") == (shown.partner and (shown.partner.wins, shown.partner.games))
        assert expected.pop("rivalry") == (shown.rivalry and astuple(shown.rivalry))
        assert {name: getattr(shown, name) for name in expected} == expected
