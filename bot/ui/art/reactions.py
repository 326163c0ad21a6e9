"""Draws the five reactions, each in a white bubble. The fonts have no emojis."""

from collections.abc import Callable

from PIL import Image

from bot.ui.art.canvas import Canvas, curve, mirrored
from bot.ui.art.palette import BLUE, GOLD, INK, RED, SKY, WHITE, Colour
from bot.ui.reactions import Reaction

_MIDDLE = 50  # a mark is 100 units wide


def draw(reaction: Reaction, size: int) -> Image.Image:
    canvas = Canvas((size, size), size / 100)
    canvas.disc((_MIDDLE, _MIDDLE), 50, INK)
    canvas.disc((_MIDDLE, _MIDDLE), 48, WHITE)
    _MARKS[reaction](canvas)
    return canvas.image()


def _head(canvas: Canvas, colour: Colour = GOLD) -> None:
    canvas.disc((_MIDDLE, _MIDDLE), 42, colour)


def _both_lines(canvas: Canvas, left: list[tuple[float, float]], width: float, colour: Colour) -> None:
    canvas.line(left, width, colour)
    canvas.line(mirrored(left, _MIDDLE), width, colour)


def _both_shapes(canvas: Canvas, left: list[tuple[float, float]], colour: Colour) -> None:
    canvas.shape(left, colour)
    canvas.shape(mirrored(left, _MIDDLE), colour)


def _laugh(canvas: Canvas) -> None:
    _head(canvas)
    _both_lines(canvas, [(26, 40), (34, 30), (42, 40)], 6, INK)
    canvas.shape(curve((25, 52), (25, 93), (75, 93), (75, 52)), INK)
    canvas.box((32, 55, 68, 63), 3, WHITE)
    _both_shapes(canvas, curve((23, 41), (-4, 50), (20, 80), (23, 41)), BLUE)


def _gloat(canvas: Canvas) -> None:
    _both_shapes(canvas, [(19, 15), (44, 28), (20, 48)], RED)
    canvas.disc((_MIDDLE, 56), 34, RED)
    _both_shapes(canvas, curve((26, 40), (26, 58), (40, 58), (46, 52)), WHITE)
    canvas.shape(curve((28, 62), (34, 88), (66, 88), (72, 62), (60, 70), (40, 70), (28, 62)), WHITE)


def _gasp(canvas: Canvas) -> None:
    _head(canvas)
    canvas.shape(curve((11, 35), (25, -1), (75, -1), (89, 35)), SKY)
    for x in (34, 66):
        canvas.disc((x, 39), 13, INK)
        canvas.disc((x, 39), 10.5, WHITE)
        canvas.disc((x, 39), 4, INK)
    canvas.box((39, 56, 61, 87), 11, INK)


def _cry(canvas: Canvas) -> None:
    _head(canvas)
    _both_lines(canvas, [(29, 45), (29, 79)], 14, BLUE)
    _both_lines(canvas, [(21, 41), (31, 38), (41, 32)], 7, INK)
    canvas.shape(curve((39, 75), (37, 48), (63, 48), (61, 75)), INK)


def _praise(canvas: Canvas) -> None:
    for grown, colour in ((3, INK), (0, GOLD)):
        canvas.box((33 - grown, 43 - grown, 77 + grown, 80 + grown), 11 + grown, colour)
        canvas.line([(41, 52), (51, 34), (53, 20)], 16 + 2 * grown, colour)
    for y in (55, 67):
        canvas.line([(63, y), (77, y)], 3, INK)
    canvas.box((17, 45, 33, 81), 4, BLUE)


_MARKS: dict[Reaction, Callable[[Canvas], None]] = dict(
    zip(Reaction, (_laugh, _gloat, _gasp, _cry, _praise), strict=True)
)
