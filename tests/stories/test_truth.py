"""Every story is true, by a count that is kept from the real hands while thousands of seeded games are played."""

from collections import Counter
from copy import copy
from itertools import takewhile
from random import Random

import pytest

from bot.engine import Action, Game, HouseRules, Result, Rules, conceded, result_of, shuffle, view_of
from bot.stories import PastGame, best, from_history, from_play
from bot.stories import StoryKind as Kind
from bot.ui.screens.tables.story import WORDINGS
from bot.ui.translator import ENGLISH
from tests.support.messages import patterns
from tests.support.random_rules import random_table

SITTINGS, GAMES_IN_EACH = 55, 40
FIGURES = ("count", "cards", "trumps", "bouts", "games")


class Watched:
    """A game, played by someone who sees every hand and takes notes."""

    def __init__(self, house, seats, rng, earlier, give_up):
        self.earlier, self.seats, self.teams = earlier, range(seats), house.rules.teams
        self.computers, self.away = {seats - 1} if rng.random() < 0.3 else set(), {0} if rng.random() < 0.03 else set()
        self.takes, self.defended, self.returned = ([[] for _ in self.seats] for _ in range(3))
        self.sizes, self.endgame, self.last_card, self.bouts = [], [], {}, 0
        game = Game.start(house.rules, shuffle(house, seats, rng))
        self.had_deck, self.face_up = bool(game.stock), set()
        self.game = game = self.play(game, rng, give_up=rng.randrange(18) if rng.random() < give_up else None)
        self.result = result_of(game) or self.concede(game, rng)
        self.hands, self.trump = game.hands, game.trump
        self.face_up |= {card for seat in game.fools for card in game.hands[seat]}

    def play(self, game, rng, give_up):
        stubborn = len(game.hands) > 2 and rng.random() < 0.02  # everyone takes, so the cards go round for ever
        careless, table, attacks, leader = rng.choice([0, 0.05, 0.3]), [], [], None
        while not game.over and (give_up is None or self.bouts < give_up):
            stuck = self.bouts > 60  # two careful players can go round for ever too
            move = self.choose(game, rng, 0.3 if stuck else careless, stubborn and not (game.stock or stuck))
            before, game = game, game.play(move)
            if move.card and move.action is not Action.SHOW:
                leader = leader if table else move.seat
                table.append(move.card)
                attacks += [move.card] if move.action is not Action.COVER else []
                self.last_card[move.seat] = move.card
            if move.action in (Action.COVER, Action.TAKE):
                self.defender = move.seat
            if len(game.past) > len(before.past):
                taken = table[0] in game.hands[self.defender]
                (self.takes if taken else self.defended)[self.defender].append(len(table))
                self.returned[leader] += [len(table)] if taken and leader == self.defender else []
                self.sizes.append([len(hand) for hand in game.hands])
                self.endgame += [] if game.stock else self.sizes[-1:]
                self.face_up.update(table)
                self.last_bout, self.one_open = table, len(table) == 2 * len(attacks) - 1
                self.bouts, self.last_attack, table, attacks = self.bouts + 1, attacks, [], []
        return game

    def choose(self, game, rng, careless, stubborn):
        legal, trump = game.legal(game.mover), game.trump
        if stubborn:
            return next((move for move in legal if not move.card), legal[0])
        if rng.random() < careless:
            return rng.choice(legal)
        return min(legal, key=lambda move: (move.card.suit == trump, move.card.rank) if move.card else (2, 0))

    def concede(self, game, rng):
        self.quitter = fool = rng.choice(game.playing)
        if self.teams or len(game.playing) == 2:
            return conceded(game, fool)
        return Result((*game.out, tuple(set(game.playing) - {fool}), (fool,)), fool)

    def run(self, seat, lost):
        return len(list(takewhile(lambda result: (seat in result.fools) == lost, reversed(self.earlier))))

    def stories(self):
        found = from_play(view_of(self.game, None), self.result, self.computers, self.away)
        if not self.game.fools:
            return found
        numbered = list(enumerate(self.earlier))[::-1]
        past = {seat: [PastGame(n, seat in r.fools, seat == r.maker) for n, r in numbered] for seat in self.seats}
        never_lost = [seat for seat in self.seats if not any(game.lost for game in past[seat])]
        return found + from_history(self.result, past, never_lost)


