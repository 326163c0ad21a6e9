"""Draws the cards of the pictures, and the cloth that they lie on."""

from functools import cache

from PIL import Image

from bot.engine import Card
from bot.ui.art.canvas import Canvas, Point, curve, stamp, star
from bot.ui.art.glyphs import stamp_suit, text_mask
from bot.ui.art.palette import BLUE, CREAM, DARK_FELT, FELT, INK, SKY, WHITE, Colour, suit_colour

INDEX_WIDTH = 0.54  # the part of a card's width that must show for it to be read


def card_size(width: int) -> tuple[int, int]:
    return width, round(width * 1.36)


def mark_trump(canvas: Canvas, corner: Point, size: float, radius: float) -> None:
    """Mark a trump by folding its bottom left corner. A star on its own would pass for a fifth suit."""
    x, y = corner
    bend = radius * 0.45
    rounded = curve((x, y - radius), (x, y - bend), (x + bend, y), (x + radius, y))
    canvas.shape([(x, y - size), *rounded, (x + size, y)], BLUE)
    canvas.shape(star((x + size * 0.3, y - size * 0.28), size * 0.23), WHITE)


def _paper(size: tuple[int, int], colour: Colour) -> Canvas:
    width, height = size
    radius, edge = min(size) * 0.11, max(1, min(size) / 50)
    canvas = Canvas(size)
    canvas.box((0, 0, width, height), radius, INK)
    canvas.box((edge, edge, width - edge, height - edge), radius - edge, colour)
    return canvas


@cache
def _blank(width: int, trump: bool) -> Image.Image:
    canvas = _paper(card_size(width), CREAM if trump else WHITE)
    if trump:
        edge = max(1, width / 50)
        mark_trump(canvas, (edge, card_size(width)[1] - edge), width * 0.38, width * 0.11 - edge)
    return canvas.image()


def face(card: Card, width: int, trump: bool) -> Image.Image:
    image = _blank(width, trump).copy()
    stamp(image, text_mask(card.face, width * 0.42, width * 0.44), (width * 0.29, width * 0.31), suit_colour(card.suit))
    stamp_suit(image, card.suit, width * 0.42, (width * 0.29, width * 0.78))
    # Nothing is upside down as on a real card: a 9 would show a 6, and a heart a spade.
    stamp_suit(image, card.suit, width * 0.28, (width * 0.78, width * 1.15))
    return image


def back(size: tuple[int, int]) -> Image.Image:
    width, height = size
    margin = min(size) * 0.08
    canvas = _paper(size, WHITE)
    canvas.box((margin, margin, width - margin, height - margin), margin * 0.6, BLUE)
    columns, rows = (round((side - 3 * margin) / (2.4 * margin)) for side in size)
    across, down = (width - 3 * margin) / columns, (height - 3 * margin) / rows
    for column in range(columns):
        for row in range(rows):
            x, y = 1.5 * margin + (column + 0.5) * across, 1.5 * margin + (row + 0.5) * down
            canvas.shape([(x - across * 0.4, y), (x, y - down * 0.4), (x + across * 0.4, y), (x, y + down * 0.4)], SKY)
    return canvas.image()


def cloth(size: tuple[int, int], rim: Colour = DARK_FELT) -> Image.Image:
    # Only the corners are drawn smooth: a whole oversampled table would take megabytes for a moment.
    corner, edge = 24, 6
    canvas = Canvas((2 * corner, 2 * corner))
    canvas.box((0, 0, 2 * corner, 2 * corner), corner - 4, rim)
    canvas.box((edge, edge, 2 * corner - edge, 2 * corner - edge), corner - 4 - edge, FELT)
    corners = canvas.image()
    width, height = size
    image = Image.new("RGBA", size, rim)
    image.paste(FELT, (edge, edge, width - edge, height - edge))
    for x, left in (0, 0), (corner, width - corner):
        for y, top in (0, 0), (corner, height - corner):
            image.paste(corners.crop((x, y, x + corner, y + corner)), (left, top))
    return image
