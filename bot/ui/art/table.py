"""Draws the table. This runs for every move, so it only pastes sprites that are already in the palette."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

from PIL import Image

from bot.engine import Card, Pair, full_deck
from bot.ui.art import seats
from bot.ui.art.canvas import Canvas, stamp
from bot.ui.art.cards import INDEX_WIDTH, back, card_size, cloth, face
from bot.ui.art.glyphs import stamp_suit, text_mask
from bot.ui.art.palette import BLUE, CREAM, DARK_FELT, FELT, GOLD, INK, LIGHT_FELT, RED, WHITE, encode, indexed, solid
from bot.ui.art.seats import SeatPicture
from bot.ui.art.sprites import Sprite, sprite

_WIDTH = 640
_STOCK_WIDTH = 160  # the strip on the left; the bout has the rest
_STOCK_CENTRE = 83
_BOUT_WIDTH = _WIDTH - _STOCK_WIDTH - 12
_TURNED_WIDTH = 94
_TRAY_LEFT, _TRAY_WIDTH, _TRAY_MARGIN = 294, 330, 16  # where a bout that is over lies
_OPEN_WIDTH, _OPEN_MARGIN, _OPEN_GAP = 86, 16, 8  # of the cards of an open hand
_USUAL_DECK = 36
_DROP = 0.14  # how far a cover lies below its attack, in card widths


class _Grid(NamedTuple):
    columns: int
    rows: int
    card_width: int


# The first that holds the bout is used. No bout outgrows the last: each attack needs a card in the defender's hand.
_GRIDS = (
    _Grid(2, 1, 134),
    _Grid(3, 1, _TURNED_WIDTH),
    _Grid(3, 2, 86),
    _Grid(4, 2, 70),
    _Grid(5, 3, 56),
    _Grid(7, 4, 41),
)
_TRAY_GRIDS = (_Grid(2, 1, 94), _Grid(2, 2, 78), _Grid(3, 2, 64), _Grid(4, 3, 46), _Grid(7, 4, 28))


class _Layout(NamedTuple):
    """Where the cards lie."""

    top: int
    height: int
    grids: tuple[_Grid, ...]
    tray_grids: tuple[_Grid, ...]

    @property
    def middle(self) -> int:
        return self.top + self.height // 2


_ALONE = _Layout(0, 300, _GRIDS, _TRAY_GRIDS)
# Under the players there is less room, since a hand must still fit a phone's screen.
_UNDER_SEATS = _Layout(
    seats.HEIGHT,
    230,
    (*_GRIDS[:2], _Grid(3, 2, 70), _Grid(4, 2, 70), _Grid(5, 2, 56), _Grid(7, 3, 41), _Grid(9, 3, 28)),
    (_TRAY_GRIDS[0], _Grid(3, 1, 64), _Grid(3, 2, 56), _Grid(4, 2, 46), _Grid(7, 4, 28)),
)


@cache
def _cloth(top: int, height: int, taken: bool) -> Image.Image:
    image = cloth((_WIDTH, top + height), GOLD if taken else DARK_FELT)
    image.paste(DARK_FELT, (_STOCK_WIDTH - 3, top + 24, _STOCK_WIDTH, top + height - 24))
    if top:
        band = Canvas((_WIDTH - 12, top - 6))
        band.box((0, 0, _WIDTH - 12, top + 20), 13, DARK_FELT)
        image.alpha_composite(band.image(), (6, 6))
    return indexed(image)


@cache
def _outline(width: int) -> Image.Image:
    return solid(back(card_size(width)))


@cache
def _face(card: Card, width: int, trump: bool) -> Sprite:
    return Sprite(indexed(face(card, width, trump)), _outline(width))


@cache
def _slot(width: int) -> Sprite:
    """Draw the outline where a card is awaited."""
    _, height = size = card_size(width)
    edge = max(2, width / 30)
    canvas = Canvas(size)
    canvas.box((0, 0, width, height), width * 0.11, LIGHT_FELT)
    canvas.box((edge, edge, width - edge, height - edge), width * 0.11 - edge, FELT)
    return sprite(canvas.image())


@cache
def _outcome_mark(width: int, taken: bool) -> Sprite:
    """Draw a red disc with an arrow for cards that are taken, or a blue one with a tick for cards that are beaten."""
    size = round(width * 0.66)
    canvas = Canvas((size, size), size / 100)
    canvas.disc((50, 50), 50, WHITE)
    canvas.disc((50, 50), 45, RED if taken else BLUE)
    if taken:
        canvas.shape([(41, 20), (59, 20), (59, 48), (77, 48), (50, 82), (23, 48), (41, 48)], WHITE)
    else:
        canvas.line([(28, 52), (44, 68), (73, 34)], 13, WHITE)
    return sprite(canvas.image())


@cache
def _tray(height: int) -> Sprite:
    size = (_TRAY_WIDTH, height - 2 * _TRAY_MARGIN)
    canvas = Canvas(size)
    canvas.box((0, 0, *size), 18, DARK_FELT)
    return sprite(canvas.image())


@cache
def _pile(layers: int) -> Sprite:
    height, width = card_size(_TURNED_WIDTH)
    image, card = Image.new("RGBA", (width, height + 5 * (layers - 1))), back((width, height))
    for layer in reversed(range(layers)):
        image.alpha_composite(card, (0, 5 * layer))
    return sprite(image)


@cache
def _count(stock: int) -> Sprite:
    """Draw the stock's size in white on black, so that it is not read as a rank."""
    canvas = Canvas((84, 60))
    canvas.box((0, 0, 84, 60), 30, INK)
    image = canvas.image()
    stamp(image, text_mask(str(stock), 38, 58), (42, 30), WHITE)
    return sprite(image)


