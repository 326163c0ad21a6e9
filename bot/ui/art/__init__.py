"""Card emojis and pictures, drawn with Pillow. They hold no words, so one picture serves every language."""

from bot.ui.art.emojis import EMOJI_NAMES, emoji_png
from bot.ui.art.podium import Hat, PodiumPicture, Step
from bot.ui.art.result import ResultPicture
from bot.ui.art.stats import StatsPicture
from bot.ui.art.table import EndingPicture, TablePicture
