"""A table, from its lobby to its last result. Times are seconds since the Unix epoch."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from bot.ai import Level
from bot.engine import Card, Game
from bot.runtime.refusals import Refusal, Refused
from bot.runtime.saved_state import stored_as, without_defaults
from bot.storage import LoggedMove, Outcome, RecordedResult
from bot.stories import StoryKind
from bot.tables.events import Closed, Event
from bot.tables.setup import Setup


class Phase(StrEnum):
    """Where a table is in its life."""

    LOBBY = "lobby"
    PLAYING = "playing"
    BETWEEN = "between"  # two games of a match
    CLOSED = "closed"


class CloseReason(StrEnum):
    """Why a table closed, when it was not for a result."""

    IDLE = "idle"
    ENDED = "ended"
    DESERTED = "deserted"
    UNREACHABLE = "unreachable"
    FORFEITED = "forfeited"  # a match went to the only player or team that stayed


class ClockAction(StrEnum):
    """What the clock did for a player whose time ran out."""

    PASSED = "passed"
    PLAYED = "played"


class Person(NamedTuple):
    """A member, as their latest tap describes them."""

    id: int
    name: str
    language: str = "en"
    username: str = ""  # unique in Discord, unlike the name
    beaten: int = 0  # on the ladder; read only when they sit down


class PlaceKind(StrEnum):
    """The kinds of place where the bot can be used."""

    SERVER = "server"  # that has the bot
    SERVER_WITHOUT_BOT = "server-without-bot"
    CHAT = "chat"  # a group chat, or a DM between two people
    BOT_DM = "bot-dm"


class Venue(NamedTuple):
    """The place and channel of a table or a night."""

    guild: int  # the place's scope: a server's id or, where there is no server, the negative of the channel's
    channel: int
    parent: int | None = None  # the channel that the table was started in, when it has a thread of its own
    kind: PlaceKind = PlaceKind.SERVER

    @property
    def has_bot(self) -> bool:
        """Whether the bot is a member here, which slow games, calls, threads and its own posts all need."""
        return self.kind is PlaceKind.SERVER

    @property
    def in_server(self) -> bool:
        return self.kind in (PlaceKind.SERVER, PlaceKind.SERVER_WITHOUT_BOT)

    @property
    def has_guests(self) -> bool:
        """Whether people here may have no commands. The table is then written with interaction tokens alone."""
        return self.kind in (PlaceKind.SERVER_WITHOUT_BOT, PlaceKind.CHAT)

    @property
    def channels(self) -> list[int]:
        return [channel for channel in (self.channel, self.parent) if channel]


@without_defaults
class Seat(NamedTuple):
    """A player at a table, who is a person or a computer."""

    user: int | None = None
    name: str = ""
    language: str = "en"
    level: Level | None = None  # set only for a computer
    games: int = 0  # how many games they have finished, counted only as far as a newcomer needs help
    tapped: float = 0  # the time of their last tap, kept up only in the lobby
    missed: int = 0  # turns in a row that ran out
    away: bool = False
    left: bool = False  # away for good
    clock_action: Annotated[ClockAction | None, stored_as("clocked")] = None  # since their last move
    deals: bool = False  # the last game has made them the next dealer
    points: int = 0  # won in this match
    ready: bool = False  # for the match's next game
    username: str = ""
    sitting_out: bool = False  # not dealt into a match's latest game. Such seats come after those that were dealt in
    order: int = 0  # its place round the table, to which it returns after sitting out. A stand-in shares it
    side: int = 0  # their team, in the lobby. From the deal on, the seat's number decides it
    removed: bool = False  # put out of the table's night, so they have not `left` by choice
    auto_throw: bool = False  # they have Throw in for me on; secret
    auto_thrown: int = 0  # how many of their latest cards it has thrown; secret
    beaten: int = 0  # how many of the ladder's opponents they had beaten before the deal
    hinted: bool = False  # Hint has cost this game its place on the ladder

    @property
    def attended(self) -> bool:
        """Whether a person makes this seat's moves."""
        return self.user is not None and not self.away


class HeldSeat(NamedTuple):
    """A seat that is kept for someone."""

    user: int
    name: str
    username: str
    until: float
    order: int  # the `order` that their seat will have
    by: int | None = None  # who invited them; None for a player of the last game
    ping: bool = False


@without_defaults
class GuestList(NamedTuple):
    """Who is expected, queuing, welcome or kept out at a table."""

    held_seats: Annotated[tuple[HeldSeat, ...], stored_as("holds")] = ()
    queue: tuple[Seat, ...] = ()
    summoned: tuple[int, ...] = ()  # seated from the queue, and not heard from since
    welcome: tuple[int, ...] = ()  # may join when the table is for the invited only
    removed: tuple[int, ...] = ()
    size: int = 0  # when the fool must make way for the queue, the rematch has no more seats than the last game

    @property
    def awaited(self) -> list[int | None]:
        return [*(hold.user for hold in self.held_seats), *(seat.user for seat in self.queue)]


class Reminder(NamedTuple):
    """A ping that was sent, remembered so that it is sent only once and deleted later."""

    user: int
    subject: Annotated[int, stored_as("step")]  # the wait that it is about, or a code from `reminders`
    channel: int | None = None  # these two are None when there is nothing to delete
    message: int | None = None


