"""The values that boards, stats and the admin log are read as. A name is the latest that the bot has seen."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypedDict

from bot.storage.tables.rows import Outcome, Player, Progress

RATE_NEEDS = 5  # games that some person lost, before those who played them have a fool rate
PODIUM = 3  # people


class Period(StrEnum):
    """The span of time that a board covers."""

    ALL = "all"
    SEASON = "season"
    MONTH = "month"
    WEEK = "week"  # from Monday


class Measure(StrEnum):
    """What a board is ranked by."""

    FOOLS = "fools"
    RATE = "rate"
    SKILL = "skill"


class Form(StrEnum):
    """How one game went for one person."""

    FIRST_OUT = "first-out"
    OUT = "out"
    DRAW = "draw"
    FOOL = "fool"


class AdminAction(StrEnum):
    """The kinds of entry in the admin log."""

    SETTINGS = "settings"  # detail: {setting: [before, after], ...}
    SEASON = "season"  # detail: {"season": the new one's number}
    VOID = "void"  # detail: {"game": its number}
    RESTORE = "restore"  # the same
    BAR = "bar"  # these four have a `member`
    UNBAR = "unbar"
    HIDE = "hide"
    UNHIDE = "unhide"
    CHANNEL_GONE = "channel-gone"  # by nobody; detail: {"channels": [before, after]}
    WEEKLY_GONE = "weekly-gone"  # by nobody


@dataclass(frozen=True, slots=True)
class BoardRow:
    """One person's line on a board."""

    place: int | None  # from 1, shared by ties; None for a caller who has too few games for a rate
    user: int
    name: str
    games: int
    fools: int
    rate: float | None  # 1.0 is what chance gives; None under RATE_NEEDS rated games, and on the solo board
    skill: int | None  # starts at 1000; None on the solo board
    rated: int = 0  # the games that feed the rate
    username: str = ""
    moved: int | None = 0  # places gained since last week; None if they have joined a board that had others on it
    beaten: int = 0  # rungs of the ladder; only on the solo board


@dataclass(frozen=True, slots=True)
class BoardPage:
    rows: tuple[BoardRow, ...]
    own: BoardRow | None  # the caller's, whether or not it is among the rows; None if they have no game here
    total: int  # people on the whole board
    page: int  # from 0, moved into range
    pages: int  # at least 1
    season: int  # the one asked for, moved into range, or else the current one
    seasons: int  # the current season's number
    recounting: bool  # this board is still catching up with a void, a restore or a new time zone
    namesakes: tuple[Player, ...] = ()  # everyone in the server who is called as someone shown here is
    hidden: bool = False  # an admin has hidden the caller from the boards
    top: tuple[BoardRow, ...] = ()  # the board's first three, whatever the page
    level: int = 0  # how many others share the place of the last of those


@dataclass(frozen=True, slots=True)
class Nemesis:
    """The person who most often made a member the fool."""

    user: int | None  # None once erased
    name: str
    times: int
    username: str = ""


@dataclass(frozen=True, slots=True)
class Partner:
    """The partner with whom a member has won most."""

    user: int | None  # None once erased
    name: str
    wins: int
    games: int
    username: str = ""


@dataclass(frozen=True, slots=True)
class Rivalry:
    """A member's record against the caller. Games as partners are no part of it."""

    games: int
    ahead: int  # the member went out first
    behind: int
    made_fool: int  # the member made the caller the fool
    was_made_fool: int


@dataclass(frozen=True, slots=True)
class MemberStats:
    """A member's all-time figures. Apart from the two solo ones, they count games with people on two or more sides."""

    user: int
    name: str  # empty if they have never been dealt in here
    games: int
    fools: int
    draws: int
    first_out: int
    epaulettes: int  # games lost with them
    streak: int  # games lost in a row
    longest_streak: int
    rate: float | None
    skill: int | None  # None with no games
    nemesis: Nemesis | None  # who most often made them the fool
    rivalry: Rivalry | None  # None for the caller's own stats, or if the two have never met
    form: tuple[Form, ...]  # the last 20 games at most, oldest first
    solo_games: int
    solo_fools: int
    rated: int = 0  # the games that feed the rate
    username: str = ""
    namesakes: tuple[Player, ...] = ()  # everyone in the server who is called as someone named here is
    champion: int = 0  # nights won
    night_fool: int = 0  # finals lost
    partner: Partner | None = None  # with whom they have won most
    ladder: Progress = Progress()  # noqa: RUF009 (it is a tuple)


@dataclass(frozen=True, slots=True)
class GameSummary:
    """A finished game, without its moves."""

    number: int  # in its server
    id: int
    season: int
    voided: bool
    players: tuple[Player, ...]  # by seat, under the names that they had then
    outcome: Outcome
    teams: bool = False  # the even seats played the odd
    conceded_in: int | None = None  # the bout in which a fool gave it up, in any way
    practice: bool = False


@dataclass(frozen=True, slots=True)
class AdminEntry:
    by: int | None  # None once erased
    at: float
    action: AdminAction
    detail: Mapping[str, Any]
    member: int | None = None  # whom it was done to; None once erased


class SettingsChange(TypedDict, total=False):
    """New values for any of the fields of ServerSettings."""

    setup: str | None
    language: str | None
    time_zone: str
    channels: tuple[int, ...]
    threads: bool
    fool_role: int | None
