"""Draws a player's recent games as a small chart."""

from dataclasses import dataclass
from functools import cache

from PIL import Image

from bot.storage import Form
from bot.ui.art.canvas import Canvas, star
from bot.ui.art.cards import cloth
from bot.ui.art.palette import GOLD, LIGHT_FELT, ROSE, SKY, WHITE, encode, indexed

_WIDTH, _HEIGHT = 640, 180
_GAMES, _STEP = 20, 30
_LINE = 100  # a game ends above this line, on it, or below it


@cache
def _column(form: Form | None) -> Image.Image:
    """Draw one game's mark, or a dot where there is no game yet."""
    canvas = Canvas((_STEP, _HEIGHT))
    middle = _STEP / 2
    match form:
        case Form.FIRST_OUT:
            canvas.box((6, 48, 24, _LINE), 4, GOLD)
            canvas.shape(star((middle, 31), 15), GOLD)
        case Form.OUT:
            canvas.box((6, 68, 24, _LINE), 4, WHITE)
        case Form.DRAW:
            for top in _LINE - 8, _LINE + 4:
                canvas.box((4, top, 26, top + 7), 2, SKY)
        case Form.FOOL:
            # An arrow, because a fool's cap this small looks like a crown.
            canvas.box((8, _LINE + 3, 22, 144), 3, ROSE)
            canvas.shape([(1, 139), (29, 139), (middle, 163)], ROSE)
        case None:
            canvas.disc((middle, _LINE + 1.5), 4.5, LIGHT_FELT)
    return canvas.image()


@dataclass(frozen=True, slots=True)
class FormPicture:
    """The last twenty of `games`, oldest first: a starred bar, a short bar, an equals sign or a down arrow."""

    games: tuple[Form, ...]

    def png(self) -> bytes:
        picture = cloth((_WIDTH, _HEIGHT))
        left = (_WIDTH - _GAMES * _STEP) // 2
        picture.paste(LIGHT_FELT, (left, _LINE, _WIDTH - left, _LINE + 3))
        recent = self.games[-_GAMES:]
        for index in range(_GAMES):
            picture.alpha_composite(_column(recent[index] if index < len(recent) else None), (left + index * _STEP, 0))
        return encode(indexed(picture))
