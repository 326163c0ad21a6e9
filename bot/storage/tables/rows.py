"""The values that a table hands to storage, and gets back. Times are seconds since the Unix epoch."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Move, Record, Result
from bot.stories import Story, StoryKind

RUNGS, WINS_A_RUNG = 6, 2  # on the ladder of computer opponents


class Author(StrEnum):
    """Who made a move."""

    PERSON = "person"
    CLOCK = "clock"  # an automatic pass, or a turn that ran out
    COMPUTER = "computer"
    AUTO = "auto"  # a card that Throw in for me threw


class Ending(StrEnum):
    PLAYED_OUT = "played out"
    CONCEDED = "conceded"
    CALLED_OFF = "called off"  # kept and exported, but counted on no board


class Milestone(StrEnum):
    """The kinds of record that a result can announce."""

    TOP_FOOL = "top-fool"  # the fool has just taken the title of this server's top fool from someone else
    STREAK = "streak"  # the fool has set this server's record for games lost in a row
    ROUND_COUNT = "round-count"  # the fool's count has reached a round number
    ROUND_GAMES = "round-games"  # so has the number of this server's games


@dataclass(frozen=True, slots=True)
class Player:
    """Who sat in a seat. An erased person has neither a user nor a level."""

    user: int | None
    name: str = ""
    level: str | None = None  # a computer's
    username: str = ""  # empty if it is not known


@dataclass(frozen=True, slots=True)
class NewGame:
    """A game that has just been dealt."""

    record: Record  # with no moves yet
    players: tuple[Player, ...]  # by seat
    setup: str  # JSON that only bot.tables reads, with nothing personal in it
    match: int  # the games of one match share this
    at: float
    follows: int | None = None  # the match's last game, or the one whose Play again led here


@dataclass(frozen=True, slots=True)
class LoggedMove:
    number: int  # from 0
    move: Move
    author: Author
    at: float


@dataclass(frozen=True, slots=True)
class Outcome:
    """How and when a game ended, and its result."""

    ending: Ending
    result: Result | None  # None when called off
    at: float


class Climb(NamedTuple):
    """The higher place that a seat's player took on a board."""

    seat: int
    place: int
    shared: bool = False


class Progress(NamedTuple):
    """How far a person has climbed the ladder."""

    beaten: int = 0  # the highest rung that they have passed
    wins: int = 0  # against the opponent above it


class LadderGame(NamedTuple):
    """A finished game of one person against one computer."""

    user: int
    rung: int
    climbing: bool  # the computer was their next opponent
    won: bool  # by their own moves alone

    @property
    def counts(self) -> bool:
        return self.climbing and self.won


class LadderNews(NamedTuple):
    """A person's `Progress` after a `LadderGame`."""

    beaten: int
    wins: int
    climbing: bool = False
    moved_up: bool = False
    counted: bool = False


@dataclass(frozen=True, slots=True)
class RecordedResult:
    """What a result did to its server's board."""

    number: int  # the game's number in its server, from 1
    fool_count: int | None = None  # on the board that the game counts for; None unless the fool is on the boards
    milestone: Milestone | None = None
    figure: int = 0  # the milestone's count
    team_counts: tuple[tuple[int, int], ...] = ()  # the seat and the fool count of each person in a losing team
    reached_by: tuple[int, ...] = ()  # the seats of those of them whose milestone it is
    unearned: tuple[int, ...] = ()  # the seats that did not lose, but gain nothing because the game was given up
    skill_changes: tuple[tuple[int, int], ...] = ()  # a seat, and the skill that it gained or lost
    skill_climbs: tuple[Climb, ...] = ()
    fool_climbs: tuple[Climb, ...] = ()
    sitting_games: int = 0  # the games played in a row, through Play again or as a match, from the second on
    sitting_caps: tuple[int, ...] = ()  # how many of them each seat has lost
    sitting_others: int = 0  # the losses of those who are no longer at the table
    story: Story | None = None
    ladder: LadderNews | None = None


class QueuedPlayer(NamedTuple):
    """A person in the queue for a seat."""

    user: int
    name: str = ""
    username: str = ""
    language: str = ""
    games: int = 0


@dataclass(frozen=True, slots=True)
class RematchState:
    """The host, the queue and the people kept out of a game, as its rematch needs them."""

    game: int
    at: float = 0
    host: int | None = None
    queue: tuple[QueuedPlayer, ...] = ()
    removed: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()  # from the whole server; filled in only when it is read


@dataclass(frozen=True, slots=True)
class TableChange:
    """One step of a table. It is written whole or not at all."""

    table: int
    guild: int
    state: str  # JSON that only bot.tables reads
    game: int | None = None  # the table's current game, which the next three belong to
    new_game: NewGame | None = None
    moves: tuple[LoggedMove, ...] = ()
    outcome: Outcome | None = None
    players: tuple[Player, ...] = ()  # by seat, under the names that they have now; read only with an outcome
    stories: tuple[Story, ...] = ()  # those that are true of the play, with an outcome
    last_story: StoryKind | None = None  # of the game before, which is not told again
    practice: bool = False  # the game stays off the boards
    ladder: LadderGame | None = None  # with an outcome
    rematch_state: RematchState | None = None
    channel: int | None = None  # the channel whose queue this table shares
    dequeued: tuple[int, ...] = ()  # people at a new table, who no longer wait in that queue
    without_bot_at: float | None = None  # the time, if the step renews the lifetime of a place that lacks the bot


@dataclass(frozen=True, slots=True)
class StoredGame:
    """A game as it is read back, finished or not."""

    id: int
    guild: int
    record: Record
    players: tuple[Player, ...]
    setup: str
    authors: tuple[Author, ...]  # one for each move
    outcome: Outcome | None = None
    recorded: RecordedResult | None = None  # present with an outcome


@dataclass(frozen=True, slots=True)
class StoredTable:
    id: int
    guild: int
    state: str
    game: StoredGame | None


@dataclass(frozen=True, slots=True)
class ServerSettings:
    """What a server's admins have chosen."""

    setup: str | None = None  # the default house rules and pace, as JSON that only bot.tables reads
    language: str | None = None
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()  # where tables are allowed; empty means anywhere
    threads: bool = False  # a thread for each game
    fool_role: int | None = None
