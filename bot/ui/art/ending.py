"""Draws the daily ending."""

from dataclasses import dataclass

from PIL import Image

from bot.engine import Card
from bot.ui.art.cards import card_size, cloth, face
from bot.ui.art.palette import DARK_FELT, encode, indexed, solid
from bot.ui.art.table import TablePicture

_CARD_WIDTH, _MARGIN, _GAP = 86, 16, 8


@dataclass(frozen=True, slots=True)
class EndingPicture:
    """The table, with the opponent's hand laid open above it."""

    table: TablePicture
    hand: tuple[Card, ...]  # from the left

    def png(self) -> bytes:
        table = self.table.image()
        width, height = card_size(_CARD_WIDTH)
        strip = height + 2 * _MARGIN
        picture = table.resize((table.width, strip + table.height), Image.Resampling.NEAREST)
        picture.paste(indexed(cloth((table.width, strip), DARK_FELT)))
        picture.paste(table, (0, strip))
        between = max(len(self.hand) - 1, 1)
        step = min(width + _GAP, (table.width - 2 * _MARGIN - width) // between)
        left = (table.width - width - step * (len(self.hand) - 1)) // 2
        for slot, card in enumerate(self.hand):
            image = face(card, width, card.suit == self.table.turned.suit)
            picture.paste(indexed(image), (left + slot * step, _MARGIN), solid(image))
        return encode(picture)
