"""Plays several cards in one tap. It is one step, so nobody can transfer or throw in between them."""

from itertools import groupby
from typing import NamedTuple

from bot.engine import Action, Card, Game, Move
from bot.runtime.clock import Moment
from bot.tables.playing import play
from bot.tables.table import Table

MOST_CARDS = 10  # as many as fit in a button's id


class MultiCardPlay(NamedTuple):
    """The cards that one tap plays together."""

    action: Action  # of the first card. The others are attacks
    cards: tuple[Card, ...]

    def actions(self) -> list[tuple[Action, Card]]:
        return [(Action.ATTACK if number else self.action, card) for number, card in enumerate(self.cards)]


def offers(table: Table, seat: int) -> tuple[MultiCardPlay, ...]:
    """Return what one tap can play: a rank to lead or transfer with, or all the throws after a take, bar trumps."""
    game = table.live_game
    bout = game.bout
    if not (bout.turn == seat or (bout.taken and seat != bout.defender)):
        return ()
    plain = sorted(card for card in game.hands[seat] if card.suit != game.trump)
    if not bout.pairs:
        wanted = [MultiCardPlay(Action.ATTACK, tuple(cards)) for _, cards in groupby(plain, key=lambda card: card.rank)]
    elif bout.taken or game.rules.transfer:
        ranks = bout.ranks
        matching = tuple(card for card in plain if card.rank in ranks)[:MOST_CARDS]
        wanted = [MultiCardPlay(Action.ATTACK if bout.taken else Action.TRANSFER, matching)]
    else:
        return ()
    possible = (_as_far_as_allowed(table, game, seat, each) for each in wanted if len(each.cards) > 1)
    return tuple(each for each in possible if len(each.cards) > 1)


def tap(table: Table, moment: Moment, user: int, round: int, bout: int, several: MultiCardPlay) -> Table:
    """Play all of the cards, or none."""
    for action, card in several.actions():
        table = play.tap(table, moment, user, play.Intent(round, bout, action, card))
    return table


def _as_far_as_allowed(table: Table, game: Game, seat: int, several: MultiCardPlay) -> MultiCardPlay:
    number, played = game.bout.number, 0
    for action, card in several.actions():
        move = Move(seat, action, card)
        if game.bout.number != number or move not in game.legal(seat):
            break
        if played and seat != game.bout.attacker and play.last_place_is_claimed(table, game):
            break
        game, played = game.play(move), played + 1
    return several._replace(cards=several.cards[:played])
