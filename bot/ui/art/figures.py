"""Draws the people of the result pictures: the fool, the champion, and the friends of a draw."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from bot.ui.art.canvas import Canvas, Point, curve, mirrored, paste_centred, symmetric
from bot.ui.art.palette import BLUE, GOLD, INK, RED, WHITE, Colour
from bot.ui.art.portraits import Portrait, draw

SIZE = (280, 306)
_AXIS = SIZE[0] / 2
_STROKE = 3.5
_FACE, _FACE_AT = 136, (_AXIS, 190)
_HAT_LIFT = 10  # so that a hat hides little of the face


def stand(picture: Image.Image, figure: Image.Image, x: int, floor: int, scale: float = 1) -> None:
    figure = figure.resize((round(figure.width * scale), round(figure.height * scale)), Image.Resampling.HAMMING)
    picture.alpha_composite(figure, (x - figure.width // 2, floor - figure.height))


def _bell(canvas: Canvas, x: float, y: float) -> None:
    canvas.ball((x, y), 11, GOLD)
    canvas.line([(x, y + 3), (x, y + 11)], 3, INK)
    canvas.disc((x, y + 3), 3, INK)
    canvas.disc((x - 4, y - 5), 2.5, WHITE)


def _shoulder() -> list[Point]:
    return [*curve((_AXIS, 230), (70, 230), (36, 244), (32, 312)), (_AXIS, 312)]


def _cap(canvas: Canvas) -> None:
    middle = curve((108, 130), (100, 70), (128, 14), (184, 26), (152, 44), (176, 90), (172, 130))
    canvas.patch(middle, GOLD)
    side = curve((88, 152), (84, 118), (56, 90), (24, 118), (22, 48), (122, 48), (_AXIS, 138))
    canvas.patch(side, BLUE)
    canvas.patch(mirrored(side, _AXIS), RED)
    band = [
        *curve((82, 140), (112, 122), (168, 122), (198, 140)),
        *curve((198, 160), (168, 143), (112, 143), (82, 160)),
    ]
    canvas.patch(band, WHITE)
    for x, y in (23, 128), (257, 128), (194, 30):
        _bell(canvas, x, y)


def _crown(canvas: Canvas) -> None:
    half: list[Point] = [(_AXIS, 36), (116, 92), (76, 58), (90, 152), (_AXIS, 144)]
    canvas.patch(symmetric(half, _AXIS), GOLD)
    for centre in (76, 56), (_AXIS, 34), (204, 56):
        canvas.ball(centre, 8, WHITE)
    canvas.ball((_AXIS, 114), 10, RED)


def _motley(canvas: Canvas) -> None:
    canvas.patch(_shoulder(), RED)
    canvas.patch(mirrored(_shoulder(), _AXIS), BLUE)
    canvas.patch(symmetric([(104, 228), (80, 260), (108, 258), (112, 282), (130, 266), (_AXIS, 284)], _AXIS), WHITE)
    _bell(canvas, _AXIS, 290)


@cache
def _layer(paint: Callable[[Canvas], None]) -> Image.Image:
    canvas = Canvas(SIZE, pen=_STROKE)
    paint(canvas)
    return canvas.image()


@cache
def _shirt(colour: Colour) -> Image.Image:
    canvas = Canvas(SIZE, pen=_STROKE)
    canvas.patch(symmetric(_shoulder()[:-1], _AXIS), colour)
    collar: list[Point] = [(106, 234), (98, 256), (122, 276), (_AXIS, 252)]
    canvas.patches(collar, WHITE, _AXIS)
    return canvas.image()


def _head(canvas: Canvas) -> None:
    canvas.disc(_FACE_AT, _FACE / 2 + _STROKE, INK)


def _person(body: Image.Image, portrait: Portrait, hat: Callable[[Canvas], None] | None = None) -> Image.Image:
    image = body.copy() if portrait.computer else Image.alpha_composite(body, _layer(_head))
    lowered = _HAT_LIFT if portrait.computer else 0  # or a hat would hide the letter in its corner
    paste_centred(image, draw(portrait, _FACE), (_AXIS, _FACE_AT[1] + lowered))
    if hat:
        image.alpha_composite(_layer(hat), source=(0, _HAT_LIFT))
    return image


def fool(portrait: Portrait) -> Image.Image:
    return _person(_layer(_motley), portrait, _cap)


def champion(portrait: Portrait) -> Image.Image:
    return _person(_shirt(RED), portrait, _crown)


def friend(shirt: Colour, portrait: Portrait) -> Image.Image:
    return _person(_shirt(shirt), portrait)


def _hat(paint: Callable[[Canvas], None], width: int) -> Image.Image:
    image = _layer(paint).crop(_layer(paint).getbbox())
    return image.resize((width, round(image.height * width / image.width)), Image.Resampling.HAMMING)


def cap(width: int) -> Image.Image:
    """Draw the fool's cap alone. Its band is about half as wide as the whole."""
    return _hat(_cap, width)


def crown(width: int) -> Image.Image:
    return _hat(_crown, width)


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
