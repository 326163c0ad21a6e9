"""Computer players and the coach. They are handed a seat's view, never the game."""

from bot.ai.budget import Budget
from bot.ai.coach.hints import Advice, Reason
from bot.ai.coach.review import Verdict
from bot.ai.levels import Level, at_once, easy, medium
from bot.ai.service import AiService
