"""Playing the daily puzzle. The defence always gives the same answer, so the person's choices are the whole state."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from bot.engine import Action, Game, Move
from bot.practice.analysis import Analysis
from bot.practice.puzzle import Extra, extra_puzzle, puzzle_of
from bot.practice.session import PracticeGame

_CARDLESS = {Action.TAKE: "t", Action.PASS: "p"}


class ImpossibleChoice(ValueError):
    """Choices that nobody could have made in this puzzle."""


class MissedWin(NamedTuple):
    """The first move that gave a win away, and what would have won."""

    game: Game  # just before that move
    refutation: list[Move]  # that move, and best play from there
    solution: list[Move]  # a win from the same position


class DailyPuzzle:
    """A day's puzzle or an extra one, played from `choices`: a character for each move, to fit in a button's id.

    Making one, `line` and `lesson` all search, and must run on one thread that is not the event loop's.
    """

    def __init__(self, which: date | Extra) -> None:
        self.puzzle = extra_puzzle(which) if isinstance(which, Extra) else puzzle_of(which)
        self._analysis = Analysis(self.puzzle.game)
        self._cards = sorted(card for hand in self.puzzle.game.hands for card in hand)

    def choice(self, move: Move) -> str:
        """Return the move's character. The card is enough, since these rules give it only one way to be played."""
        return f"{self._cards.index(move.card):x}" if move.card else _CARDLESS[move.action]

    def line(self, choices: str) -> PracticeGame:
        """Play the choices and the replies, up to the person's next choice. It may raise ImpossibleChoice."""
        return list(self._lines(choices))[-1]

    def lesson(self, choices: str) -> MissedWin | None:
        """Find the first choice that gave the win away, or return None if none has."""
        for line in self._lines(choices):
            if line.last and line.last not in self._analysis.winning(line.before):
                after = line.before.play(line.last)
                return MissedWin(line.before, [line.last, *self._best_play(after)], list(self._best_play(line.before)))
        return None

    def _lines(self, choices: str) -> Iterator[PracticeGame]:
        yield (line := PracticeGame.start(self.puzzle.game, self.puzzle.seat))
        for choice in choices:
            offered = {self.choice(move): move for move in line.game.legal(line.seat)}
            if choice not in offered:
                raise ImpossibleChoice(choices)
            line = line.chosen(offered[choice])
            while line.awaited is not None:
                line = line.answered(self._analysis.best(line.game))
            yield line

    def _best_play(self, game: Game) -> Iterator[Move]:
        while not game.over:
            yield (move := self._analysis.best(game))
            game = game.play(move)
