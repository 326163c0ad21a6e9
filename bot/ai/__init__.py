"""Computer players and the coach. They are handed a seat's view, never the game."""

from bot.ai.budget import Budget
from bot.ai.levels import Level, easy, medium
from bot.ai.minds import Minds
from bot.ai.reasons import Advice, Reason
from bot.ai.review import Verdict

__all__ = ["Advice", "Budget", "Level", "Minds", "Reason", "Verdict", "easy", "medium"]
