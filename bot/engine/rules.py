"""The options of the game, and the presets."""

from dataclasses import dataclass
from enum import StrEnum


class Throwers(StrEnum):
    ALL = "all"
    NEIGHBOURS = "neighbours"
    ATTACKER = "attacker"


class Limit(StrEnum):
    SIX = "six"
    FIVE_FIRST = "five-first"
    HAND = "hand"


class FirstLead(StrEnum):
    LOWEST_TRUMP = "lowest-trump"
    DEALERS_LEFT = "dealers-left"


class Turned(StrEnum):
    RANDOM = "random"
    LOWEST = "lowest"


@dataclass(frozen=True, slots=True)
class Rules:
    """The options that decide which moves are legal."""

    transfer: bool = False
    throwers: Throwers = Throwers.ALL
    limit: Limit = Limit.SIX
    throw_after_take: bool = True
    one_at_a_time: bool = False


@dataclass(frozen=True, slots=True)
class HouseRules:
    """The rules, and the options that only shape the deal."""

    rules: Rules = Rules()
    deck: int | None = None  # None suits the deck to the seats
    first_lead: FirstLead = FirstLead.LOWEST_TRUMP
    turned: Turned = Turned.RANDOM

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
}
