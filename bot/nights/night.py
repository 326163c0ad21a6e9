"""A night, from its sign-up to its result. Times are seconds since the Unix epoch."""

from __future__ import annotations

from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from bot.engine import Result
from bot.runtime.saved_state import stored_as
from bot.tables import MessageIds, Pace, Setup, Venue

FEWEST, MOST = 4, 60  # people
USUAL_ROUNDS, MOST_ROUNDS = 3, 10


class NightPhase(StrEnum):
    """Where a night is in its life."""

    SIGN_UP = "sign-up"
    CALLING = "calling"  # the next round waits for people who may have wandered off
    PLAYING = "playing"
    BREAK = "break"
    OVER = "over"


class NightCloseReason(StrEnum):
    """Why a night did not run its course."""

    TOO_FEW = "too-few"
    ENDED = "ended"
    DESERTED = "deserted"
    IDLE = "idle"
    MISSED = "missed"  # its start passed long ago, while it could not begin
    UNREACHABLE = "unreachable"


class Plan(NamedTuple):
    """What the organiser chose. It holds nothing personal, and outlasts the night so that the next can repeat it."""

    setup: Setup
    rounds: int = USUAL_ROUNDS
    starts: float | None = None  # None leaves it to the organiser

    def fitted(self) -> Plan:
        """Return the plan without what a night cannot have: teams, matches, the slow pace and the 24-card deck."""
        setup, house = self.setup, self.setup.house
        house = replace(house, rules=replace(house.rules, teams=False), deck=None if house.deck == 24 else house.deck)
        pace = setup.usual_pace if setup.pace is Pace.SLOW else setup.pace
        return self._replace(setup=replace(setup, house=house, pace=pace, match=False))


class Entrant(NamedTuple):
    """A person who has signed up for a night."""

    user: int
    name: str
    language: str = "en"
    username: str = ""
    games: int = 0  # how many they had finished before this night, counted only as far as a newcomer needs help
    lot: float = 0  # a random number that breaks a tie for the title or for a seat in the final. The lowest does best
    tapped: float = 0  # the time of their last tap, kept up only in the sign-up
    away: bool = False  # they sit out until they tap
    left: bool = False  # their scores stay
    removed: bool = False  # they did not leave by choice
    ready: bool = False


class NightGame(NamedTuple):
    """One game of a night. Its id is chosen before the deal, and is also the id of its table and its stored game."""

    id: int
    round: int  # the final follows the last round
    users: tuple[int, ...]  # in seat order
    final: bool = False
    done: bool = False
    places: tuple[tuple[int, ...], ...] = ()  # users in order of going out; empty if the game counted for nobody
    fool: int | None = None
    played_for: tuple[int, ...] = ()  # those whose place the computer earned
    void: bool = False

    @property
    def counts(self) -> bool:
        return bool(self.places) and not self.void

    def finished(self, result: Result | None) -> NightGame:
        places = tuple(tuple(self.users[seat] for seat in tied) for tied in result.places) if result else ()
        fool = self.users[result.fool] if result and result.fool is not None else None
        return self._replace(done=True, places=places, fool=fool)


class Night(NamedTuple):
    """One night's whole state. It holds no cards, which are at its tables."""

    id: int
    venue: Venue
    plan: Plan
    organiser: int
    entrants: tuple[Entrant, ...]
    touched: float  # the time of its last step
    last_round: int  # the plan's, unless the night was cut short
    phase: NightPhase = NightPhase.SIGN_UP
    close_reason: Annotated[NightCloseReason | None, stored_as("closing")] = None  # may be set during games
    ended_by: int | None = None
    removed: tuple[int, ...] = ()  # people who may not sign up again
    called: tuple[int, ...] = ()
    round: int = 0  # rounds dealt so far, the final included
    games: Annotated[tuple[NightGame, ...], stored_as("sittings")] = ()
    deadline: float | None = None  # of the call, the break, or the round's time at its own pace
    hurried: bool = False  # this round has dropped to the quick pace
    message_ids: Annotated[MessageIds, stored_as("posting")] = MessageIds()
    barred: tuple[int, ...] = ()  # people who lost their place to an admin's bar, for as long as that lasts

    @property
    def running(self) -> bool:
        """Whether it has begun and is not over, and so occupies its channel."""
        return self.phase not in (NightPhase.SIGN_UP, NightPhase.OVER)

    @property
    def stopping(self) -> bool:
        """Whether its games are to be finished at once."""
        return self.close_reason in (NightCloseReason.ENDED, NightCloseReason.UNREACHABLE)

    @property
    def round_games(self) -> list[NightGame]:
        """The games of the latest round."""
        return [game for game in self.games if game.round == self.round]

    @property
    def final(self) -> NightGame | None:
        return self.games[-1] if self.games and self.games[-1].final else None

    @property
    def has_rounds_to_deal(self) -> bool:
        return self.round < self.last_round and self.close_reason is None

    @property
    def staying(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.left]

    @property
    def present(self) -> list[int]:
        return [entrant.user for entrant in self.staying if not entrant.away]

    @property
    def in_charge(self) -> int:
        """The organiser or, while they sit out, the first to have signed up of those who are here."""
        own = self.entrant(self.organiser)
        absent = own and own.away and self.organiser not in self.called
        return next(iter(self.present), self.organiser) if absent else self.organiser

    def entrant(self, user: int) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user == user), None)

    def includes(self, user: int) -> bool:
        return (entrant := self.entrant(user)) is not None and not entrant.left

    def was_removed(self, user: int) -> bool:
        """Say whether the organiser, a moderator or a bar took them out, and they have not signed up since."""
        return user in (*self.removed, *self.barred) or bool((entrant := self.entrant(user)) and entrant.removed)

    def game_of(self, user: int) -> NightGame | None:
        """Return this user's game in the latest round."""
        return next((game for game in self.round_games if user in game.users), None)

    def with_entrant(self, user: int, **changes: Any) -> Night:
        entrants = tuple(each._replace(**changes) if each.user == user else each for each in self.entrants)
        return self if entrants == self.entrants else self._replace(entrants=entrants)

    def with_game(self, game_id: int, **changes: Any) -> Night:
        games = (each._replace(**changes) if each.id == game_id else each for each in self.games)
        return self._replace(games=tuple(games))

    def over(self, why: NightCloseReason | None = None) -> Night:
        return self._replace(phase=NightPhase.OVER, close_reason=why or self.close_reason, deadline=None, called=())
