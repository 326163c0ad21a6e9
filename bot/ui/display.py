"""A reader's language and display settings, and the names of a game's seats."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Protocol
from zlib import crc32

from bot.ai import Level
from bot.engine import Card
from bot.runtime.refusals import Refused
from bot.tables import Table
from bot.tables.table import Seat
from bot.ui import names, opponents
from bot.ui.art.machines import LETTERS
from bot.ui.art.portraits import ANIMALS, BACKGROUNDS, STRANGER, Portrait
from bot.ui.card_labels import CardLabels
from bot.ui.reactions import Reaction
from bot.ui.translator import Translator

CAP = "🃏"


class SeatedPlayer(names.HasName, Protocol):
    """A table's seat, or a player of a stored game. Someone erased has neither a user nor a level."""

    @property
    def level(self) -> str | None: ...


def _no_photo(user: int) -> bytes | None:
    return None


class Display(NamedTuple):
    """How to draw for one reader: in which language, with which card labels, and whether with pictures."""

    words: Translator
    card_labels: CardLabels
    pictures: bool = False
    capped: frozenset[int] = frozenset()  # the server's latest fool, or a team of them
    photo: Callable[[int], bytes | None] = _no_photo  # a member's avatar, if it is at hand and may be shown
    reactions: tuple[Reaction | None, ...] = ()  # by seat, at the table that is being drawn
    away_from: str | None = None  # the name of the table's server, if this is not read in the table's channel
    direct_messages: bool = True  # whether the reader takes them

    def portraits(self, users: Sequence[int | None]) -> tuple[Portrait, ...]:
        """Return a different face for each of these members. None stands for someone who is not to be named."""
        return _portraits(tuple([(user, None, self.photo(user) if user else None) for user in users]))

    def player_portraits(self, seats: Iterable[SeatedPlayer]) -> tuple[Portrait, ...]:
        """Return a different face for each of a game's players, computers included."""
        photo = self.photo
        return _portraits(tuple([(s.user, s.level, photo(s.user) if s.user else None) for s in seats]))

    def with_reactions(self, reactions: tuple[Reaction | None, ...]) -> "Display":
        return self._replace(reactions=reactions) if reactions else self

    def reaction(self, seat: int) -> Reaction | None:
        return self.reactions[seat] if self.reactions else None

    def cap(self, user: int | None) -> str:
        """Return the cap and a space if this member is the latest fool, and otherwise nothing."""
        return f"{CAP} " if user in self.capped else ""

    def for_deck(self, size: int) -> "Display":
        labels = self.card_labels.for_deck(size)
        return self if labels is self.card_labels else self._replace(card_labels=labels)

    def card(self, card: Card, trump: str | None = None) -> str:
        return self.card_labels.card(card, trump)

    def name(self, table: Table, number: int) -> str:
        """Return a seat's name, escaped for markdown."""
        return self.seat_names(table)[number]

    def seat_names(self, table: Table) -> tuple[str, ...]:
        return _escaped_labels(self.words, table.seats)

    def names(self, table: Table, numbers: Iterable[int]) -> str:
        return ", ".join(self.name(table, number) for number in numbers)

    def refusal(self, refused: Refused) -> str:
        return self.words(f"refusal-{refused.code}", **refused.details)


@lru_cache(maxsize=256)
def _portraits(players: tuple[tuple[int | None, str | None, bytes | None], ...]) -> tuple[Portrait, ...]:
    """Give each their photo or their own animal, or the next animal if someone before them looks the same."""
    faces: list[Portrait] = []
    ordinals = opponents.ordinals([level for _, level, _ in players])
    for (user, level, photo), nth in zip(players, ordinals, strict=True):
        taken = [face.token for face in faces if not (face.photo or face.computer)]
        if level:
            faces.append(Portrait(computer=Level(level).number, nth=nth))
        elif user is None:
            faces.append(Portrait(STRANGER, taken.count(STRANGER)))
        elif photo and Portrait(photo=photo) not in faces:
            faces.append(Portrait(photo=photo))
        else:
            background, own = divmod(crc32(str(user).encode()) % (ANIMALS * len(BACKGROUNDS)), ANIMALS)
            animal = min(((own + step) % ANIMALS for step in range(ANIMALS)), key=taken.count)
            while Portrait(animal, background) in faces:
                background += 1
            faces.append(Portrait(animal, background))
    return tuple(faces)


@lru_cache(maxsize=2048)
def _escaped_labels(words: Translator, seats: tuple[Seat, ...]) -> tuple[str, ...]:
    return tuple(map(names.markdown, seat_labels(words, seats)))


def seat_labels(words: Translator, seats: Iterable[SeatedPlayer], erased: str = "?") -> tuple[str, ...]:
    """Return a distinct plain name for each seat. Those who have erased their data are called `erased`."""
    return _seat_labels(words, tuple([(seat.user, seat.name, seat.username, seat.level) for seat in seats]), erased)


@lru_cache(maxsize=4096)
def _seat_labels(
    words: Translator, seats: tuple[tuple[int | None, str, str, str | None], ...], erased: str
) -> tuple[str, ...]:
    levels = [level for *_, level in seats]
    letters = [f" {LETTERS[nth - 1]}" if nth else "" for nth in opponents.ordinals(levels)]
    others = {n: opponents.name(words, level) + letters[n] for n, level in enumerate(levels) if level}
    unnamed = [n for n, (user, *_, level) in enumerate(seats) if user is None and not level]
    others |= {n: f"{erased} ({nth})" if len(unnamed) > 1 else erased for nth, n in enumerate(unnamed, 1)}
    computers = [name + letters[n] for n, level in enumerate(levels) if level for name in opponents.look_alikes(level)]
    people = names.distinct_labels(
        (names.NamedUser(user, name, username) for user, name, username, _ in seats if user is not None),
        [*computers, *others.values()],
    )
    return tuple(others[n] if user is None else people[user] for n, (user, *_) in enumerate(seats))
