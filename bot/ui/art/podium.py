"""Draws the podium of a board, a week, a season or a night."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from PIL import Image

from bot.ui.art import figures
from bot.ui.art.canvas import Canvas, Point, paste_centred, stamp
from bot.ui.art.cards import cloth
from bot.ui.art.glyphs import text_mask
from bot.ui.art.palette import BLUE, CREAM, GOLD, INK, LIGHT_FELT, ROSE, WHITE, Colour, encode_with_faces
from bot.ui.art.portraits import Portrait
from bot.ui.art.result import scatter

_WIDTH, _HEIGHT = 760, 380
_FLOOR = _HEIGHT - 6  # the inner edge of the cloth's rim
_FOOL_AT = 648  # from the left
_SIDES = (0, -1, 1)
_PLACES = ((136, GOLD), (106, WHITE), (84, ROSE))  # each one's height and colour
_CONFETTI = ((40, 40), (104, 30), (212, 36))


class Hat(Enum):
    CAP = auto()
    CROWN = auto()


class Step(NamedTuple):
    """One person on the podium. Those who share a place stand equally high."""

    portrait: Portrait
    place: int  # from 1 to 3
    score: str
    hat: Hat | None = None


@dataclass(frozen=True, slots=True)
class PodiumPicture:
    """Up to three people on their steps, best first."""

    steps: tuple[Step, ...]
    prize: Hat = Hat.CROWN  # waits on the top step while nobody stands there
    level: int = 0  # how many more people share the last step's place
    fool: Portrait | None = None  # stands on the floor beside it

    def png(self) -> bytes:
        picture = cloth((_WIDTH, _HEIGHT))
        centre, width, size = (282, 174, 0.9) if self.fool else (_WIDTH // 2, 222, 1)
        if self.steps:
            scatter(picture, _CONFETTI[: 2 if self.fool else 3])
        for index, side in reversed(list(enumerate(_SIDES))):
            x = centre + side * (width - 4)
            if index >= len(self.steps):
                _block(picture, x, width, _PLACES[index][0], LIGHT_FELT)
                continue
            step = self.steps[index]
            height, colour = _PLACES[step.place - 1]
            top = _FLOOR - height
            scale = 0.76 if step.place == 1 else 0.7 if step.hat else 0.78
            figures.stand(picture, wearing(step.hat, step.portrait), x, top + 2, size * scale)
            _block(picture, x, width, height, colour)
            _badge(picture, str(step.place), (x, top), 19)
            score = re.sub(r"[^-0-9×.,]", "", step.score)  # a translation may add characters that cannot be drawn
            stamp(picture, text_mask(score, height * 0.42, width - 32), (x, top + 10 + height / 2), INK)
        if not self.steps:
            prize = figures.cap(210) if self.prize is Hat.CAP else figures.crown(150)
            figures.stand(picture, prize, centre, _FLOOR - _PLACES[0][0] + 6)
        elif self.level:
            top = _FLOOR - _PLACES[self.steps[-1].place - 1][0]
            above = 130 if self.fool else 40  # clear of the fool's cap
            _badge(picture, f"+{self.level}", (centre + width * 3 / 2 - 10, top - above), 33)
        if self.fool:
            figures.stand(picture, figures.fool(self.fool), _FOOL_AT, _FLOOR, 0.68)
        return encode_with_faces(picture)


def wearing(hat: Hat | None, portrait: Portrait) -> Image.Image:
    """Draw a figure with this face and hat."""
    if hat is None:
        return figures.friend(BLUE, portrait)
    return figures.fool(portrait) if hat is Hat.CAP else figures.champion(portrait)


def _block(picture: Image.Image, x: int, width: int, height: int, colour: Colour) -> None:
    block = Canvas((width, height))
    block.box((0, 0, width, height + 12), 10, INK)
    block.box((4, 4, width - 4, height + 12), 7, colour)
    paste_centred(picture, block.image(), (x, _FLOOR - height / 2))


def _badge(picture: Image.Image, label: str, centre: Point, radius: int) -> None:
    disc = Canvas((2 * radius, 2 * radius))
    disc.disc((radius, radius), radius, INK)
    paste_centred(picture, disc.image(), centre)
    stamp(picture, text_mask(label, 23, 1.6 * radius), centre, CREAM)