def claims(w, story):
    """Return, for each kind, a check of what its wordings say."""
    _, fool, other, n, card = story
    held = w.hands[fool] if fool is not None else ()
    trumps, ranks = [each for each in held if each.suit == w.trump], Counter(each.rank for each in held)
    team = [seat for seat in w.seats if fool is not None and seat % 2 == fool % 2]
    made, left = other is not None and other == w.result.maker, sum(map(len, w.hands))
    return {
        Kind.ABSENT: lambda: fool in w.away,
        Kind.STAND_IN: lambda: made and other in w.away,
        Kind.FOUR_ACES: lambda: ranks[14] == 4,
        Kind.EPAULETTES: lambda: made and w.defender == fool and [each.rank for each in w.last_attack] == [6] * n,
        Kind.TRUMP_ACE: lambda: card in trumps and card.rank == 14,
        Kind.STREAK: lambda: n == w.run(fool, lost=True) + 1 >= 3,
        Kind.TRUMPS: lambda: n == len(trumps) >= 4,
        Kind.FIRST_CAP: lambda: w.run(fool, lost=False) == len(w.earlier),
        Kind.REVENGE: lambda: made and other in w.earlier[-1].fools and w.earlier[-1].maker == fool,
        Kind.ESCAPE: lambda: other not in w.result.fools and n == w.run(other, lost=True) >= 3,
        Kind.RUN_ENDED: lambda: n == w.run(fool, lost=False) >= 6,
        Kind.BOOMERANG: lambda: n in w.returned[fool],
        Kind.NO_DEFENCE: lambda: n == len(w.takes[fool]) >= 3 and not w.defended[fool],
        Kind.LEAD_LOST: lambda: made and n >= 4 and any(sizes[other] - sizes[fool] == n for sizes in w.endgame),
        Kind.HUGE_TAKE: lambda: n == max(w.takes[fool]) >= 10,
        Kind.COMEBACK: lambda: made and n == max(sizes[other] for sizes in w.sizes) >= 12,
        Kind.ONE_CARD: lambda: held - set(w.last_bout) == {card} and len(w.last_bout) + 1 == left and w.one_open,
        Kind.FOUR_OF_A_KIND: lambda: 4 in ranks.values(),
        Kind.BIG_HAND: lambda: n == len(held) >= 12,
        Kind.SAME_AGAIN: lambda: made and fool in w.earlier[-1].fools and w.earlier[-1].maker == other,
        Kind.TEAM_SWEPT: lambda: made and w.teams and all(w.hands[seat] for seat in team),
        Kind.LEFT_BEHIND: lambda: w.teams and other in team and not w.hands[other] and n == len(held) == left,
        Kind.UNTOUCHED: lambda: made and w.defended[other] and not w.takes[other],
        Kind.TURNED_CARD: lambda: w.had_deck and card == w.game.turned and card in held,
        Kind.MARATHON: lambda: n == w.bouts >= 25,
        Kind.SMALL_FINISH: lambda: made and card == w.last_card[other] and card.rank <= 7 and card.suit != w.trump,
        Kind.COMPUTER_LOST: lambda: made and fool in w.computers and other not in w.computers,
        Kind.COMPUTER_WON: lambda: made and other in w.computers and fool not in w.computers,
        Kind.NO_TRUMPS: lambda: n == len(held) > 1 and not trumps,
        Kind.MAKER: lambda: made and not w.hands[other],
        Kind.LEFT_HOLDING: lambda: n == len(held) > 0,
        Kind.CONCEDED_EARLY: lambda: fool == w.quitter and n == w.bouts + 1 <= 3,
        Kind.CONCEDED_AHEAD: lambda: fool == w.quitter and made and len(w.hands[other]) - len(held) >= 4,
        Kind.CONCEDED_BURIED: lambda: fool == w.quitter and n == len(held) >= 12,
        Kind.WALKOVER: lambda: fool == w.quitter and made,
        Kind.CONCEDED_LATE: lambda: fool == w.quitter and n == w.bouts + 1 > 3,
        Kind.CONCEDED: lambda: fool == w.quitter,
        Kind.TEAM_CONCEDED: lambda: w.teams and w.quitter in team,
        Kind.TEAM_WALKOVER: lambda: w.teams and w.quitter in team and other not in team,
        Kind.STALEMATE: lambda: left and not w.result.fools,
        Kind.LAST_DEFENCE: lambda: not left and other == w.defender and card == w.last_card[other],
        Kind.NO_FOOL: lambda: n == w.bouts and not w.result.fools,
    }


