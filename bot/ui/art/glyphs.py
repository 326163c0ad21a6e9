"""Masks of the suits, ranks and numbers."""

from functools import cache
from io import BytesIO

import pymupdf_fonts  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bot.ui.art.canvas import Canvas, Point, curve, stamp, symmetric
from bot.ui.art.palette import INK, suit_colour

_MASTER = 160  # pixels; every glyph is reduced from this size
_CAP_HEIGHT = 112  # of the font at that size


@cache
def _suit(suit: str) -> Image.Image:
    # A font's club and spade blur into the same blob at 22 px. These have deep notches and a sharp point.
    canvas = Canvas((_MASTER, _MASTER), _MASTER / 100)
    match suit:
        case "c":
            for centre in (50, 21.5), (21, 60), (79, 60):
                canvas.disc(centre, 21, INK)
            canvas.line([(25, 60), (50, 56), (75, 60)], 11, INK)
            half = [(45, 30), *curve((45, 60), (45, 82), (43, 92), (33, 100))]
        case "d":
            half = curve((50, 0), (39, 19), (24, 37), (8, 50), (24, 63), (39, 81), (50, 100))
        case "h":
            half = curve((50, 27), (42, -6), (0, -2), (0, 32), (0, 58), (34, 74), (50, 98))
        case _:
            half = curve(
                (50, 0), (38, 24), (7, 40), (7, 63), (7, 84), (34, 87), (45, 74), (44, 88), (41, 94), (33, 100)
            )
    canvas.shape(symmetric(half, 50), INK)
    return canvas.image().getchannel("A")


def suit_mask(suit: str, size: float) -> Image.Image:
    return _suit(suit).resize((round(size), round(size)), Image.Resampling.HAMMING)


def stamp_suit(image: Image.Image, suit: str, size: float, centre: Point) -> None:
    stamp(image, suit_mask(suit, size), centre, suit_colour(suit))


def _jack() -> Image.Image:
    # The font's J is a bare stroke below the line, which reads as a 1 when small.
    canvas = Canvas((76, _CAP_HEIGHT))
    outer = curve((76, 74), (76, 122), (12, 120), (0, 92))
    inner = curve((19, 77), (28, 96), (50, 94), (50, 73))
    canvas.shape([(24, 0), (76, 0), *outer, *inner, (50, 21), (24, 21)], INK)
    return canvas.image().getchannel("A")


@cache
def _characters() -> dict[str, Image.Image]:
    """Draw all the characters at once, so that the font is not kept and no two threads ever share it."""
    font = ImageFont.truetype(BytesIO(pymupdf_fonts.myfont("figbo")), _MASTER, layout_engine=ImageFont.Layout.BASIC)
    masks = {"J": _jack()}
    for character in "0123456789QKABCDE+-×.,":
        sheet = Image.new("L", (2 * _MASTER, 2 * _MASTER))
        ImageDraw.Draw(sheet).text((_MASTER / 2, _MASTER / 2), character, 255, font)
        left, top, right, bottom = sheet.getbbox() or (0, 0, 0, 0)
        masks[character] = sheet.crop((left, bottom - _CAP_HEIGHT if character in ".," else top, right, bottom))
    return masks


def text_mask(text: str, height: float, widest: float) -> Image.Image:
    """Return the mask of a rank or a number, `height` tall and at most `widest` wide."""
    gap = 10
    masks = [_characters()[character] for character in text]
    row = Image.new("L", (sum(mask.width + gap for mask in masks) - gap, max(mask.height for mask in masks)))
    left = 0
    for mask in masks:
        row.paste(mask, (left, (row.height - mask.height) // 2))
        left += mask.width + gap
    width = min(widest, row.width * height / _CAP_HEIGHT)
    return row.resize((round(width), round(height)), Image.Resampling.HAMMING)
