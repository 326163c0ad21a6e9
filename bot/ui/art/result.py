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
from bot.ui.art.palette import BLUE, CREAM, GOLD, INK, RED, ROSE, SKY, WHITE, encode, indexed
from bot.ui.art.portraits import Portrait

_WIDTH, _HEIGHT = 640, 320
_FLOOR = _HEIGHT - 6  # the inner edge of the cloth's rim
_HAND_CENTRE, _HAND_WIDTH = 458, 330
_FAN_WIDTHS = (136, 136, 118, 100, 86, 76)  # of a card, in a fan of one to six
_ROWS = ((5, 2, 96), (7, 2, 76), (8, 3, 64), (10, 3, 56), (13, 4, 44))  # cards in a row, rows, card width
_TEAM = {2: (0.68, 112), 3: (0.54, 72)}  # by the number of fools: their scale, and the distance between two
_CONFETTI = ((48, 60), (104, 132), (150, 44), (44, 200), (226, 70), (284, 36))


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


@dataclass(frozen=True, slots=True)
class ResultPicture:
    """The fool or fools, with the cards left in hand and an epaulette on one shoulder or both; or a draw."""

    cards: tuple[Card, ...]
    trump: str
    epaulettes: int = 0
    draw: bool = False
    fools: int = 1

    def png(self) -> bytes:
        picture = cloth((_WIDTH, _HEIGHT))
        if self.draw:
            self._draw_friends(picture)
        else:
            self._draw_fool(picture)
        return encode(indexed(picture))

    def _draw_friends(self, picture: Image.Image) -> None:
        scatter(picture, _CONFETTI)
        figures.stand(picture, figures.friend(BLUE, Portrait(2)), 200, _FLOOR)
        figures.stand(picture, figures.friend(RED, Portrait(3)), _WIDTH - 200, _FLOOR)
        equals = Canvas((64, 50))
        for top in 0, 31:
            equals.box((0, top, 64, top + 19), 8, GOLD)
        paste_centred(picture, equals.image(), (_WIDTH / 2, 130))

    def _draw_fool(self, picture: Image.Image) -> None:
        x = 152 if self.cards else _WIDTH // 2
        if self.fools > 1:
            self._line_up(picture, x)
        else:
            self._draw_one_fool(picture, x)
        if not self.cards:
            scatter(picture, _CONFETTI[:4])
        elif len(self.cards) <= len(_FAN_WIDTHS):
            self._fan(picture)
        else:
            self._spread(picture)

    def _draw_one_fool(self, picture: Image.Image, x: int) -> None:
        figures.stand(picture, figures.fool(Portrait(0)), x, _FLOOR)
        for side in (-1, 1)[: self.epaulettes]:
            epaulette = _epaulette().rotate(side * 16, Image.Resampling.BICUBIC, expand=True)
            paste_centred(picture, epaulette, (x + side * 90, 256))

    def _line_up(self, picture: Image.Image, x: int) -> None:
        scale, spacing = _TEAM[self.fools]
        one = Image.new("RGBA", (figures.SIZE[0], _FLOOR))
        self._draw_one_fool(one, one.width // 2)
        one = one.resize((round(one.width * scale), round(one.height * scale)), Image.Resampling.LANCZOS)
        for index in range(self.fools):
            figures.stand(picture, one, round(x + 4 + (index - (self.fools - 1) / 2) * spacing), _FLOOR)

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
