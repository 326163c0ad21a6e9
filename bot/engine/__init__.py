"""The rules of Durak: immutable values and pure functions, on the standard library alone."""

from bot.engine.bout import Bout, Pair
from bot.engine.cards import DECK_SIZES, SUITS, Card, NotationError, full_deck
from bot.engine.deal import HAND_SIZE, Deal, shuffle
from bot.engine.game import Game, IllegalMove, Swap
from bot.engine.moves import Action, Move
from bot.engine.records import Record, RecordError, position_json
from bot.engine.result import Result, conceded, result_of
from bot.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS, HouseRules, Limit, Rules, Throwers
from bot.engine.view import View, view_of
