"""Puts the top of a board on the podium, and writes its scores."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage import BoardPage, BoardRow, Measure
from bot.storage.boards.tally import STARTING_SKILL
from bot.ui import names
from bot.ui.art import Hat, PodiumPicture, Step
from bot.ui.components import subtext
from bot.ui.display import Display
from bot.ui.translator import Translator


class Placed(NamedTuple):
    """Someone on the podium."""

    user: int
    place: int
    score: str
    hat: Hat | None


def of_board(words: Translator, found: BoardPage, measure: Measure) -> list[Placed]:
    """Return who stands on a board's podium. Nobody gets a cap without losing, or a crown without gaining skill."""

    def hat(row: BoardRow) -> Hat | None:
        if measure is not Measure.SKILL:
            return Hat.CAP
        return Hat.CROWN if row.place == 1 and (row.skill or 0) > STARTING_SKILL else None

    standing = [row for row in found.top if row.fools or measure is Measure.SKILL]
    return [Placed(row.user, row.place or 1, score(words, row, measure), hat(row)) for row in standing]


def picture(
    display: Display, placed: Sequence[Placed], prize: Hat, level: int = 0, fool: int | None = None
) -> PodiumPicture | None:
    """Return the podium, unless pictures are off. The server's latest fool wears the cap on a bare head."""
    if not display.pictures:
        return None
    users = list(dict.fromkeys([*(each.user for each in placed), *([fool] if fool else [])]))
    faces = dict(zip(users, display.portraits(users), strict=True))
    steps = tuple(
        Step(faces[user], place, score, hat or (Hat.CAP if user in display.capped else None))
        for user, place, score, hat in placed
    )
    return PodiumPicture(steps, prize, level if len(steps) == 3 else 0, faces[fool] if fool else None)


def described(words: Translator, placed: Sequence[Placed], labels: dict[int, str]) -> str:
    """Describe the podium for a screen reader."""
    people = ", ".join(f"{each.place}. {labels[each.user]} ({each.score})" for each in placed)
    return words("board-picture", people=people) if placed else words("board-picture.empty")


def tied(words: Translator, picture: PodiumPicture | None) -> str | None:
    """Explain the podium's "+2", if it has one."""
    if picture is None or not picture.level:
        return None
    return subtext(words("board-key-tied", count=picture.level, place=picture.steps[-1].place))


def caption(placed: Sequence[Placed], labels: dict[int, str]) -> str:
    return ", ".join(f"{names.markdown(labels[each.user])} **{each.score}**" for each in placed)


def score(words: Translator, row: BoardRow, measure: Measure) -> str:
    if measure is Measure.RATE:
        return rate(words, row.rate or 0)
    return str(row.fools if measure is Measure.FOOLS else row.skill)


def rate(words: Translator, against_chance: float) -> str:
    whole, hundredths = f"{against_chance:.2f}".split(".")
    return words("board-rate-figure", whole=whole, hundredths=hundredths)
