"""The options of the game, and the presets."""

from dataclasses import dataclass
from enum import StrEnum

MIN_SEATS, MAX_SEATS = 2, 6
TEAM_SEATS = (4, 6)


class Throwers(StrEnum):
    """Who may throw in."""

    ALL = "all"
    NEIGHBOURS = "neighbours"
    ATTACKER = "attacker"


class Limit(StrEnum):
    """How many attacks a bout may hold. It is never more than the defender's hand."""

    SIX = "six"
    FIVE_FIRST = "five-first"
    HAND = "hand"


class FirstLead(StrEnum):
    """Who leads the first bout."""

    LOWEST_TRUMP = "lowest-trump"
    DEALERS_LEFT = "dealers-left"


class Turned(StrEnum):
    """Which card of the trump suit is turned up under the stock."""

    RANDOM = "random"
    LOWEST = "lowest"


class Redeal(StrEnum):
    """Which hands make the cards be dealt again."""

    NEVER = "never"
    FIVE_OF_A_SUIT = "five-of-a-suit"


@dataclass(frozen=True, slots=True)
class Rules:
    """The options that decide which moves are legal."""

    transfer: bool = False
    throwers: Throwers = Throwers.ALL
    limit: Limit = Limit.SIX
    throw_after_take: bool = True
    one_at_a_time: bool = False
    teams: bool = False  # the even seats against the odd
    show_trump: bool = False  # it does nothing without `transfer`
    first_transfer: bool = True
    trump_swap: bool = False

    @property
    def seat_counts(self) -> tuple[int, ...]:
        """Return the numbers of players that can play these rules."""
        return TEAM_SEATS if self.teams else tuple(range(MIN_SEATS, MAX_SEATS + 1))

    def side(self, seat: int, seats: int) -> tuple[int, ...]:
        """Return the seat and any partners, lowest first."""
        return tuple(range(seat % 2, seats, 2)) if self.teams else (seat,)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The rules, and the options that only shape the deal."""

    rules: Rules = Rules()
    deck: int | None = None  # None suits the deck to the seats
    first_lead: FirstLead = FirstLead.LOWEST_TRUMP
    turned: Turned = Turned.RANDOM
    against_fool: bool = False  # in a rematch the seat on the fool's right leads, not the one on their left
    redeal: Redeal = Redeal.NEVER

    def deck_size(self, seats: int) -> int:
        return self.deck or (36 if seats <= 4 else 52)


PRESETS = {
    "classic": HouseRules(),
    "transfer": HouseRules(Rules(transfer=True)),
    "night-one": HouseRules(
        Rules(throwers=Throwers.NEIGHBOURS, throw_after_take=False, one_at_a_time=True),
        first_lead=FirstLead.DEALERS_LEFT,
        turned=Turned.LOWEST,
    ),
    "teams": HouseRules(Rules(teams=True)),
}
