"""Hiding from a seat, or a spectator, the cards that it cannot know."""

from typing import NamedTuple

from bot.engine.bout import Bout
from bot.engine.cards import Card
from bot.engine.game import Game, Swap
from bot.engine.moves import Move
from bot.engine.rules import Rules


class View(NamedTuple):
    """All that one seat or a spectator knows of a game."""

    seat: int | None  # None for a spectator, whose hand is empty
    hand: frozenset[Card]
    legal: tuple[Move, ...]
    rules: Rules
    deck_size: int
    turned: Card  # names trumps, and is the stock's last card; a swap changes it
    announced: Card | None
    lead: int  # who led the first bout
    stock: int
    counts: tuple[int, ...]
    known: tuple[frozenset[Card], ...]  # for each seat, the cards that everyone knows it holds
    discard: frozenset[Card]
    bout: Bout
    past: tuple[Bout, ...]
    throwers: tuple[int, ...]
    out: tuple[tuple[int, ...], ...]
    idle_takes: int
    over: bool
    swap: Swap | None

    @property
    def trump(self) -> str:
        return self.turned.suit

    def partners(self, seat: int) -> tuple[int, ...]:
        """Return the others of the seat's team, in or out. Without teams there are none."""
        return tuple(other for other in self.rules.side(seat, len(self.counts)) if other != seat)


def view_of(game: Game, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=frozenset() if seat is None else game.hands[seat],
        legal=() if seat is None else tuple(game.legal(seat)),
        rules=game.rules,
        deck_size=len(game.deal.deck),
        turned=game.turned,
        announced=game.deal.announced,
        lead=game.deal.lead,
        stock=len(game.stock),
        counts=tuple(map(len, game.hands)),
        known=game.hands if game.fools else tuple(hand & game.shown for hand in game.hands),  # the fools show theirs
        discard=game.discard,
        bout=game.bout,
        past=game.past,
        throwers=() if game.over else tuple(game.throwers),
        out=game.out,
        idle_takes=game.idle_takes,
        over=game.over,
        swap=game.swap,
    )
