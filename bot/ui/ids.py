"""Button ids: `durak:VERB:FIELD:...`. An id says what was meant, and never who tapped.

Results stay in their channels for good, so their ids (`again`, `review`, `board`, `encore`) must not change.
"""

from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from bot.engine import Action, Card
from bot.runtime.refusals import Refusal, Refused
from bot.tables.playing.multi_card import MultiCardPlay
from bot.tables.playing.play import Intent

T = TypeVar("T")

PREFIX = "durak"
ASK = "ask"  # in place of an action: the card can be played in more than one way
NO_CARD = "-"


def make(verb: str, *fields: object) -> str:
    return ":".join((PREFIX, verb, *map(str, fields)))


def of_intent(table: int, intent: Intent) -> str:
    round, bout, action, card, target, terms = intent
    if card is None:
        return make(action, table, round, bout, terms)
    return make("play", table, round, bout, action, target or NO_CARD, card)


def of_question(table: int, round: int, bout: int, card: Card) -> str:
    return make("play", table, round, bout, ASK, NO_CARD, card)


def of_several(table: int, round: int, bout: int, several: MultiCardPlay) -> str:
    return make("several", table, round, bout, several.action, ".".join(map(str, several.cards)))


class IdFields:
    """Reads the fields of a tapped id, and the value picked from a menu. A malformed one refuses the tap."""

    def __init__(self, custom_id: str, picked: Sequence[str] = ()) -> None:
        if not custom_id.startswith(f"{PREFIX}:"):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        _, verb, *rest = custom_id.split(":")
        self.verb, self._rest, self._picked = verb, rest, picked

    def __bool__(self) -> bool:
        """Say whether any field is left to read."""
        return bool(self._rest)

    def route(self, handled: Container[str]) -> str:
        """Return the handler's key: the verb and its first field if that pair is `handled`, or else the verb."""
        if self._rest and f"{self.verb}:{self._rest[0]}" in handled:
            return f"{self.verb}:{self._rest.pop(0)}"
        return self.verb

    def read(self, kind: Callable[[str], T]) -> T:
        """Convert the next field with `kind`."""
        return _converted(kind, [self._rest.pop(0)] if self._rest else [])

    def number(self) -> int:
        return self.read(_number)

    def picked(self, kind: Callable[[str], T]) -> T:
        return _converted(kind, self._picked)

    def picked_ids(self) -> tuple[int, ...]:
        """Return the ids picked from a menu of channels, roles or members."""
        return tuple(_converted(_number, [each]) for each in self._picked)

    def target(self) -> Card | None:
        return self.read(lambda text: None if text == NO_CARD else Card.parse(text))

    def several(self) -> MultiCardPlay:
        return MultiCardPlay(self.read(Action), self.read(lambda text: tuple(map(Card.parse, text.split(".")))))

    def action(self) -> Action | None:
        """Read an action, or None if the button asks how to play its card."""
        return self.read(lambda text: None if text == ASK else Action(text))


def _converted(kind: Callable[[str], T], texts: Sequence[str]) -> T:
    try:
        return kind(texts[0])
    except (ValueError, LookupError):
        raise Refused(Refusal.UNKNOWN_BUTTON) from None


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**63):
        raise ValueError(text)
    return int(text)
