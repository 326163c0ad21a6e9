"""Works out a night's tables from the night: how each is dealt, and what must change at it afterwards."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine import Action
from bot.nights.night import Night, NightGame
from bot.nights.rounds import IDLE_AFTER
from bot.runtime.clock import Moment
from bot.storage import Author, StoredGame
from bot.tables import CloseReason, Pace, Phase, Seat, Table
from bot.tables.gathering import lobby
from bot.tables.playing import play, voting


def dealt(night: Night, night_game: NightGame, moment: Moment) -> Table:
    seats = []
    for user in night_game.users:
        entrant = night.entrant(user)
        assert entrant
        games = entrant.games + sum(user in each.users for each in night.games if each.places)
        seats.append(Seat(user, entrant.name, entrant.language, games=games, username=entrant.username))
    table = lobby.seated(moment, night.venue, seats, night.plan.setup, night_game.id)
    away = {entrant.user for entrant in night.entrants if entrant.away}
    return table._replace(night=night.id, seats=tuple(seat._replace(away=seat.user in away) for seat in table.seats))


def needs_sync(table: Table, night: Night) -> bool:
    too_slow = night.hurried and table.setup.pace is not Pace.QUICK
    return table.phase is Phase.PLAYING and (night.stopping or too_slow or bool(_gone(table, night)))


def synced(table: Table, moment: Moment, night: Night) -> Table:
    """Update a table for a night that has stopped, sped up or lost someone. The computer plays on for a leaver."""
    if not needs_sync(table, night):
        return table
    if night.stopping:
        return play.play_out(table, moment) if night.final else voting.abandon(table, moment, CloseReason.ENDED)
    for user in _gone(table, night):
        table = table.with_seat(table.require_seat(user), away=True, left=True, removed=night.was_removed(user))
    # The turn in progress keeps its deadline, which its player has been shown.
    return table._replace(setup=replace(table.setup, pace=Pace.QUICK)) if night.hurried else table


def played_for(night: Night, game: StoredGame, table: Table | None) -> list[int]:
    """Return those who missed their game: the computer played their last card, or most of their moves.

    A move or two that the clock made for someone who then played on does not count.
    """
    users = []
    moves = list(zip(game.record.moves, game.authors, strict=True))
    for number, player in enumerate(game.players):
        authors = [author for move, author in moves if move.seat == number and move.action is not Action.PASS]
        if player.user is None or not authors:
            continue
        gone = table.seats[number].away if table else not night.includes(player.user)
        taken_over = authors[-1] is Author.COMPUTER or 2 * authors.count(Author.PERSON) < len(authors)
        if taken_over and (gone or night.stopping or Author.CLOCK in authors):
            users.append(player.user)
    return users


def playing_nearby(night: Night, tables: Iterable[Table], now: float) -> list[int]:
    """Return the people at a recently active ordinary table in the night's channel, or in a thread of it."""
    here = (table for table in tables if night.venue.channel in table.venue.channels)
    lively = (table for table in here if table.night is None and table.round and now - table.touched < IDLE_AFTER)
    return [user for table in lively for user in table.voters]


def _gone(table: Table, night: Night) -> list[int]:
    return [user for user in table.staying if not night.includes(user)]
