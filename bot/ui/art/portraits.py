"""Draws a player's face. A person's is round: their avatar, an animal or a stranger. Only a computer's is square."""

from collections.abc import Callable
from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from bot.ui.art import machines
from bot.ui.art.canvas import Canvas, curve
from bot.ui.art.palette import BLUE, CREAM, GOLD, INK, LIGHT_FELT, RED, ROSE, SKIN, SKY, WHITE, Colour

STRANGER = -1  # the token that is not an animal
BACKGROUNDS = (SKY, GOLD, ROSE, BLUE, RED, CREAM)


class Portrait(NamedTuple):
    """A photo if there is one, and otherwise a token on a coloured background, unless it is a computer's."""

    token: int = STRANGER  # or an animal's number
    background: int = 0
    photo: bytes | None = None  # a small square JPEG
    computer: int = 0  # which opponent, from 1
    nth: int = 0  # from 1, if the table has several of that opponent


def _pair(canvas: Canvas, apart: float, y: float, radius: float, colour: Colour, *, lined: bool = False) -> None:
    for x in 50 - apart, 50 + apart:
        (canvas.ball if lined else canvas.disc)((x, y), radius, colour)


def _cat(canvas: Canvas) -> None:
    canvas.shape([(20, 54), (22, 16), (46, 34), (54, 34), (78, 16), (80, 54)], INK)
    canvas.disc((50, 58), 31, INK)
    _pair(canvas, 13, 54, 8, GOLD)
    _pair(canvas, 13, 54, 4, INK)
    canvas.shape([(44, 66), (56, 66), (50, 73)], ROSE)


def _panda(canvas: Canvas) -> None:
    _pair(canvas, 23, 30, 13, INK)
    canvas.ball((50, 57), 30, WHITE)
    _pair(canvas, 13, 54, 9, INK)
    _pair(canvas, 12, 53, 3, WHITE)
    canvas.disc((50, 69), 5, INK)


def _rabbit(canvas: Canvas) -> None:
    canvas.patches(curve((34, 50), (14, -2), (52, -2), (48, 46)), WHITE)
    canvas.ball((50, 64), 25, WHITE)
    _pair(canvas, 10, 60, 4, INK)
    canvas.disc((50, 71), 5, ROSE)


def _frog(canvas: Canvas) -> None:
    _pair(canvas, 18, 34, 13, LIGHT_FELT, lined=True)
    canvas.patch(curve((14, 60), (14, 26), (86, 26), (86, 60), (86, 92), (14, 92), (14, 60)), LIGHT_FELT)
    _pair(canvas, 18, 34, 10, WHITE)
    _pair(canvas, 18, 34, 5, INK)
    canvas.line(curve((30, 60), (38, 76), (62, 76), (70, 60)), 4, INK)


def _pig(canvas: Canvas) -> None:
    canvas.patches([(22, 46), (19, 20), (44, 28)], ROSE)
    canvas.ball((50, 56), 30, SKIN)
    _pair(canvas, 14, 46, 4, INK)
    canvas.ball((50, 65), 12, ROSE)
    _pair(canvas, 5, 65, 3, INK)


def _fox(canvas: Canvas) -> None:
    canvas.patch([(50, 88), (14, 56), (22, 16), (40, 32), (60, 32), (78, 16), (86, 56)], RED)
    canvas.patches(curve((14, 56), (34, 52), (46, 64), (50, 88)), WHITE)
    _pair(canvas, 13, 50, 4.5, INK)
    canvas.disc((50, 83), 6, INK)


def _owl(canvas: Canvas) -> None:
    canvas.patch([*curve((22, 20), (2, 108), (98, 108), (78, 20)), (50, 30)], BLUE)
    _pair(canvas, 14, 50, 13, WHITE, lined=True)
    _pair(canvas, 13, 50, 6, INK)
    canvas.patch([(43, 63), (57, 63), (50, 77)], GOLD)


def _chick(canvas: Canvas) -> None:
    _pair(canvas, 7, 22, 7, RED, lined=True)
    canvas.ball((50, 57), 30, GOLD)
    _pair(canvas, 14, 50, 4.5, INK)
    canvas.patch([(38, 63), (50, 56), (62, 63), (50, 75)], RED)


def _stranger(canvas: Canvas) -> None:
    canvas.disc((50, 40), 18, INK)
    canvas.disc((50, 96), 34, INK)


# Each animal, with the background on which it would be lost.
_ANIMALS: tuple[tuple[Callable[[Canvas], None], Colour | None], ...] = (
    *((_cat, BLUE), (_panda, None), (_rabbit, CREAM), (_frog, None)),
    *((_pig, ROSE), (_fox, RED), (_owl, BLUE), (_chick, GOLD)),
)
ANIMALS = len(_ANIMALS)
_TOKENS = {STRANGER: (_stranger, None), **dict(enumerate(_ANIMALS))}


@cache
def _outline(size: int, computer: bool) -> Image.Image:
    canvas = Canvas((size, size))
    if computer:
        canvas.box((0, 0, size, size), size * machines.CORNER / 100, INK)
    else:
        canvas.disc((size / 2, size / 2), size / 2, INK)
    return canvas.image().getchannel("A")


def square(portrait: Portrait, size: int) -> Image.Image:
    """Return the face before it is cut to shape, in RGBA."""
    if portrait.computer:
        return machines.plate(portrait.computer, portrait.nth, size)
    if portrait.photo:
        return Image.open(BytesIO(portrait.photo)).resize((size, size), Image.Resampling.BICUBIC).convert("RGBA")
    paint, lost_on = _TOKENS[portrait.token]
    background = BACKGROUNDS[portrait.background % len(BACKGROUNDS)]
    canvas = Canvas((size, size), size / 100)
    canvas.box((0, 0, 100, 100), 0, WHITE if background == lost_on else background)
    paint(canvas)
    return canvas.image()


def draw(portrait: Portrait, size: int) -> Image.Image:
    """Return the face, cut to shape and `size` pixels wide, in RGBA."""
    image = square(portrait, size)
    image.putalpha(_outline(size, bool(portrait.computer)))
    return image
