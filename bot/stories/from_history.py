"""Finds the stories that a game makes together with its players' earlier ones."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.engine import Result
from bot.stories.story import Story
from bot.stories.story import StoryKind as Kind

_STREAK = 3
_LONG_RUN = 6


class PastGame(NamedTuple):
    """How an earlier game went for one person."""

    number: int
    lost: bool
    made_the_fool: bool


def from_history(result: Result, past: Mapping[int, Sequence[PastGame]], never_lost: Collection[int]) -> list[Story]:
    """Return the true stories. `past` has each seat's games, newest first, back to where its latest run began."""
    found = []
    for seat, games in past.items():
        losing = bool(games) and games[0].lost
        run = next((count for count, game in enumerate(games) if game.lost != losing), len(games))
        if seat not in result.fools:
            found += [Story(Kind.ESCAPE, result.fool, seat, run)] if losing and run >= _STREAK else []
        elif losing and run + 1 >= _STREAK:
            found.append(Story(Kind.STREAK, seat, figure=run + 1))
        elif not losing and run >= _LONG_RUN:
            found.append(Story(Kind.RUN_ENDED, seat, figure=run))
    found.sort(key=lambda story: -story.figure)
    found += [Story(Kind.FIRST_CAP, seat) for seat in result.fools if seat in never_lost]
    return [*found, *_last_meeting(result, past)]


def _last_meeting(result: Result, past: Mapping[int, Sequence[PastGame]]) -> Iterator[Story]:
    makers_games = {} if result.maker is None else {game.number: game for game in past.get(result.maker, ())}
    for fool in result.fools:
        if met := next((game for game in past.get(fool, ()) if game.number in makers_games), None):
            if met.made_the_fool and makers_games[met.number].lost:
                yield Story(Kind.REVENGE, fool, result.maker)
            elif met.lost and makers_games[met.number].made_the_fool:
                yield Story(Kind.SAME_AGAIN, fool, result.maker)