class DirectHand(NamedTuple):
    """Where a player's live hand is among their direct messages."""

    user: int
    channel: int
    message: int


class MessageIds(NamedTuple):
    """The messages of a table or a night, remembered so that a restart neither loses nor doubles them."""

    channel: int | None = None
    message: int | None = None
    at: float = 0
    serial: int = 0  # how many times the table has been posted
    reminders: tuple[Reminder, ...] = ()
    hands: tuple[DirectHand, ...] = ()


class Table(NamedTuple):
    """One table's whole state, hidden cards included. Screens get a `TableView` instead."""

    id: int
    venue: Venue
    host: int | None  # None at a table that the program opened
    setup: Setup
    seats: tuple[Seat, ...]
    touched: float  # the last change that anyone could see
    phase: Phase = Phase.LOBBY
    close_reason: Annotated[CloseReason | None, stored_as("closing")] = None
    hand_only: Annotated[bool, stored_as("aside")] = False  # a solo game that gave up its channel
    message_ids: Annotated[MessageIds, stored_as("posting")] = MessageIds()
    rematch_of: int | None = None  # the game whose Play again opened this lobby
    called: tuple[int, ...] = ()  # people who have been idle in the lobby, and must tap before the deal
    round: int = 0  # games dealt so far
    game_id: int | None = None
    game: Game | None = None
    outcome: Outcome | None = None
    recorded: RecordedResult | None = None
    last_story: StoryKind | None = None  # of the game before this one, here or at the table that this is a rematch of
    unsaved: tuple[LoggedMove, ...] = ()  # moves made by the step in progress
    wait_number: Annotated[int, stored_as("step")] = 0  # counts turns, throw-in windows and roll calls
    deadline: float | None = None  # of the turn, the window, the roll call or the wait for a match's next game
    overdue: bool = False  # half of that time has gone
    computers_move_at: Annotated[float, stored_as("beat")] = 0  # automatic passes wait for this time too
    reserved_until: float | None = None  # until then only the attacker may throw in the bout's last card
    declined: tuple[Card, ...] = ()  # cards that their holders have passed over in this bout; secret
    votes: tuple[int, ...] = ()  # people who want to end the game
    votes_until: float | None = None
    interrupted: int | None = None  # the `wait_number` in which time was given back after an outage
    events: tuple[Event, ...] = ()  # what the step in progress has done; never stored
    public: bool = True  # False if it has no message in its channel, and is played in the hands alone
    night: int | None = None  # the id of the night that it belongs to
    guest_list: Annotated[GuestList, stored_as("gathering")] = GuestList()

    @property
    def people(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def staying(self) -> list[int]:
        """The people who have not left for good."""
        return [seat.user for seat in self.seats if seat.user and not seat.left]

    @property
    def dealt_in(self) -> tuple[Seat, ...]:
        """The seats of the latest game, under the numbers that the game knows them by."""
        return tuple(seat for seat in self.seats if not seat.sitting_out)

    @property
    def against_computers(self) -> bool:
        """Whether the latest game has people on one side only. It then counts for the solo board."""
        rules, seats = self.setup.house.rules, self.dealt_in
        sides = {rules.side(number, len(seats)) for number, seat in enumerate(seats) if seat.user is not None}
        return self.round > 0 and len(sides) == 1

    @property
    def voters(self) -> list[int]:
        """The people who have a say in ending the game, or in dealing a match's next one."""
        return [seat.user for seat in self.seats if seat.user is not None and not seat.away]

    @property
    def solo(self) -> bool:
        return self.round > 0 and len(self.people) == 1

    @property
    def occupies_channel(self) -> bool:
        return self.phase is not Phase.CLOSED and self.public and not self.hand_only

    @property
    def live_game(self) -> Game:
        if self.phase is not Phase.PLAYING or self.game is None:
            raise Refused(Refusal.GAME_OVER)
        return self.game

    @property
    def paused(self) -> bool:
        """Whether every person still in the game is away, and at least one of them may come back."""
        if self.phase is not Phase.PLAYING or not any(seat.away for seat in self.seats):
            return False
        still_in = [self.seats[number] for number in self.live_game.playing]
        return not any(seat.attended for seat in still_in) and any(seat.away and not seat.left for seat in still_in)

    def seat_of(self, user: int) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.user == user:
                return number
        return None

    def require_seat(self, user: int) -> int:
        if (number := self.seat_of(user)) is None:
            raise Refused(Refusal.NOT_SEATED)
        return number

    def key(self, number: int) -> int:
        """Return an id for a seat that survives reordering: a person's id, or -1, -2 and so on for computers."""
        return self.seats[number].user or -sum(seat.user is None for seat in self.seats[: number + 1])

    def with_seat(self, number: int, **changes: Any) -> Table:
        seats = self.seats
        return self._replace(seats=(*seats[:number], seats[number]._replace(**changes), *seats[number + 1 :]))

    def with_guest_list(self, **changes: Any) -> Table:
        return self._replace(guest_list=self.guest_list._replace(**changes))

    def with_events(self, *events: Event) -> Table:
        return self._replace(events=(*self.events, *events))

    def closed(self, why: CloseReason | None) -> Table:
        table = self._replace(phase=Phase.CLOSED, close_reason=why, deadline=None, called=())
        return table.with_guest_list(held_seats=(), summoned=()).with_events(Closed())
