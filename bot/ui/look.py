"""How to draw for one reader."""

from typing import NamedTuple

from bot.tables import Refused, Table
from bot.ui import names
from bot.ui.faces import Faces
from bot.ui.words import Words


class Look(NamedTuple):
    words: Words
    faces: Faces
    pictures: bool = False

    def name(self, table: Table, number: int) -> str:
        """A seat's name, safe in markdown."""
        seat = table.seats[number]
        return self.computer(-table.key(number)) if seat.level else names.escaped(seat.name)

    def computer(self, ordinal: int) -> str:
        """Lettered, because a number would run into the card count that follows it."""
        return self.words("computer", letter="ABCDE"[ordinal - 1])

    def names(self, table: Table, numbers: list[int] | tuple[int, ...]) -> str:
        return ", ".join(self.name(table, number) for number in numbers)

    def refusal(self, refused: Refused) -> str:
        return self.words(f"refusal-{refused.code}", **refused.details)