def tables(rng):
    """Yield mostly small tables, which are quick to play, and then any at all."""
    for number in range(SITTINGS):
        if number % 5 == 0:
            yield random_table(rng)
        elif number % 10 == 1:
            yield HouseRules(Rules(teams=True)), 4
        else:
            yield HouseRules(Rules(transfer=number % 2 == 0), deck=rng.choice([24, 24, 36])), rng.choice([2, 2, 3])


@pytest.fixture(scope="module")
def games():
    """Return each game with its true stories and the one that is told."""
    rng, played = Random(21), []
    for house, seats in tables(rng):
        earlier, last = (), None
        for _ in range(GAMES_IN_EACH):
            watched = Watched(house, seats, rng, earlier, give_up=0.25 if house.rules.teams else 0.1)
            told = best(true := watched.stories(), last)
            played.append((watched, true, told, last))
            earlier, last = (*earlier, watched.result), told.kind
    return played


def test_every_story_of_two_thousand_games_is_true_and_every_kind_occurs(games):
    for watched, true, told, last in games:
        assert told.kind is not last
        assert len({story.kind for story in true}) >= 2
        for story in true:
            assert claims(watched, story)[story.kind](), story
            assert story.fool in (watched.result.fools or [None]), story
            assert story.card is None or story.card in watched.face_up, story
            assert watched.game.over or "conceded" in story.kind or "walkover" in story.kind, story
    times = Counter(told.kind for _, _, told, _ in games)
    assert {story.kind for _, true, _, _ in games for story in true} == set(Kind)
    assert len(times) >= len(Kind) - 5  # the plainest are told only when nothing else is true
    assert max(times.values()) < len(games) / 7


def test_the_computers_play_is_never_told_as_that_of_someone_who_was_away(games):
    kinds = set()
    for watched, *_ in games[::4]:
        for away in (watched.result.maker, *(seat for seat in watched.game.fools if watched.hands[seat])):
            absent = copy(watched)
            absent.away = {away}
            first = best(true := absent.stories())
            second = best(true, first.kind)
            assert second.kind is not first.kind
            kinds |= {told.kind for told in (first, second) if watched.game.fools and away in (told.fool, told.other)}
    assert kinds == {Kind.ABSENT, Kind.STAND_IN, Kind.LEFT_HOLDING}


def test_a_story_has_all_that_its_wordings_name(games):
    examples = {story.kind: story for _, true, _, _ in games for story in true}
    for kind, story in examples.items():
        for wording in WORDINGS:
            source = str(patterns(ENGLISH)[f"story-{kind}{wording}"].to_json())
            for field, variables in {"fool": ["fool"], "other": ["other"], "card": ["card"], "figure": FIGURES}.items():
                if any(f"'name': '{variable}'" in source for variable in variables):
                    assert getattr(story, field) is not None and (field != "figure" or story.figure), (kind, field)
