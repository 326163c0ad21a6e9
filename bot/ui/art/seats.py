"""Draws the row of players above the table. Each seat has a slice of the palette for the colours of its face."""

from collections.abc import Sequence
from enum import Enum
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bot.ui.art import figures, portraits, reactions
from bot.ui.art.canvas import Canvas, Point, curve, mirrored, stamp, symmetric
from bot.ui.art.glyphs import text_mask
from bot.ui.art.palette import BLUE, DARK_FELT, FIRST_FREE, GOLD, INK, ORANGE, RED, SKY, WHITE, solid
from bot.ui.art.portraits import Portrait
from bot.ui.art.sprites import Sprite, sprite
from bot.ui.reactions import Reaction

HEIGHT = 122
_MOST_SEATS = 6
_COLOURS = (256 - FIRST_FREE) // _MOST_SEATS  # of one face
_FACE, _FACE_Y = 74, 68
_PLATE = (102, 112)
_WIDEST_STEP = 170
_REACTION = 54


class Role(Enum):
    """A player's part in the bout, with the colour behind them."""

    ATTACKS = RED
    DEFENDS = SKY


class SeatPicture(NamedTuple):
    """What everyone may know of one seat."""

    portrait: Portrait
    cards: int
    role: Role | None = None
    team: int | None = None
    out: bool = False
    away: bool = False
    capped: bool = False
    reaction: Reaction | None = None


@cache
def _shape(computer: int) -> Image.Image:
    return solid(portraits.draw(Portrait(computer=computer), _FACE))


@lru_cache(maxsize=256)
def _face(portrait: Portrait, seat: int, out: bool, away: bool) -> tuple[Sprite, bytes]:
    """Return a face in its seat's slice of the palette, and that slice. One who is out is dim, and one away grey."""
    image = portraits.square(portrait, _FACE).convert("RGB")
    if out:
        image = Image.blend(image, Image.new("RGB", image.size, DARK_FELT), 0.55)
    elif away:
        image = image.convert("L").convert("RGB")
    # A median cut keeps a face's tones best, and is quick once the octree has thinned the colours out.
    image = image.quantize(256, Image.Quantize.FASTOCTREE).convert("RGB").quantize(_COLOURS, Image.Quantize.MEDIANCUT)
    colours = bytes(image.getpalette() or ()).ljust(3 * _COLOURS)[: 3 * _COLOURS]
    first = FIRST_FREE + seat * _COLOURS
    shifted = image.point([min(first + index, 255) for index in range(256)])
    return Sprite(shifted, _shape(portrait.computer)), colours


@cache
def _backing(role: Role | None, team: int | None, rimmed: bool) -> Sprite:
    """Draw what lies behind a face: the role's colour, and a blue square or an orange circle for the team."""
    canvas, (x, y) = Canvas(_PLATE), (_PLATE[0] / 2, _FACE_Y - 8)
    canvas.box((0, 0, *_PLATE), 0, DARK_FELT)
    if role:
        canvas.box((0, 0, *_PLATE), 16, role.value)
    if team == 0:
        canvas.box((x - 46, y - 46, x + 46, y + 46), 10, WHITE)
        canvas.box((x - 44, y - 44, x + 44, y + 44), 8, BLUE)
    elif team == 1:
        canvas.disc((x, y), 49, WHITE)
        canvas.disc((x, y), 47, ORANGE)
    if rimmed:
        canvas.disc((x, y), _FACE / 2 + 2, INK)
    return sprite(canvas.image())


def _badge(size: int) -> Canvas:
    canvas = Canvas((size, size), size / 100)
    canvas.disc((50, 50), 50, INK)
    canvas.disc((50, 50), 45, WHITE)
    return canvas


@cache
def _role_mark(role: Role) -> Sprite:
    """Draw crossed swords or a shield, as the text has them."""
    canvas = _badge(46)
    if role is Role.DEFENDS:
        half = curve((50, 16), (42, 23), (32, 26), (22, 26), (20, 58), (30, 76), (50, 88))
        canvas.shape(symmetric(half, 50), BLUE)
        return sprite(canvas.image())
    blade: list[Point] = [(20, 20), (32, 23), (67, 60), (60, 67), (23, 32)]
    for turned in False, True:
        canvas.shape(mirrored(blade, 50) if turned else blade, INK)
        for line in [(58, 73), (73, 58)], [(66, 66), (77, 77)]:
            canvas.line(mirrored(line, 50) if turned else line, 7, INK)
    return sprite(canvas.image())


@cache
def _away_mark() -> Sprite:
    canvas = _badge(34)
    for left in 30, 55:
        canvas.box((left, 27, left + 15, 73), 3, INK)
    return sprite(canvas.image())


@cache
def _count(cards: int | None) -> Sprite:
    """Draw the number of cards in a hand, or a tick for a player who is out."""
    canvas = Canvas((46, 42))
    canvas.box((0, 0, 46, 42), 19, GOLD if cards is None else WHITE)
    if cards is None:
        canvas.line([(13, 22), (20, 29), (33, 13)], 6, INK)
        return sprite(canvas.image())
    canvas.box((2, 2, 44, 40), 17, INK)
    image = canvas.image()
    stamp(image, text_mask(str(cards), 25, 32), (23, 21), WHITE)
    return sprite(image)


@cache
def _cap() -> Sprite:
    return sprite(figures.cap(94))


@cache
def _reaction(reaction: Reaction) -> Sprite:
    return sprite(reactions.draw(reaction, _REACTION))


def lay(picture: Image.Image, seats: Sequence[SeatPicture]) -> None:
    """Paste the players along the top of an indexed picture, and add their faces' colours to its palette."""
    palette = bytes(picture.getpalette() or ())[: 3 * FIRST_FREE]
    step = min((picture.width - 16) // len(seats), _WIDEST_STEP)
    for number, seat in enumerate(seats):
        x = (picture.width + (2 * number + 1 - len(seats)) * step) // 2
        face, colours = _face(seat.portrait, number, seat.out, seat.away)
        palette += colours
        _backing(seat.role, seat.team, not seat.portrait.computer).lay(picture, x - _PLATE[0] // 2, 8)
        face.centre(picture, x, _FACE_Y)
        if seat.capped:
            _cap().centre(picture, x, 27)
        if seat.role:
            _role_mark(seat.role).centre(picture, x - 28, _FACE_Y + 36)
        if seat.away and not seat.out:
            _away_mark().centre(picture, x - 34, _FACE_Y - 16)
        _count(None if seat.out else seat.cards).centre(picture, x + 28, _FACE_Y + 36)
        if seat.reaction:  # it keeps within the seat's own width, so that nobody takes it for a neighbour's
            _reaction(seat.reaction).centre(picture, x + min((step - _REACTION) // 2 + 4, 48), 31)
    picture.putpalette(palette)
