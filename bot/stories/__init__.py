"""What is worth telling about a finished game. Pure functions of what everyone at the table saw."""

from bot.stories.from_history import PastGame, from_history
from bot.stories.from_play import from_play
from bot.stories.story import Story, StoryKind, best
