"""People coming back, getting ready, leaving, and ending a game early."""

from bot.engine import conceded
from bot.storage import Ending
from bot.tables import lobby, matches, play
from bot.tables.clock import Moment
from bot.tables.refusals import Refusal, Refused
from bot.tables.setup import MINUTE
from bot.tables.table import Closing, Person, Phase, Table


def greet(table: Table, moment: Moment, person: Person) -> Table:
    """Note that a person has tapped something, whatever it was."""
    number = table.seat_of(person.id)
    if number is None or table.phase is Phase.CLOSED or (seat := table.seats[number]).left:
        return table
    if (seat.name, seat.username, seat.language) != (person.name, person.username, person.language):
        table = table.with_seat(number, name=person.name, username=person.username, language=person.language)
    if table.phase is Phase.LOBBY:
        table = table.with_seat(number, tapped=moment.now)._replace(touched=moment.now)
        return lobby.answer_call(table, moment, [person.id])
    if not (seat.missed or seat.away):
        return table
    waited_on = seat.away and table.phase is Phase.PLAYING and (table.paused or table.live_game.bout.turn == number)
    table = table.with_seat(number, missed=0, away=False)
    return play.restart_clocks(table, moment) if waited_on else table


def ready(table: Table, moment: Moment, user: int, round: int) -> Table:
    """For the game that follows this `round` of a match."""
    number = table.require_seat(user)
    if table.seats[number].left:
        raise Refused(Refusal.YOU_LEFT)
    if table.phase is not Phase.BETWEEN or round != table.round:
        return table
    if table.deadline is None and not table.solo:
        table = table._replace(deadline=moment.now + patience(table), overdue=False, step=table.step + 1)
    return _deal_if_ready(table.with_seat(number, ready=True)._replace(touched=moment.now), moment)


def deal_without_latecomers(table: Table, moment: Moment) -> Table:
    """They are dealt in as away, so that walking off does not cost the others their match."""
    seats = tuple(seat._replace(away=True) if seat.attended and not seat.ready else seat for seat in table.seats)
    return _deal_if_ready(table._replace(seats=seats, deadline=None), moment)


def patience(table: Table) -> float:
    """How long a vote, or a match's next game, waits for the others."""
    return max(2 * MINUTE, table.setup.pace.allows.turn)


def leave_lobby(table: Table, moment: Moment, user: int) -> Table:
    """The lobby's Leave button, which must not give up a game that was dealt just before the tap."""
    lobby.require_lobby(table)
    return leave(table, moment, user)


def leave(table: Table, moment: Moment, user: int, conceding: int | None = None) -> Table:
    """One of the last two players must confirm, by `conceding` the current round."""
    number = table.require_seat(user)
    if table.phase is Phase.CLOSED:
        raise Refused(Refusal.TABLE_CLOSED)
    if conceding is not None and (conceding != table.round or table.phase is not Phase.PLAYING):
        raise Refused(Refusal.GAME_OVER)
    if table.phase is Phase.LOBBY:
        return lobby.vacate(table, moment, [user])
    table = table.with_seat(number, away=True, left=True)._replace(votes=tuple(v for v in table.votes if v != user))
    if table.phase is Phase.BETWEEN:
        return _deal_if_ready(table, moment) if matches.can_go_on(table) else table.closed(Closing.DESERTED)
    game = table.live_game
    if number in game.playing and len(game.playing) == 2:
        if conceding is None:
            raise Refused(Refusal.MUST_CONFIRM)
        return matches.conclude(table, moment, Ending.CONCEDED, conceded(game, number))
    if all(seat.left for seat in table.seats if seat.user):
        return play.play_out(table, moment)
    if table.voters and set(table.votes).issuperset(table.voters):
        return _carry_vote(table, moment)
    return table._replace(touched=moment.now) if table.paused else table


def end(table: Table, moment: Moment, user: int, moderator: bool) -> Table:
    """Close the table, or add this person's vote to closing it."""
    if table.phase is Phase.CLOSED:
        raise Refused(Refusal.TABLE_CLOSED)
    in_lobby = table.phase is Phase.LOBBY
    if (moderator and table.seat_of(user) is None) or (in_lobby and user == table.host):
        return matches.call_off(table, moment, Closing.ENDED)
    if in_lobby:
        raise Refused(Refusal.NOT_HOST)
    if user not in table.voters:
        raise Refused(Refusal.CANNOT_END)
    votes = tuple(dict.fromkeys((*table.votes, user)))
    if set(votes).issuperset(table.voters):
        return _carry_vote(table, moment)
    # Votes lapse, or one cast at the start would let an opponent escape a loss at the end.
    until = table.votes_until or moment.now + patience(table)
    return table._replace(votes=votes, votes_until=until)


def make_way(table: Table, moment: Moment, user: int) -> Table:
    """Give up the channel to this user's new table, if nobody needs it."""
    if not table.holds_channel:
        return table
    if table.paused:
        return matches.call_off(play.play_out(table, moment), moment, Closing.DESERTED)
    if table.phase is Phase.BETWEEN and not table.voters:
        return table.closed(Closing.DESERTED)
    if user in table.voters:
        raise Refused(Refusal.ALREADY_PLAYING)
    if table.solo:
        return table._replace(aside=True)
    raise Refused(Refusal.CHANNEL_BUSY)


def _carry_vote(table: Table, moment: Moment) -> Table:
    if table.phase is Phase.PLAYING and any(table.seats[n].away for place in table.live_game.out for n in place):
        table = play.play_out(table, moment)  # someone who got out and went home keeps their result
    return matches.call_off(table, moment, Closing.ENDED)


def _deal_if_ready(table: Table, moment: Moment) -> Table:
    attended = [seat for seat in table.seats if seat.attended]
    if attended and all(seat.ready for seat in attended):
        return play.deal(table._replace(votes=(), votes_until=None), moment)
    return table
