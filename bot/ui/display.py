"""A reader's language and display settings, and the names of a game's seats."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from bot.engine import Card
from bot.runtime.refusals import Refused
from bot.tables import Table
from bot.ui import names
from bot.ui.card_labels import CardLabels
from bot.ui.translator import Translator, languages

# Computers are lettered, because a number would run into the card count that follows it.
_LETTERS = "ABCDE"


class SeatedPlayer(names.HasName, Protocol):
    """A table's seat, or a player of a stored game. Someone erased has neither a user nor a level."""

    @property
    def level(self) -> str | None: ...


class Display(NamedTuple):
    """How to draw for one reader: in which language, with which card labels, and whether with pictures."""

    words: Translator
    card_labels: CardLabels
    pictures: bool = False

    def for_deck(self, size: int) -> "Display":
        return self._replace(card_labels=self.card_labels.for_deck(size))

    def card(self, card: Card, trump: str | None = None) -> str:
        return self.card_labels.card(card, trump)

    def name(self, table: Table, number: int) -> str:
        """Return a seat's name, escaped for markdown."""
        return names.markdown(seat_labels(self.words, table.seats)[number])

    def names(self, table: Table, numbers: Iterable[int]) -> str:
        return ", ".join(self.name(table, number) for number in numbers)

    def refusal(self, refused: Refused) -> str:
        return self.words(f"refusal-{refused.code}", **refused.details)


def seat_labels(words: Translator, seats: Iterable[SeatedPlayer], erased: str = "?") -> tuple[str, ...]:
    """Return a distinct plain name for each seat. Those who have erased their data are called `erased`."""
    return _seat_labels(words, tuple([(seat.user, seat.name, seat.username, seat.level) for seat in seats]), erased)


@lru_cache(maxsize=4096)
def _seat_labels(
    words: Translator, seats: tuple[tuple[int | None, str, str, str | None], ...], erased: str
) -> tuple[str, ...]:
    letters = iter(_LETTERS)
    others = {n: words("computer", letter=next(letters)) for n, (*_, level) in enumerate(seats) if level}
    unnamed = [n for n, (user, *_, level) in enumerate(seats) if user is None and not level]
    others |= {n: f"{erased} ({nth})" if len(unnamed) > 1 else erased for nth, n in enumerate(unnamed, 1)}
    # A hand and its table can be in different languages, and a person must have one name on both.
    computers = [Translator(language)("computer", letter=letter) for language in languages() for letter in _LETTERS]
    people = names.distinct_labels(
        (names.NamedUser(user, name, username) for user, name, username, _ in seats if user is not None),
        [*computers, *others.values()],
    )
    return tuple(others[n] if user is None else people[user] for n, (user, *_) in enumerate(seats))