@cache
def _trump_suit(suit: str) -> Sprite:
    canvas = Canvas((112, 112))
    canvas.disc((56, 56), 56, INK)
    canvas.disc((56, 56), 54, CREAM)
    image = canvas.image()
    stamp_suit(image, suit, 68, (56, 59 if suit == "h" else 55))
    return sprite(image)


def usual_sprites() -> Iterator[Callable[[], object]]:
    """Yield a call that draws and keeps each sprite that most games need. One costs more than a whole table."""
    deck = full_deck(_USUAL_DECK)
    for width in {grid.card_width for grid in (*_UNDER_SEATS.grids[:3], *_UNDER_SEATS.tray_grids[:3])}:
        yield from (partial(_face, card, width, trump) for card in deck for trump in (False, True))
    yield from (partial(_count, stock) for stock in range(2, _USUAL_DECK))
    yield from (partial(_cloth, _UNDER_SEATS.top, _UNDER_SEATS.height, taken) for taken in (False, True))


@dataclass(frozen=True, slots=True)
class TablePicture:
    """The players, bout and stock. `stock` counts the turned card, and `taken` says that the defender picks up."""

    pairs: tuple[Pair, ...]
    turned: Card
    stock: int
    taken: bool = False
    over: bool = False  # the bout has ended, and is put aside to make room for the next lead
    seats: tuple[SeatPicture, ...] = ()

    @property
    def _layout(self) -> _Layout:
        return _UNDER_SEATS if self.seats else _ALONE

    def png(self) -> bytes:
        return encode(self.image())

    def image(self) -> Image.Image:
        layout = self._layout
        picture = _cloth(layout.top, layout.height, self.taken and not self.over).copy()
        if self.seats:
            seats.lay(picture, self.seats)
        self._lay_stock(picture)
        if self.over:
            self._lay_aside(picture)
        elif self.pairs:
            self._lay_bout(picture, layout.grids, _STOCK_WIDTH + 3, _BOUT_WIDTH)
        else:
            _slot(_GRIDS[0].card_width).centre(picture, (_STOCK_WIDTH + _WIDTH) // 2, layout.middle)
        return picture

    def _lay_stock(self, picture: Image.Image) -> None:
        x, y = _STOCK_CENTRE, self._layout.middle
        if self.stock == 0:
            _trump_suit(self.turned.suit).centre(picture, x, y)
            return
        turned = _face(self.turned, _TURNED_WIDTH, True)
        if self.stock == 1:
            turned.centre(picture, x, y)
            return
        turned.centre(picture, x, y - 37)
        pile = _pile(min(4, 1 + self.stock // 6))
        pile.lay(picture, x - pile.mask.width // 2, y - 4)
        _count(self.stock).centre(picture, x, y - 4 + _TURNED_WIDTH // 2)

    def _lay_aside(self, picture: Image.Image) -> None:
        layout = self._layout
        top = layout.top + _TRAY_MARGIN
        _slot(_TURNED_WIDTH).centre(picture, (_STOCK_WIDTH + _TRAY_LEFT) // 2, layout.middle)
        _tray(layout.height).lay(picture, _TRAY_LEFT, top)
        self._lay_bout(picture, layout.tray_grids, _TRAY_LEFT + 6, _TRAY_WIDTH - 12)
        _outcome_mark(_TURNED_WIDTH - 20, self.taken).centre(picture, _TRAY_LEFT - 8, top + 26)

    def _lay_bout(self, picture: Image.Image, grids: tuple[_Grid, ...], start: int, room: int) -> None:
        count, layout = len(self.pairs), self._layout
        grid = next((grid for grid in grids if count <= grid.columns * grid.rows), None)
        if grid is None:
            raise ValueError(f"no bout has {count} attacks")
        width, height = card_size(grid.card_width)
        shift, drop = round(width * INDEX_WIDTH), round(width * _DROP)
        across, down = room // grid.columns, (layout.height - (40 if self.over else 20)) // grid.rows
        columns, rows = min(count, grid.columns), -(-count // grid.columns)
        first_left = start + (room - (columns - 1) * across - width - shift) // 2
        first_top = layout.top + (layout.height - (rows - 1) * down - height - drop) // 2
        for index, (attack, cover) in enumerate(self.pairs):
            row, column = divmod(index, grid.columns)
            left, top = first_left + column * across, first_top + row * down
            if cover is None and not self.taken:
                _slot(width).lay(picture, left + shift, top + drop)
            _face(attack, width, attack.suit == self.turned.suit).lay(picture, left, top)
            if cover is not None:
                _face(cover, width, cover.suit == self.turned.suit).lay(picture, left + shift, top + drop)
            elif self.taken and not self.over:
                _outcome_mark(width, True).centre(picture, left + round(width * 0.98), top + height // 3)


@dataclass(frozen=True, slots=True)
class EndingPicture:
    """The table, with the opponent's hand laid open above it."""

    table: TablePicture
    hand: tuple[Card, ...]  # from the left

    def png(self) -> bytes:
        table = self.table.image()
        width, height = card_size(_OPEN_WIDTH)
        strip = height + 2 * _OPEN_MARGIN
        picture = table.resize((table.width, strip + table.height), Image.Resampling.NEAREST)
        picture.paste(indexed(cloth((table.width, strip))))
        picture.paste(table, (0, strip))
        between = max(len(self.hand) - 1, 1)
        step = min(width + _OPEN_GAP, (table.width - 2 * _OPEN_MARGIN - width) // between)
        left = (table.width - width - step * (len(self.hand) - 1)) // 2
        for slot, card in enumerate(self.hand):
            image = face(card, width, card.suit == self.table.turned.suit)
            picture.paste(indexed(image), (left + slot * step, _OPEN_MARGIN), solid(image))
        return encode(picture)
