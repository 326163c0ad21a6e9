"""Draws a member's card: their face and figures, their nemesis, and their recent games."""

from dataclasses import dataclass
from functools import cache

from PIL import Image

from bot.storage import Form
from bot.ui.art import figures, portraits
from bot.ui.art.canvas import Canvas, curve, mirrored, paste_centred, stamp, star
from bot.ui.art.cards import cloth
from bot.ui.art.glyphs import text_mask
from bot.ui.art.palette import DARK_FELT, GOLD, INK, LIGHT_FELT, RED, ROSE, SKY, WHITE, encode_with_faces
from bot.ui.art.podium import Hat, wearing
from bot.ui.art.portraits import Portrait

_WIDTH, _HEIGHT = 760, 380
_CHART_TOP, _CHART_HEIGHT = 214, 168
_GAMES, _STEP = 20, 35
_LINE = 100  # of the chart: a game ends above this line, on it, or below it


@cache
def _column(form: Form | None) -> Image.Image:
    """Draw one game's mark, or a dot where there is no game yet."""
    canvas = Canvas((30, _CHART_HEIGHT))
    middle = 15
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


@cache
def _horns() -> Image.Image:
    """Draw the horned ring behind a nemesis's face."""
    canvas = Canvas((160, 190))
    horn = curve((28, 70), (12, 54), (12, 30), (22, 12), (30, 32), (44, 40), (62, 42))
    for path in horn, mirrored(horn, 80):
        canvas.shape(path, RED)
        canvas.line(path, 3.5, INK)
    canvas.disc((80, 95), 64, INK)
    canvas.disc((80, 95), 60.5, RED)
    return canvas.image()


@dataclass(frozen=True, slots=True)
class StatsPicture:
    """A member beside their losses and skill, over a chart of their last twenty games."""

    portrait: Portrait
    form: tuple[Form, ...]  # oldest first: a starred bar, a short bar, an equals sign or a down arrow
    fools: int = 0
    skill: int = 0
    capped: bool = False
    nemesis: tuple[Portrait, int] | None = None  # with how often they made the member the fool

    def png(self) -> bytes:
        picture = cloth((_WIDTH, _HEIGHT))
        picture.paste(DARK_FELT, (6, _CHART_TOP, _WIDTH - 6, _HEIGHT - 6))
        shift = 0 if self.nemesis else 100
        figure = wearing(Hat.CAP if self.capped else None, self.portrait)
        figures.stand(picture, figure, 144 + shift, _CHART_TOP, 0.68 if self.capped else 0.98)
        for y, hat, number in (68, figures.cap(76), self.fools), (152, figures.crown(58), self.skill):
            paste_centred(picture, hat, (326 + shift, y))
            mask = text_mask(str(number), 46, 136)
            stamp(picture, mask, (378 + shift + mask.width / 2, y), WHITE)
        if self.nemesis:
            face, times = self.nemesis
            paste_centred(picture, _horns(), (646, 94))
            paste_centred(picture, portraits.draw(face, 110), (646, 94))
            stamp(picture, text_mask(f"×{times}", 32, 140), (646, 184), ROSE)
        left, line = (_WIDTH - _GAMES * _STEP) // 2, _CHART_TOP - 6 + _LINE
        picture.paste(LIGHT_FELT, (left, line, _WIDTH - left, line + 3))
        recent = self.form[-_GAMES:]
        for index in range(_GAMES):
            column = _column(recent[index] if index < len(recent) else None)
            picture.alpha_composite(column, (left + 2 + index * _STEP, line - _LINE))
        return encode_with_faces(picture)
