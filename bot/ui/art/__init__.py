"""Card emojis and pictures, drawn with Pillow. They hold no words, so one picture serves every language."""

from bot.ui.art.emojis import EMOJI_NAMES, emoji_png
from bot.ui.art.form import FormPicture
from bot.ui.art.night import NightPicture
from bot.ui.art.result import ResultPicture
from bot.ui.art.table import EndingPicture, TablePicture
