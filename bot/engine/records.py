"""Records of games, and the JSON forms of a record and a position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, fields
from typing import Any, NamedTuple

from bot.engine.cards import DECK_SIZES, Card, NotationError, full_deck
from bot.engine.deal import HAND_SIZE, Deal
from bot.engine.game import Game, IllegalMove
from bot.engine.moves import Move
from bot.engine.result import result_of
from bot.engine.rules import MAX_SEATS, MIN_SEATS, Rules

FORMAT, LATEST_FORMAT = 1, 2
# A reader of the first format ignores every other rule, so a record that changes one must not claim that format.
_FIRST_RULES = ("transfer", "throwers", "limit", "throw_after_take", "one_at_a_time")
_DECKS = {size: frozenset(full_deck(size)) for size in DECK_SIZES}


class RecordError(ValueError):
    """A record that is malformed, or whose moves cannot be played."""


class Record(NamedTuple):
    """A game as its rules, its deal and its moves, from which it can be replayed."""

    rules: Rules
    deal: Deal
    moves: tuple[Move, ...] = ()

    @staticmethod
    def of(game: Game) -> Record:
        return Record(game.rules, game.deal, tuple(game.moves))

    @staticmethod
    def from_json(data: object) -> Record:
        """Read decoded JSON. Unknown keys are ignored, and a rule that is left out is Classic's."""
        if not isinstance(data, dict):
            raise RecordError("a record must be a JSON object")
        version = data.get("format")
        if isinstance(version, bool) or version not in (FORMAT, LATEST_FORMAT):
            raise RecordError(f'"format" must be the number {FORMAT} or {LATEST_FORMAT}, which this release reads')
        moves = []
        for number, text in enumerate(_texts(data, "moves"), 1):
            try:
                moves.append(Move.parse(text))
            except NotationError as error:
                raise RecordError(f"move {number} ({text[:40]!r}): {error}") from None
        rules, deal = _rules(data.get("rules", {}), version), _deal(data)
        if deal.seats not in rules.seat_counts:
            raise RecordError(f"teams need 4 or 6 seats, not {deal.seats}")
        return Record(rules, deal, tuple(moves))

    def to_json(self) -> dict[str, Any]:
        deal = self.deal
        first_rules = {name: getattr(self.rules, name) for name in _FIRST_RULES}
        fits_first = Rules(**first_rules) == self.rules
        return {
            "format": FORMAT if fits_first else LATEST_FORMAT,
            "seats": deal.seats,
            "lead": deal.lead,
            **({"announced": str(deal.announced)} if deal.announced else {}),
            "deck": [str(card) for card in deal.deck],
            "rules": first_rules if fits_first else asdict(self.rules),
            "moves": [str(move) for move in self.moves],
        }

    def replay(self) -> Game:
        game = Game.start(self.rules, self.deal)
        for number, move in enumerate(self.moves, 1):
            try:
                game = game.play(move)
            except IllegalMove:
                raise RecordError(f"move {number} ('{move}'): {_why_illegal(game, move)}") from None
        return game


def position_json(game: Game) -> dict[str, Any]:
    result = result_of(game)
    fools = {"fools": list(game.fools)} if game.rules.teams else {}
    return {
        "hands": [[str(card) for card in sorted(hand)] for hand in game.hands],
        "stock": len(game.stock),
        "attacker": None if result else game.bout.attacker,
        "defender": None if result else game.bout.defender,
        "bout": [[str(pair.attack), str(pair.cover) if pair.cover else None] for pair in game.bout.pairs],
        "legal": [str(move) for move in game.legal()],
        "result": {"fool": result.fool, **fools} if result else None,
    }


def _why_illegal(game: Game, move: Move) -> str:
    if game.over:
        return "the game is already over"
    if move.seat >= len(game.hands):
        return f"there is no seat {move.seat}"
    if move.card and move.card not in game.hands[move.seat]:
        return f"seat {move.seat} does not hold {move.card}"
    if legal := game.legal(move.seat):
        return f"not legal here; the legal moves of this seat are {', '.join(map(str, legal))}"
    return f"seat {move.seat} has no move here"


def _texts(data: Mapping[str, object], key: str) -> list[str]:
    items = data.get(key)
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise RecordError(f'"{key}" must be a list of strings')
    return items


def _number(data: Mapping[str, object], key: str, lowest: int, highest: int) -> int:
    value = data.get(key)
    # JSON has one kind of number, and some writers spell 2 as 2.0.
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in range(lowest, highest + 1):
        raise RecordError(f'"{key}" must be a whole number from {lowest} to {highest}')
    return int(value)


def _card(text: object, key: str) -> Card:
    try:
        return Card.parse(text if isinstance(text, str) else type(text).__name__)
    except NotationError as error:
        raise RecordError(f'"{key}": {error}') from None


def _deal(data: Mapping[str, object]) -> Deal:
    seats = _number(data, "seats", MIN_SEATS, MAX_SEATS)
    lead = _number(data, "lead", 0, seats - 1)
    deck = tuple(_card(text, "deck") for text in _texts(data, "deck"))
    if len(deck) not in _DECKS:
        raise RecordError(f'"deck" must hold 24, 36 or 52 cards, not {len(deck)}')
    if missing := _DECKS[len(deck)].difference(deck):
        raise RecordError(f'"deck" lacks {min(missing)}; it must hold each of its {len(deck)} cards once')
    if len(deck) < seats * HAND_SIZE:
        raise RecordError(f"{len(deck)} cards are too few for {seats} seats")
    if data.get("announced") is None:
        return Deal(seats, deck, lead)
    deal = Deal(seats, deck, lead, _card(data["announced"], "announced"))
    lowest = min((card for card in deck[: seats * HAND_SIZE] if card.suit == deck[-1].suit), default=None)
    if deal.announced != lowest or lowest not in deal.hands()[lead]:
        raise RecordError('"announced" must be the lowest trump dealt, and held by the seat that leads')
    return deal


def _rules(data: object, version: int) -> Rules:
    if not isinstance(data, dict):
        raise RecordError('"rules" must be a JSON object')
    chosen: dict[str, Any] = {}
    for option in fields(Rules):
        if version == FORMAT and option.name not in _FIRST_RULES:
            continue
        kind: Any = type(option.default)
        value = data.get(option.name, option.default)
        if kind is bool and isinstance(value, bool):
            chosen[option.name] = value
        elif kind is not bool and isinstance(value, str) and value.lower() in list(kind):
            chosen[option.name] = kind(value.lower())
        else:
            allowed = "true, false" if kind is bool else ", ".join(kind)
            raise RecordError(f'the rule "{option.name}" must be one of: {allowed}')
    return Rules(**chosen)
