"""A night's tables follow from the night: what each is dealt as, and what must change at it since."""

from collections.abc import Iterable
from dataclasses import replace

from bot.engine import Action
from bot.nights.night import Night, Sitting
from bot.nights.rounds import IDLE_AFTER
from bot.runtime.clock import Moment
from bot.storage import Author, StoredGame
from bot.tables import Closing, Pace, Phase, Seat, Table
from bot.tables.gathering import lobby
from bot.tables.playing import play, voting


def dealt(night: Night, sitting: Sitting, moment: Moment) -> Table:
    seats, away = [], []
    for number, user in enumerate(sitting.users):
        entrant = night.entrant(user)
        assert entrant
        games = entrant.games + sum(user in each.users for each in night.sittings if each.places)
        seats.append(Seat(user, entrant.name, entrant.language, games=games, username=entrant.username))
        away += [number] if entrant.away else []
    table = lobby.seated(moment, night.place, seats, night.plan.setup, sitting.id)._replace(night=night.id)
    for number in away:
        table = table.with_seat(number, away=True)
    return table


def out_of_line(table: Table, night: Night) -> bool:
    return table.phase is Phase.PLAYING and (night.stopping or bool(_gone(table, night)) or _lags(table, night))


def brought_into_line(table: Table, moment: Moment, night: Night) -> Table:
    """The computer plays on for whoever has left the night, even one of the last two."""
    if not out_of_line(table, night):
        return table
    if night.stopping:
        return play.play_out(table, moment) if night.final else voting.abandon(table, moment, Closing.ENDED)
    for number in _gone(table, night):
        table = table.with_seat(number, away=True, left=True, removed=night.was_removed(table.key(number)))
    return _hurried(table) if _lags(table, night) else table


def away_at(table: Table) -> list[int]:
    return [seat.user for seat in table.seats if seat.user and seat.away and not seat.left]


def played_for(night: Night, game: StoredGame, table: Table | None) -> list[int]:
    """Those who were not there for their game: the computer played their last card, or most of their moves.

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
    """The people at a lively ordinary table in the night's channel, or in a thread of it."""
    here = (table for table in tables if night.place.channel in (table.place.channel, table.place.parent))
    lively = (table for table in here if table.night is None and table.round and now - table.touched < IDLE_AFTER)
    return [user for table in lively for user in table.voters]


def _gone(table: Table, night: Night) -> list[int]:
    seats = enumerate(table.seats)
    return [number for number, seat in seats if seat.user and not seat.left and not night.includes(seat.user)]


def _lags(table: Table, night: Night) -> bool:
    return night.hurried and table.setup.pace is not Pace.QUICK


def _hurried(table: Table) -> Table:
    """The turn in progress keeps its deadline, which its player has been shown."""
    return table._replace(setup=replace(table.setup, pace=Pace.QUICK))
