"""Draws the end of a game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PIL import Image

from bot.engine import SUITS, Card
from bot.ui.art import figures
from bot.ui.art.canvas import Canvas, Point, paste_centred, stamp, star
from bot.ui.art.cards import INDEX_WIDTH, card_size, cloth, face
from bot.ui.art.glyphs import suit_mask, text_mask
from bot.ui.art.palette import BLUE, CREAM, GOLD, INK, RED, ROSE, SKY, WHITE, encode, encode_with_faces, indexed
from bot.ui.art.portraits import Portrait

_WIDTH, _HEIGHT = 640, 320
_FLOOR = _HEIGHT - 6  # the inner edge of the cloth's rim
_SHEET_WIDTH, _HAND_WIDTH = 400, 330
_HAND_CENTRE = _SHEET_WIDTH / 2
_FAN_WIDTHS = (136, 136, 118, 100, 86, 76)  # of a card, in a fan of one to six
_ROWS = ((5, 2, 96), (7, 2, 76), (8, 3, 64), (10, 3, 56), (13, 4, 44))  # cards in a row, rows, card width
# By the number of fools: their scale and the distance between two, with cards beside them and without.
_TEAM = {1: (1, 0), 2: (0.76, 152), 3: (0.62, 118)}
_TEAM_ALONE = {1: (1, 0), 2: (1, 270), 3: (0.8, 196)}
_SHIRTS = (BLUE, RED, GOLD, SKY, ROSE, CREAM)
_CONFETTI = ((48, 60), (104, 132), (150, 44), (44, 200), (226, 70), (284, 36))
_HIGH_CONFETTI = ((48, 60), (150, 44), (226, 64))


@cache
def _star(radius: int) -> Image.Image:
    canvas = Canvas((2 * radius, 2 * radius))
    canvas.shape(star((radius, radius), radius), WHITE)
    return canvas.image().getchannel("A")


def scatter(picture: Image.Image, points: Sequence[Point]) -> None:
    """Draw confetti at these points and their mirror images."""
    for index, (x, y) in enumerate(points):
        colour = (GOLD, WHITE, SKY, ROSE)[index % 4]
        for side, at in enumerate((x, picture.width - x)):
            mask = suit_mask(SUITS[(index + side) % 4], 26) if index % 2 else _star(16)
            stamp(picture, mask, (at, y), colour)


@cache
def _epaulette() -> Image.Image:
    # The result does not say which sixes they were, so no suit is shown.
    canvas = Canvas((72, 100))
    canvas.box((8, 0, 64, 72), 8, INK)
    canvas.box((11, 3, 61, 69), 5, CREAM)
    image = canvas.image()
    stamp(image, text_mask("6", 44, 40), (36, 32), RED)
    image.alpha_composite(figures.fringe(), (0, 60))
    return image


def _fool(portrait: Portrait, epaulettes: int) -> Image.Image:
    image = figures.fool(portrait)
    for side in (-1, 1)[:epaulettes]:
        epaulette = _epaulette().rotate(side * 16, Image.Resampling.BICUBIC, expand=True)
        paste_centred(image, epaulette, (image.width / 2 + side * 94, 250))
    return image


@dataclass(frozen=True, slots=True)
class ResultPicture:
    """The fool or fools, with the cards left in hand and an epaulette on one shoulder or both; or those who drew."""

    cards: tuple[Card, ...]
    trump: str
    epaulettes: int = 0
    draw: bool = False
    portraits: tuple[Portrait, ...] = (Portrait(),)

    def png(self) -> bytes:
        picture = cloth((_WIDTH, _HEIGHT))
        if self.draw:
            self._draw_friends(picture)
        else:
            self._draw_fools(picture)
        own_colours = any(portrait.photo or portrait.computer for portrait in self.portraits)
        return encode_with_faces(picture) if own_colours else encode(indexed(picture))

    def _draw_friends(self, picture: Image.Image) -> None:
        count = len(self.portraits)
        scatter(picture, _CONFETTI if count == 2 else _HIGH_CONFETTI)
        spacing = min(260, (_WIDTH - 96) / count)
        for index, (shirt, portrait) in enumerate(zip(_SHIRTS, self.portraits, strict=False)):
            x = round(_WIDTH / 2 + (index - (count - 1) / 2) * spacing)
            figures.stand(picture, figures.friend(shirt, portrait), x, _FLOOR, min(1.15, spacing / 146))
        equals = Canvas((64, 50))
        for top in 0, 31:
            equals.box((0, top, 64, top + 19), 8, GOLD)
        paste_centred(picture, equals.image(), (_WIDTH / 2, 170 if count == 2 else 84))

    def _draw_fools(self, picture: Image.Image) -> None:
        count = len(self.portraits)
        scale, spacing = (_TEAM if self.cards else _TEAM_ALONE)[count]
        width = figures.SIZE[0] * scale + (count - 1) * spacing
        if self.cards:
            self._draw_cards(picture, round(width))
        elif count == 1:
            scatter(picture, _CONFETTI[:4])
        middle = 12 + width / 2 if self.cards else _WIDTH / 2
        for index, portrait in enumerate(self.portraits):
            x = round(middle + (index - (count - 1) / 2) * spacing)
            figures.stand(picture, _fool(portrait, self.epaulettes), x, _FLOOR, scale)

    def _draw_cards(self, picture: Image.Image, taken: int) -> None:
        """Draw the cards in the room that the fools, who have `taken` so much of the width, leave free."""
        room = _WIDTH - taken
        sheet = Image.new("RGBA", (_SHEET_WIDTH, _HEIGHT))
        if len(self.cards) <= len(_FAN_WIDTHS):
            self._fan(sheet)
        else:
            self._spread(sheet)
        sheet = sheet.crop(sheet.getbbox())
        sheet.thumbnail((room - 26, _HEIGHT), Image.Resampling.LANCZOS)
        paste_centred(picture, sheet, (_WIDTH - room / 2 - 2, _HEIGHT / 2))

    def _faces(self, width: int) -> list[Image.Image]:
        cards = sorted(self.cards, key=lambda card: (card.suit == self.trump, card))
        return [face(card, width, card.suit == self.trump) for card in cards]

    def _fan(self, picture: Image.Image) -> None:
        width, turn = _FAN_WIDTHS[len(self.cards) - 1], math.radians(6)
        radius = width * (INDEX_WIDTH + 0.03) / turn
        for index, image in enumerate(self._faces(width)):
            angle = (index - (len(self.cards) - 1) / 2) * turn
            # A clear margin lets the rotation smooth the card's edge.
            padded = image.crop((-2, -2, image.width + 2, image.height + 2))
            turned = padded.rotate(-math.degrees(angle), Image.Resampling.BICUBIC, expand=True)
            centre = _HAND_CENTRE + radius * math.sin(angle), 164 + radius * (1 - math.cos(angle))
            paste_centred(picture, turned, centre)

    def _spread(self, picture: Image.Image) -> None:
        count = len(self.cards)
        layout = next((layout for layout in _ROWS if count <= layout[0] * layout[1]), None)
        if layout is None:
            raise ValueError(f"no hand has {count} cards")
        _, rows, width = layout
        columns = math.ceil(count / rows)
        across, down = min(width * 0.6, (_HAND_WIDTH - width) / (columns - 1)), card_size(width)[1] + 8
        for index, image in enumerate(self._faces(width)):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            x, y = (column - (in_row - 1) / 2) * across, (row - (rows - 1) / 2) * down
            paste_centred(picture, image, (_HAND_CENTRE + x, _HEIGHT / 2 + y))
