"""Draws the six computer opponents: each is an animal with an antenna, on a square riveted plate."""

from collections.abc import Callable

from PIL import Image

from bot.ui.art.canvas import Canvas, Point, curve, stamp, symmetric
from bot.ui.art.glyphs import text_mask
from bot.ui.art.palette import BLUE, CREAM, GOLD, INK, LIGHT_FELT, ORANGE, RED, ROSE, SKIN, SKY, WHITE, Colour

LETTERS = "ABCDE"  # for several of one kind at a table
CORNER = 14  # a plate is 100 units wide
_STEEL, _GREY, _BROWN = (200, 208, 220), (124, 134, 152), (150, 92, 48)


def _eyes(canvas: Canvas, apart: float, y: float, colour: Colour) -> None:
    """Draw two square lamps."""
    for x in 50 - apart, 50 + apart:
        canvas.box((x - 7.5, y - 7, x + 7.5, y + 7), 3, INK)
        canvas.box((x - 5.5, y - 5, x + 5.5, y + 5), 2, colour)
        canvas.box((x - 2.5, y - 2.5, x + 2.5, y + 2.5), 1, INK)


def _hare(canvas: Canvas) -> None:
    canvas.patches(curve((30, 50), (2, 2), (42, -4), (45, 44)), SKIN)
    for ear in [(29, 20), (36, 40)], [(71, 20), (64, 40)]:
        canvas.line(ear, 6, ROSE)
    canvas.ball((50, 62), 24, SKIN)
    _eyes(canvas, 11, 56, WHITE)
    canvas.patches([(43, 75), (50, 75), (50, 89), (43, 89)], WHITE)
    canvas.patch([(44, 67), (56, 67), (50, 74)], ROSE)


def _goat(canvas: Canvas) -> None:
    canvas.patches(curve((44, 34), (42, 8), (18, 4), (13, 27), (24, 18), (32, 24), (33, 38)), GOLD)
    canvas.patches(curve((33, 40), (14, 34), (6, 52), (12, 54), (18, 56), (28, 54), (33, 50)), WHITE)
    canvas.patch([(41, 76), (59, 76), (50, 94)], _STEEL)
    canvas.patch(symmetric(curve((50, 29), (20, 27), (28, 52), (37, 74), (39, 81), (46, 81), (50, 81)), 50), WHITE)
    _eyes(canvas, 11, 48, GOLD)
    canvas.line([(44, 67), (50, 72), (56, 67)], 3.5, INK)


def _magpie(canvas: Canvas) -> None:
    canvas.patches(curve((34, 60), (14, 62), (10, 80), (12, 94), (20, 94), (30, 94), (40, 94)), BLUE)
    canvas.patch([(33, 64), (67, 64), (73, 95), (27, 95)], WHITE)
    canvas.disc((50, 50), 27, INK)
    _eyes(canvas, 12, 45, WHITE)
    canvas.ball((50, 82), 6, GOLD)  # something shiny
    canvas.patch([(41, 58), (50, 54), (59, 58), (50, 78)], _GREY)


def _badger(canvas: Canvas) -> None:
    for x in 23, 77:
        canvas.ball((x, 35), 8, _GREY)
    canvas.patch(symmetric(curve((50, 28), (2, 28), (10, 70), (50, 90)), 50), WHITE)
    canvas.patches(curve((29, 32), (22, 52), (34, 70), (45, 80), (46, 60), (45, 44), (42, 29)), INK)
    _eyes(canvas, 14, 53, CREAM)
    canvas.disc((50, 84), 7, INK)


def _wolf(canvas: Canvas) -> None:
    half: list[Point] = [(50, 31), (40, 31), (22, 10), (20, 46), (10, 62), (24, 66), (22, 73), (38, 78), (50, 90)]
    canvas.patch(symmetric(half, 50), _GREY)
    canvas.patches([(26, 23), (33, 32), (26, 37)], INK)
    canvas.patch(symmetric([(50, 56), (36, 68), (40, 85), (50, 91)], 50), WHITE)
    _eyes(canvas, 14, 51, GOLD)
    for brow in [(27, 41), (44, 47)], [(73, 41), (56, 47)]:
        canvas.line(brow, 4.5, INK)
    canvas.patch([(44, 69), (56, 69), (50, 77)], INK)


def _bear(canvas: Canvas) -> None:
    for x in 24, 76:
        canvas.ball((x, 32), 11, _BROWN)
        canvas.disc((x, 32), 5, SKIN)
    canvas.ball((50, 59), 30, _BROWN)
    _eyes(canvas, 14, 50, WHITE)
    canvas.ball((50, 73), 11, SKIN)
    canvas.box((43, 64, 57, 73), 4, INK)
    canvas.line([(45, 79), (55, 79)], canvas.pen, INK)


_OPPONENTS: tuple[tuple[Callable[[Canvas], None], Colour], ...] = (
    *((_hare, LIGHT_FELT), (_goat, SKY), (_magpie, CREAM)),
    *((_badger, ORANGE), (_wolf, BLUE), (_bear, GOLD)),
)


def plate(number: int, nth: int, size: int) -> Image.Image:
    """Return opponent `number`, from 1, before the plate's corners are cut. The `nth` of a kind has a letter."""
    paint, background = _OPPONENTS[number - 1]
    canvas = Canvas((size, size), size / 100)
    canvas.box((0, 0, 100, 100), 0, INK)
    canvas.box((2, 2, 98, 98), CORNER - 2, _STEEL)
    canvas.box((7, 7, 93, 93), CORNER - 6, background)
    for rivet in (12, 12), (88, 12), (12, 88), (88, 88):
        canvas.ball(rivet, 1.5, _STEEL)
    canvas.line([(50, 14), (50, 42)], 4, INK)
    canvas.ball((50, 13), 4.5, RED)
    paint(canvas)
    if nth:  # the other corners are where a table's picture puts its marks
        canvas.box((0, 0, 36, 38), 10, INK)
    image = canvas.image()
    if nth:
        stamp(image, text_mask(LETTERS[nth - 1], size * 0.26, size * 0.28), (size * 0.19, size * 0.2), WHITE)
    return image
