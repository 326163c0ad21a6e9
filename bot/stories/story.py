"""The kinds of story, and the choice among those that are true."""

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Card


class StoryKind(StrEnum):
    """What a story is about, the most remarkable first. The values are stored, and name the messages."""

    # A game that was played out and lost. The last two are always true.
    ABSENT = "absent"
    FOUR_ACES = "four-aces"
    EPAULETTES = "epaulettes"
    BOOMERANG = "boomerang"
    FIRST_CAP = "first-cap"
    ESCAPE = "escape"
    STREAK = "streak"
    STAND_IN = "stand-in"
    ONE_CARD = "one-card"
    NO_DEFENCE = "no-defence"
    TRUMPS = "trumps"
    MARATHON = "marathon"
    RUN_ENDED = "run-ended"
    LEFT_BEHIND = "left-behind"
    BIG_HAND = "big-hand"
    REVENGE = "revenge"
    HUGE_TAKE = "huge-take"
    LEAD_LOST = "lead-lost"
    FOUR_OF_A_KIND = "four-of-a-kind"
    COMEBACK = "comeback"
    TRUMP_ACE = "trump-ace"
    SMALL_FINISH = "small-finish"
    UNTOUCHED = "untouched"
    TEAM_SWEPT = "team-swept"
    SAME_AGAIN = "same-again"
    TURNED_CARD = "turned-card"
    COMPUTER_LOST = "computer-lost"
    NO_TRUMPS = "no-trumps"
    COMPUTER_WON = "computer-won"
    MAKER = "maker"
    LEFT_HOLDING = "left-holding"
    # A concession. It is always early or late, and the last is always true.
    CONCEDED_EARLY = "conceded-early"
    CONCEDED_AHEAD = "conceded-ahead"
    CONCEDED_BURIED = "conceded-buried"
    WALKOVER = "walkover"
    CONCEDED_LATE = "conceded-late"
    CONCEDED = "conceded"
    # A team's concession. Both are always true.
    TEAM_CONCEDED = "team-conceded"
    TEAM_WALKOVER = "team-walkover"
    # A draw. The last is always true, and so is one of the others.
    STALEMATE = "stalemate"
    LAST_DEFENCE = "last-defence"
    NO_FOOL = "no-fool"


class Story(NamedTuple):
    """One true thing about a game. It names seats and never people, so it holds nothing to erase."""

    kind: StoryKind
    fool: int | None = None  # in teams, the one of the losers whom it is about
    other: int | None = None  # the other seat that it names, which is usually the fool's maker
    figure: int = 0
    card: Card | None = None


_RANKS = {kind: rank for rank, kind in enumerate(StoryKind)}
_FAIR_TO_THE_ABSENT = (StoryKind.ABSENT, StoryKind.STAND_IN, StoryKind.LEFT_HOLDING)


def best(true: Collection[Story], at_table: StoryKind | None = None, elsewhere: StoryKind | None = None) -> Story:
    """Pick the most remarkable story of another kind than the table's last, and if possible than its players' last.

    Someone who was away is neither praised nor teased for what the computer did with their cards.
    """
    away = {story.fool for story in true if story.kind is StoryKind.ABSENT}
    away |= {story.other for story in true if story.kind is StoryKind.STAND_IN}
    fair = (story for story in true if story.kind in _FAIR_TO_THE_ABSENT or away.isdisjoint((story.fool, story.other)))
    return min(fair, key=lambda story: (story.kind is at_table, story.kind is elsewhere, _RANKS[story.kind]))
