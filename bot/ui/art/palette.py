"""The colours, and the one palette that every picture shares so that its parts paste together as they are."""

import struct
from functools import cache
from io import BytesIO

from isal import isal_zlib
from PIL import Image
from PIL.PngImagePlugin import putchunk

Colour = tuple[int, int, int]

WHITE = (255, 255, 255)
INK = (20, 22, 30)
RED = (196, 12, 30)
GOLD = (255, 200, 48)
ORANGE = (244, 136, 16)
CREAM = (255, 232, 150)
BLUE = (40, 84, 176)
SKY = (132, 176, 244)
SKIN = (255, 216, 168)
ROSE = (248, 140, 132)
FELT = (24, 104, 72)
DARK_FELT = (16, 76, 56)
LIGHT_FELT = (88, 164, 128)

_COLOURS = (WHITE, INK, RED, GOLD, CREAM, BLUE, SKY, SKIN, ROSE, FELT, DARK_FELT, LIGHT_FELT, ORANGE)
# Colours that meet at an edge need the shades between them, or the edge is jagged.
_EDGES = (
    *((INK, other) for other in (WHITE, RED, GOLD, CREAM, BLUE, SKIN, FELT)),
    *((WHITE, other) for other in (RED, BLUE, FELT)),
    *((FELT, other) for other in (GOLD, ROSE, SKY, LIGHT_FELT, DARK_FELT)),
    (CREAM, RED),
    (CREAM, BLUE),
    (SKIN, ROSE),
    (WHITE, DARK_FELT),
)
_SHADES = 6
_CLEAR = len(_COLOURS) + len(_EDGES) * (_SHADES - 1)  # the index after the last colour
FIRST_FREE = _CLEAR + 1  # a picture may give the indexes from here colours of its own


def suit_colour(suit: str) -> Colour:
    return RED if suit in "dh" else INK


@cache
def _palette() -> bytes:
    shades = (
        round(a + (b - a) * step / _SHADES)
        for one, other in _EDGES
        for step in range(1, _SHADES)
        for a, b in zip(one, other, strict=True)
    )
    return bytes(channel for colour in _COLOURS for channel in colour) + bytes(shades)


def solid(image: Image.Image) -> Image.Image:
    """Return the mask of the pixels that are more opaque than not."""
    return image.getchannel("A").convert("1", dither=Image.Dither.NONE)


def indexed(image: Image.Image) -> Image.Image:
    """Convert an RGBA image to the shared palette."""
    # Pillow fills a lookup table inside the palette as it converts, so threads must not share one.
    reference = Image.new("P", (1, 1))
    reference.putpalette(_palette())
    result = image.convert("RGB").quantize(palette=reference, dither=Image.Dither.NONE)
    result.putpalette(_palette() + bytes(FELT))
    result.paste(_CLEAR, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    return result


def encode_with_faces(picture: Image.Image) -> bytes:
    """Save an RGBA picture as a PNG with a palette of its own, so that photos look right. Too slow for a move."""
    result = picture.convert("RGB").quantize(255, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    colours = (result.getpalette() or [])[: 3 * 255]
    result.putpalette([*colours, *FELT])
    result.paste(len(colours) // 3, mask=picture.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    return encode(result, clear=len(colours) // 3)


def encode(picture: Image.Image, clear: int = _CLEAR) -> bytes:
    """Save an indexed picture as a PNG, in which the index `clear` is transparent.

    Every move does this, and Pillow's own compression would take several times as long as the rest of the drawing.
    """
    rows = picture.crop((-1, 0, *picture.size)).tobytes()  # each row starts with a zero, which means no filter
    file = BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">IIBBxxx", *picture.size, 8, 3))  # eight bits a pixel, from a palette
    putchunk(file, b"PLTE", bytes(picture.getpalette() or ()))
    putchunk(file, b"tRNS", b"\xff" * clear, b"\0")
    putchunk(file, b"IDAT", isal_zlib.compress(rows))
    putchunk(file, b"IEND")
    return file.getvalue()
