"""Draws the application emojis. Discord shows them at 22 px, so a card is nearly square and all rank and suit."""

from io import BytesIO

from PIL import Image

from bot.engine import SUITS, Card, full_deck
from bot.ui.art.canvas import Canvas, stamp
from bot.ui.art.cards import back, mark_trump
from bot.ui.art.glyphs import stamp_suit, text_mask
from bot.ui.art.palette import CREAM, WHITE, Colour, suit_colour

_SIZE = (128, 128)
_EDGE = (112, 116, 128)  # parts a white card from the light theme without eating into it on the dark one


def _names(cards: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple(f"card_{card}{mark}" for mark in ("", "_trump") for card in cards)


# In upload order: the usual deck is playable before the twos to fives arrive.
EMOJI_NAMES: tuple[str, ...] = (
    *_names(full_deck(36)),
    "card_back",
    *(f"suit_{suit}" for suit in SUITS),
    *_names(full_deck(52)[:-36]),
)


def _tile(colour: Colour) -> Canvas:
    canvas = Canvas(_SIZE)
    canvas.box((4, 0, 124, 128), 15, _EDGE)
    canvas.box((7, 3, 121, 125), 12, colour)
    return canvas


def _face(card: Card, trump: bool) -> Image.Image:
    canvas = _tile(CREAM if trump else WHITE)
    if trump:
        mark_trump(canvas, (7, 125), 50, 12)
    image = canvas.image()
    rank = text_mask("10", 52, 68) if card.rank == 10 else text_mask(card.face, 63, 52)
    stamp(image, rank, (max(38, 13 + rank.width / 2), 9 + rank.height / 2), suit_colour(card.suit))
    stamp_suit(image, card.suit, 60, (87, 92 if card.suit == "h" else 89))
    return image


def _suit(suit: str) -> Image.Image:
    canvas = Canvas(_SIZE)
    canvas.disc((64, 64), 64, _EDGE)
    canvas.disc((64, 64), 61, WHITE)
    image = canvas.image()
    stamp_suit(image, suit, 88, (64, {"c": 59, "d": 64, "h": 69, "s": 61}[suit]))
    return image


def emoji_png(name: str) -> bytes:
    """Draw one of `EMOJI_NAMES`, 128 px square."""
    if name not in EMOJI_NAMES:
        raise ValueError(f"there is no emoji called {name!r}")
    kind, subject, *mark = name.split("_")
    if kind == "suit":
        image = _suit(subject)
    elif subject == "back":
        image = Image.new("RGBA", _SIZE)
        image.paste(back((120, 128)), (4, 0))
    else:
        image = _face(Card.parse(subject), trump=bool(mark))
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
