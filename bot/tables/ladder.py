"""The ladder of computer opponents: whom a person plays next, and which of their games count."""

from bot.ai import Level
from bot.runtime.clock import Moment
from bot.storage import Author, Ending, LadderGame
from bot.tables.table import Seat, Table


def next_opponent(beaten: int) -> Level:
    """Return the opponent of someone who has beaten so many. Whoever has beaten them all stays with the last."""
    return list(Level)[min(beaten, len(Level) - 1)]


def climber(table: Table) -> Seat | None:
    """Return the seat of the table's only person, if they face at most one computer."""
    if len(table.seats) > 2 or table.night or table.setup.house.rules.teams:
        return None
    people = [seat for seat in table.seats if seat.user]
    return people[0] if len(people) == 1 else None


def choices(table: Table) -> list[Level]:
    """Return the opponents that a lobby may choose from. One against one, they are those that have been reached."""
    seat = climber(table)
    return list(Level)[: seat.beaten + 1] if seat else list(Level)


def climbing(table: Table) -> bool:
    """Say whether this is a person's game against their next opponent, and no Beginner game."""
    seat = None if table.setup.practice else climber(table)
    return seat is not None and any(each.level and each.level.number == seat.beaten + 1 for each in table.seats)


def note_progress(table: Table, moment: Moment, user: int, beaten: int) -> Table:
    """Bring a seat's progress up to date before the deal, since its person may have climbed at another table."""
    number = table.seat_of(user)
    if number is None or table.round or table.seats[number].beaten == beaten:
        return table
    return table.with_seat(number, beaten=beaten)


def note_hint(table: Table, moment: Moment, user: int) -> Table:
    """Remember that a game which could have counted was played with Hint."""
    number = table.require_seat(user)
    if table.outcome or table.seats[number].hinted or not climbing(table):
        return table
    return table.with_seat(number, hinted=True)


def finished(table: Table) -> LadderGame | None:
    """Say what the game that this step has ended is worth, or return None if the ladder has no part in it."""
    seat, outcome = climber(table), table.outcome
    level = next((each.level for each in table.seats if each.level), None)
    if table.setup.practice or not (seat and seat.user and level and outcome and outcome.result):
        return None
    number = table.seats.index(seat)
    # A solo game has no clock, so the computer plays for a person only in the one step that finishes the game.
    stood_in = any(each.author is Author.COMPUTER and each.move.seat == number for each in table.unsaved)
    won = outcome.ending is Ending.PLAYED_OUT and outcome.result.fool not in (None, number)
    return LadderGame(seat.user, level.number, climbing(table), won=won and not (stood_in or seat.hinted))
