"""Avatars for simulated members. They are drawn here, so that a simulation never asks Discord for one."""

import math
from collections.abc import Callable
from io import BytesIO

from PIL import Image

from bot.ui.art.canvas import Canvas, curve, star, symmetric
from bot.ui.art.palette import GOLD, INK, RED, ROSE, SKY, WHITE, Colour

_SIZE = 128
_LEAF, _BARK = (52, 168, 83), (110, 66, 40)


def _rocket(canvas: Canvas) -> None:
    canvas.shape([(41, 70), (50, 96), (59, 70)], GOLD)
    canvas.shape([(50, 40), (76, 80), (50, 68), (24, 80)], RED)
    canvas.shape(symmetric(curve((50, 10), (32, 28), (33, 52), (39, 74)), 50), WHITE)
    canvas.disc((50, 42), 9, INK)
    canvas.disc((50, 42), 6, SKY)


def _cactus(canvas: Canvas) -> None:
    canvas.disc((50, 170), 90, (232, 190, 120))
    canvas.line([(50, 26), (50, 84)], 18, _LEAF)
    canvas.line([(27, 40), (27, 58), (50, 62)], 11, _LEAF)
    canvas.line([(73, 34), (73, 50), (50, 54)], 11, _LEAF)


def _moon(canvas: Canvas) -> None:
    canvas.shape(curve((58, 18), (4, 18), (4, 88), (66, 82), (32, 70), (30, 34), (58, 18)), GOLD)
    canvas.shape(star((68, 48), 13), WHITE)


def _mushroom(canvas: Canvas) -> None:
    canvas.box((39, 50, 61, 86), 9, WHITE)
    canvas.shape(curve((14, 60), (14, 8), (86, 8), (86, 60)), RED)
    for centre in (32, 48), (52, 34), (68, 49):
        canvas.disc(centre, 6, WHITE)


def _boat(canvas: Canvas) -> None:
    canvas.shape([(52, 14), (52, 62), (82, 62)], WHITE)
    canvas.shape([(47, 26), (47, 62), (22, 62)], ROSE)
    canvas.shape([(18, 66), (84, 66), (72, 82), (30, 82)], _BARK)
    canvas.box((0, 79, 100, 100), 0, (20, 90, 190))


def _sunflower(canvas: Canvas) -> None:
    for petal in range(10):
        angle = petal * math.pi / 5
        canvas.line([(50, 52), (50 + 28 * math.sin(angle), 52 + 28 * math.cos(angle))], 14, GOLD)
    canvas.disc((50, 52), 17, _BARK)


# Each subject, with the colours at the top and the bottom of its background.
_SCENES: tuple[tuple[Callable[[Canvas], None], Colour, Colour], ...] = (
    (_rocket, (60, 20, 130), (220, 80, 170)),
    (_cactus, (250, 110, 70), (255, 226, 150)),
    (_moon, (10, 14, 60), (50, 80, 170)),
    (_mushroom, (190, 236, 170), (40, 130, 90)),
    (_boat, (70, 190, 240), (210, 244, 255)),
    (_sunflower, (0, 130, 150), (120, 220, 200)),
)


def avatar_hash(number: int) -> str:
    """Return the hash of the `number`th drawn avatar."""
    return f"{number:032x}"


async def download(path: str) -> bytes:
    """Draw the avatar that an `avatar_hash` stands for. Later rounds of the subjects get other backgrounds."""
    lap, number = divmod(int(path.rpartition("/")[2], 16), len(_SCENES))
    _, top, bottom = _SCENES[(number + lap) % len(_SCENES)]
    image = Image.new("RGBA", (_SIZE, _SIZE), top)
    image.paste(bottom, mask=Image.linear_gradient("L").resize(image.size))
    canvas, file = Canvas(image.size, _SIZE / 100), BytesIO()
    _SCENES[number][0](canvas)
    Image.alpha_composite(image, canvas.image()).save(file, "PNG")
    return file.getvalue()
