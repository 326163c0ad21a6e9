"""Draws smooth shapes. Pillow draws hard edges, so they are drawn large and then reduced."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.ui.art.palette import INK, Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]
_OVERSAMPLE = 3


def curve(*points: Point) -> list[Point]:
    """Trace cubic Bézier curves laid end to end, given a start and then two controls and an end for each."""
    path = [points[0]]
    for first in range(0, len(points) - 1, 3):
        a, b, c, d = (complex(*point) for point in points[first : first + 4])
        for step in range(1, 21):
            t = step / 20
            at = (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
            path.append((at.real, at.imag))
    return path


def mirrored(path: Sequence[Point], axis: float) -> list[Point]:
    return [(2 * axis - x, y) for x, y in reversed(path)]


def symmetric(half: Sequence[Point], axis: float) -> list[Point]:
    return [*half, *mirrored(half, axis)]


def star(centre: Point, radius: float) -> list[Point]:
    rays = ((radius * (0.5 if n % 2 else 1), n * math.pi / 5) for n in range(10))
    return [(centre[0] + length * math.sin(angle), centre[1] - length * math.cos(angle)) for length, angle in rays]


def stamp(image: Image.Image, mask: Image.Image, centre: Point, colour: Colour) -> None:
    ink = Image.new("RGBA", mask.size, colour)
    ink.putalpha(mask)
    paste_centred(image, ink, centre)


def paste_centred(image: Image.Image, part: Image.Image, centre: Point) -> None:
    image.alpha_composite(part, (round(centre[0] - part.width / 2), round(centre[1] - part.height / 2)))


class Canvas:
    """A transparent sheet of `size` pixels, on which one unit of length is `unit` pixels. Outlines are `pen` wide."""

    def __init__(self, size: tuple[int, int], unit: float = 1, *, pen: float = 2.5) -> None:
        self.pen, self._scale = pen, unit * _OVERSAMPLE
        self._sheet = Image.new("RGBA", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
        self._draw = ImageDraw.Draw(self._sheet)

    def box(self, box: Box, radius: float, colour: Colour) -> None:
        self._draw.rounded_rectangle(self._pixels(box), round(radius * self._scale), colour)

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        x, y = centre
        self._draw.ellipse(self._pixels((x - radius, y - radius, x + radius, y + radius)), colour)

    def shape(self, path: Sequence[Point], colour: Colour) -> None:
        self._draw.polygon([(x * self._scale, y * self._scale) for x, y in path], colour)

    def line(self, path: Sequence[Point], width: float, colour: Colour) -> None:
        self._draw.line([(x * self._scale, y * self._scale) for x, y in path], colour, round(width * self._scale))
        for point in path:
            self.disc(point, width / 2, colour)

    def ball(self, centre: Point, radius: float, colour: Colour) -> None:
        """Draw a disc with an outline."""
        self.disc(centre, radius + self.pen, INK)
        self.disc(centre, radius, colour)

    def patch(self, path: Sequence[Point], colour: Colour) -> None:
        """Draw a shape with an outline."""
        self.shape(path, colour)
        self.line([*path, path[0]], self.pen, INK)

    def patches(self, left: Sequence[Point], colour: Colour, axis: float = 50) -> None:
        """Draw a patch and its mirror image."""
        self.patch(left, colour)
        self.patch(mirrored(left, axis), colour)

    def image(self) -> Image.Image:
        return self._sheet.reduce(_OVERSAMPLE)

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(edge * self._scale) for edge in box)
        return left, top, right - 1, bottom - 1
