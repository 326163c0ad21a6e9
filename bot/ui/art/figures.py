"""Draws the people of the result pictures: the fool, the champion, and the friends of a draw."""

from functools import cache

from PIL import Image

from bot.ui.art.canvas import Canvas, Point, curve, mirrored, symmetric
from bot.ui.art.palette import BLUE, GOLD, INK, RED, ROSE, SKIN, WHITE, Colour

SIZE = (280, 306)
_AXIS = SIZE[0] / 2
_STROKE = 3.5


def stand(picture: Image.Image, figure: Image.Image, x: int, floor: int, scale: float = 1) -> None:
    figure = figure.resize((round(figure.width * scale), round(figure.height * scale)), Image.Resampling.HAMMING)
    picture.alpha_composite(figure, (x - figure.width // 2, floor - figure.height))


def _shape(canvas: Canvas, path: list[Point], colour: Colour) -> None:
    canvas.shape(path, colour)
    canvas.line([*path, path[0]], _STROKE, INK)


def _ball(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    canvas.disc(centre, radius + _STROKE, INK)
    canvas.disc(centre, radius, colour)


def _bell(canvas: Canvas, x: float, y: float) -> None:
    _ball(canvas, (x, y), 11, GOLD)
    canvas.line([(x, y + 3), (x, y + 11)], 3, INK)
    canvas.disc((x, y + 3), 3, INK)
    canvas.disc((x - 4, y - 5), 2.5, WHITE)


def _shoulder() -> list[Point]:
    return [*curve((_AXIS, 230), (70, 230), (36, 244), (32, 312)), (_AXIS, 312)]


def _head(canvas: Canvas, wink: bool) -> None:
    for x in 84, 196:
        _ball(canvas, (x, 184), 9, SKIN)
    _ball(canvas, (_AXIS, 180), 55, SKIN)
    for x in 104, 176:
        canvas.disc((x, 195), 10, ROSE)
    for x in (119,) if wink else (119, 161):
        canvas.disc((x, 175), 7, INK)
        canvas.disc((x - 2, 172.5), 2.2, WHITE)
    if wink:
        canvas.line(curve((152, 178), (156, 169), (166, 169), (171, 178)), 4.5, INK)
    canvas.line(curve((135, 189), (138, 193), (142, 193), (145, 189)), 3, INK)
    _shape(canvas, curve((118, 201), (130, 205), (150, 205), (162, 201), (157, 228), (123, 228), (118, 201)), WHITE)


def _cap(canvas: Canvas) -> None:
    middle = curve((108, 130), (100, 70), (128, 14), (184, 26), (152, 44), (176, 90), (172, 130))
    _shape(canvas, middle, GOLD)
    side = curve((88, 152), (84, 118), (56, 90), (24, 118), (22, 48), (122, 48), (_AXIS, 138))
    _shape(canvas, side, BLUE)
    _shape(canvas, mirrored(side, _AXIS), RED)
    band = [
        *curve((82, 140), (112, 122), (168, 122), (198, 140)),
        *curve((198, 160), (168, 143), (112, 143), (82, 160)),
    ]
    _shape(canvas, band, WHITE)
    for x, y in (23, 128), (257, 128), (194, 30):
        _bell(canvas, x, y)


@cache
def fool() -> Image.Image:
    canvas = Canvas(SIZE)
    _shape(canvas, _shoulder(), RED)
    _shape(canvas, mirrored(_shoulder(), _AXIS), BLUE)
    _shape(canvas, symmetric([(110, 222), (88, 252), (112, 249), (114, 274), (131, 256), (_AXIS, 278)], _AXIS), WHITE)
    _bell(canvas, _AXIS, 286)
    _head(canvas, wink=True)
    _cap(canvas)
    return canvas.image()


@cache
def champion() -> Image.Image:
    canvas = Canvas(SIZE)
    half: list[Point] = [(_AXIS, 36), (116, 92), (76, 58), (92, 138), (_AXIS, 130)]
    _shape(canvas, symmetric(half, _AXIS), GOLD)
    for centre in (76, 56), (_AXIS, 34), (204, 56):
        _ball(canvas, centre, 8, WHITE)
    _ball(canvas, (_AXIS, 104), 10, RED)
    return Image.alpha_composite(friend(RED, INK), canvas.image())


@cache
def fringe() -> Image.Image:
    """Draw the gold braid that turns a six into an epaulette."""
    canvas = Canvas((72, 40))
    for x in range(10, 63, 13):
        canvas.line([(x, 10), (x, 33)], 12, INK)
        canvas.line([(x, 10), (x, 33)], 7, GOLD)
    canvas.box((0, 0, 72, 17), 8, INK)
    canvas.box((3, 3, 69, 14), 5, GOLD)
    return canvas.image()


@cache
def friend(shirt: Colour, hair: Colour) -> Image.Image:
    canvas = Canvas(SIZE)
    _shape(canvas, symmetric(_shoulder()[:-1], _AXIS), shirt)
    collar: list[Point] = [(112, 226), (104, 244), (124, 262), (_AXIS, 240)]
    _shape(canvas, collar, WHITE)
    _shape(canvas, mirrored(collar, _AXIS), WHITE)
    _head(canvas, wink=False)
    crown = curve((83, 176), (68, 96), (212, 96), (197, 176))
    hairline = curve((197, 176), (184, 168), (172, 158), (164, 144), (140, 160), (104, 150), (83, 176))
    _shape(canvas, crown + hairline, hair)
    return canvas.image()
