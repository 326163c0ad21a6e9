"""Draws the end of a night."""

from dataclasses import dataclass

from PIL import Image

from bot.ui.art import figures
from bot.ui.art.canvas import Canvas, paste_centred, stamp
from bot.ui.art.cards import back, cloth
from bot.ui.art.glyphs import text_mask
from bot.ui.art.palette import BLUE, CREAM, GOLD, INK, ROSE, SKY, WHITE, encode, indexed
from bot.ui.art.portraits import Portrait
from bot.ui.art.result import scatter

_WIDTH, _HEIGHT = 720, 400
_FLOOR = _HEIGHT - 6  # the inner edge of the cloth's rim
_STEP_WIDTH = 156
_FOOL_AT = 604  # from the left
_STEPS = ((0, 160, GOLD), (-1, 122, WHITE), (1, 96, ROSE))  # each place's side, height and colour
_CONFETTI = ((48, 52), (112, 96), (168, 40))


@dataclass(frozen=True, slots=True)
class NightPicture:
    """A podium with the points of the best three, and beside it the Fool of the Night, if there is one."""

    points: tuple[int, ...]
    fool: bool

    def png(self) -> bytes:
        picture = cloth((_WIDTH, _HEIGHT))
        scatter(picture, _CONFETTI)
        centre = 256 if self.fool else _WIDTH // 2
        people = (figures.champion(Portrait(1)), figures.friend(BLUE, Portrait(2)), figures.friend(SKY, Portrait(3)))
        for rank, points in reversed(list(enumerate(self.points[: len(_STEPS)]))):
            side, height, colour = _STEPS[rank]
            x, top = centre + side * (_STEP_WIDTH - 4), _FLOOR - height
            figures.stand(picture, people[rank], x, top + 2, 0.6 if rank else 0.74)
            step = Canvas((_STEP_WIDTH, height))
            step.box((0, 0, _STEP_WIDTH, height + 12), 10, INK)
            step.box((4, 4, _STEP_WIDTH - 4, height + 12), 7, colour)
            step.disc((_STEP_WIDTH / 2, 28), 19, INK)
            paste_centred(picture, step.image(), (x, top + height / 2))
            stamp(picture, text_mask(str(self.points.index(points) + 1), 22, 22), (x, top + 28), CREAM)
            size = (56, 42, 32)[rank]
            stamp(picture, text_mask(str(points), size, _STEP_WIDTH - 28), (x, top + 24 + height / 2), INK)
        if self.fool:
            figures.stand(picture, figures.fool(Portrait(0)), _FOOL_AT, _FLOOR, 0.78)
            for turn in range(-2, 3):
                card = back((40, 56)).crop((-2, -2, 42, 58)).rotate(-16 * turn, Image.Resampling.BICUBIC, expand=True)
                paste_centred(picture, card, (_FOOL_AT - 62 + 13 * turn, _FLOOR - 40 + 2 * turn * turn))
        return encode(indexed(picture))
