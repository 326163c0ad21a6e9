"""Making the daily puzzle from its date, and the extra ones that do not count.

Any change to the deals, the self-play or the grades changes every day's puzzle, even for people who have begun it.
"""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from random import Random
from typing import NamedTuple

from bot.engine import Deal, Game, Move, Rules, full_deck
from bot.practice.analysis import Analysis
from bot.practice.session import cheapest_first, price

RULES = Rules(one_at_a_time=True)
TRIES = 3
EXTRA_GRADES = {"easy": 0, "medium": 3, "hard": 5}  # the weekday that each is as hard as
EXTRAS = 20  # of each difficulty each day. Everyone shares them, so no amount of asking makes more work
_FIRST = date(2025, 1, 1)  # number 1
_HELD = range(3, 7)  # in each hand
_LATE_STOCK, _REPLAYS = 2, 6
_RANDOM_SHARE = 0.4  # how often self-play makes any move in place of the cheapest


class Grade(NamedTuple):
    """How large and how hard one weekday's puzzle is."""

    cards: tuple[int, ...]  # in the two hands; they are discarded in pairs, so the number is even
    odds: range  # see `Puzzle.odds`


GRADES = (  # from Monday
    Grade((6,), range(3, 8)),
    Grade((6, 8), range(8, 16)),
    Grade((8, 10), range(16, 30)),
    Grade((8, 10), range(30, 50)),
    Grade((8, 10), range(50, 120)),
    Grade((8, 10), range(120, 350)),
    Grade((10, 12), range(350, 10**9)),
)


class Puzzle(NamedTuple):
    """A two-seat ending in which exactly one lead forces a win."""

    day: date
    game: Game
    solution: Move  # the one lead that forces a win
    odds: int  # moves picked at random solve it once in this many tries, rounded down

    @property
    def seat(self) -> int:
        return self.solution.seat


class Extra(NamedTuple):
    """Names a puzzle that is played for fun, and is no date's."""

    difficulty: str
    day: date  # in UTC, when it was handed out
    slot: int

    def __str__(self) -> str:
        return f"{self.difficulty}.{self.day.toordinal()}.{self.slot}"

    @staticmethod
    def parse(text: str) -> "Extra":
        difficulty, day, slot = text.split(".")
        if difficulty not in EXTRA_GRADES or int(slot) not in range(EXTRAS) or not 0 < int(day) < 10**6:
            raise ValueError(text)
        return Extra(difficulty, date.fromordinal(int(day)), int(slot))


def number_of(day: date) -> int:
    return (day - _FIRST).days + 1


def puzzle_of(day: date) -> Puzzle:
    return _find(day, GRADES[day.weekday()], Random(day.toordinal()))


@lru_cache(4 * len(EXTRA_GRADES) * EXTRAS)
def extra_puzzle(extra: Extra) -> Puzzle:
    """Make an extra puzzle. Its seed is text, so it never repeats the deals of a date, whose seed is a number."""
    return _find(extra.day, GRADES[EXTRA_GRADES[extra.difficulty]], Random(str(extra)))


def _find(day: date, grade: Grade, rng: Random) -> Puzzle:
    """Find the first self-played ending of a grade whose one winning lead is not the cheapest."""
    while True:
        for game in {(game.hands, game.bout.attacker): game for game in _endings(rng)}.values():
            puzzle = _as_puzzle(day, game) if sum(map(len, game.hands)) in grade.cards else None
            if puzzle and puzzle.odds in grade.odds:
                return puzzle


def _as_puzzle(day: date, game: Game) -> Puzzle | None:
    if any(len(hand) not in _HELD for hand in game.hands):
        return None
    analysis, cheapest = Analysis(game), min(price(card, game.trump) for card in game.hands[game.bout.attacker])
    leads = analysis.winning(game)
    lead = next(leads, None)
    if lead and lead.card and price(lead.card, game.trump) > cheapest and not any(leads):
        return Puzzle(day, game, lead, int(1 / analysis.chance(game)))
    return None


def _endings(rng: Random) -> Iterator[Game]:
    """Yield the positions with no stock and an empty table from one game, whose end is played several times.

    It calls only `rng.random`, the one method that Python promises to keep the same in every version.
    """
    deck = tuple(sorted(full_deck(36), key=lambda _: rng.random()))
    late = Game.start(RULES, Deal(seats=2, deck=deck, lead=0))
    while len(late.stock) > _LATE_STOCK:
        late = late.play(cheapest_first(late)[0])
    for _ in range(_REPLAYS):
        game = late
        while not game.over and sum(map(len, game.hands)) >= 2 * _HELD.start:
            if not (game.stock or game.bout.pairs):
                yield game
            moves = cheapest_first(game)
            game = game.play(moves[int(rng.random() * len(moves)) if rng.random() < _RANDOM_SHARE else 0])
