"""Steps for coming back, getting ready, leaving, and ending a game early."""

from bot.engine import Game, Result, conceded
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import Ending
from bot.tables.gathering import lobby
from bot.tables.playing import matches, play, readiness, teams, voting
from bot.tables.playing.voting import VoteEffect
from bot.tables.table import CloseReason, Person, Phase, Table


def mark_present(table: Table, moment: Moment, person: Person) -> Table:
    """Record that a person has tapped something, which brings them back if they were away."""
    number = table.seat_of(person.id)
    if number is None or table.phase is Phase.CLOSED or (seat := table.seats[number]).left:
        return table
    if (seat.name, seat.username, seat.language) != (person.name, person.username, person.language):
        table = table.with_seat(number, name=person.name, username=person.username, language=person.language)
    if table.phase is Phase.LOBBY:
        table = table.with_seat(number, tapped=moment.now)._replace(touched=moment.now)
        return lobby.answer_call(lobby.replace_idle_host(table, moment), moment, [person.id])
    if not (seat.missed or seat.away):
        return table
    waited_on = seat.away and table.phase is Phase.PLAYING and (table.paused or table.live_game.bout.turn == number)
    table = table.with_seat(number, missed=0, away=False)
    return play.restart_clocks(table, moment) if waited_on else table


def ready(table: Table, moment: Moment, user: int, round: int) -> Table:
    """Mark a person ready for the game that follows this `round` of a match."""
    number = table.require_seat(user)
    if table.seats[number].left:
        raise Refused(Refusal.YOU_LEFT)
    if table.phase is not Phase.BETWEEN or round != table.round or table.seats[number].ready:
        return table
    after = voting.withdraw(table, user).with_seat(number, ready=True, away=False)._replace(touched=moment.now)
    return readiness.after_change(table, after, moment)


def leave_lobby(table: Table, moment: Moment, user: int) -> Table:
    """Leave, but only from the lobby, so that a late tap cannot give up a game that has just been dealt."""
    lobby.require_lobby(table)
    return leave(table, moment, user)


def leave_unwarned(table: Table, moment: Moment, user: int) -> Table:
    """Leave, but refuse if that forfeits the match or ends the game, so that the person can be warned first."""
    after, number = leave(table, moment, user), table.require_seat(user)
    if table.phase is Phase.LOBBY:
        return after
    gone = _mark_left(table, user)
    forfeits = table.setup.match and not matches.can_go_on(gone) and gone.staying
    in_the_game = table.phase is Phase.PLAYING and _holds_cards(table, number)
    if forfeits or (in_the_game and (after.outcome or not voting.anyone_stays(gone))):
        raise Refused(Refusal.LAST_TO_LEAVE)
    return after


def leave(table: Table, moment: Moment, user: int, conceding: int | None = None) -> Table:
    """Leave the table for good.

    One of the last two, or the last person against computers, must name the round that they are `conceding`. Nobody
    concedes for a partner who is still in: the computer finishes the leaver's seat.
    """
    number = table.require_seat(user)
    if table.phase is Phase.CLOSED:
        raise Refused(Refusal.TABLE_CLOSED)
    if table.seats[number].left:
        raise Refused(Refusal.YOU_LEFT)
    if conceding is not None and (conceding != table.round or table.phase is not Phase.PLAYING):
        raise Refused(Refusal.GAME_OVER)
    if table.phase is Phase.LOBBY:
        return lobby.vacate(table, moment, [user])
    before, table = table, _mark_left(table, user)
    if table.phase is Phase.BETWEEN:
        if not matches.can_go_on(table):
            return matches.break_up(table)
        return voting.carry(table, moment) if voting.carried(table) else readiness.after_change(before, table, moment)
    game = table.live_game
    if _may_concede(table, number) and (len(game.playing) == 2 or table.against_computers):
        if conceding is None:
            raise Refused(Refusal.MUST_CONFIRM)
        return matches.conclude(table, moment, Ending.CONCEDED, _concession(game, number))
    if voting.carried(table):
        return voting.carry(table, moment)
    if all(seat.left for seat in table.dealt_in if seat.user):
        return play.play_out(table, moment)
    return table._replace(touched=moment.now) if table.paused and not before.paused else table


def end(table: Table, moment: Moment, user: int, moderator: bool, warned: bool = True) -> Table:
    """Close the table, or add this person's vote to closing it.

    If their vote alone would have the computer play their cards, it is refused until they have been `warned`.
    """
    if table.phase is Phase.CLOSED:
        raise Refused(Refusal.TABLE_CLOSED)
    in_lobby = table.phase is Phase.LOBBY
    if (moderator and table.seat_of(user) is None) or (in_lobby and user == table.host):
        return matches.call_off(table, moment, CloseReason.ENDED)
    if in_lobby:
        raise Refused(Refusal.NOT_HOST)
    if user not in table.voters:
        raise Refused(Refusal.CANNOT_END)
    number = table.require_seat(user)
    at_stake = voting.vote_effect(table) is VoteEffect.PLAYED_OUT and _holds_cards(table, number)
    if at_stake and table.against_computers and not table.votes and _may_concede(table, number):
        raise Refused(Refusal.MUST_CONFIRM)
    until = table.votes_until or moment.now + readiness.time_to_answer(table)
    voted = table._replace(votes=tuple(dict.fromkeys((*table.votes, user))), votes_until=until)
    if not voting.carried(voted):
        return voted
    if at_stake and not (warned or table.votes):
        raise Refused(Refusal.MUST_AGREE)
    return voting.carry(voted, moment)


def make_way(table: Table, moment: Moment, user: int) -> Table:
    """Free the channel for this user's new table, or refuse if the players still need it."""
    if not table.occupies_channel:
        return table
    if table.paused and not (table.setup.match and table.voters):
        return matches.call_off(play.play_out(table, moment), moment, CloseReason.DESERTED)
    if table.phase is Phase.BETWEEN and not table.voters:
        return table.closed(CloseReason.DESERTED)
    if user in table.voters:
        raise Refused(Refusal.ALREADY_PLAYING)
    if table.solo:
        return table._replace(hand_only=True)
    raise Refused(Refusal.CHANNEL_BUSY)


def _mark_left(table: Table, user: int) -> Table:
    """Mark this person as gone for good. If they were the host, someone else takes over."""
    table = voting.withdraw(table, user).with_seat(table.require_seat(user), away=True, left=True, ready=False)
    staying = table.voters or table.staying
    return table._replace(host=staying[0]) if table.host == user and staying else table


def _holds_cards(table: Table, number: int) -> bool:
    return not table.seats[number].sitting_out and not voting.is_out(table.live_game, number)


def _may_concede(table: Table, number: int) -> bool:
    still_in = set(table.live_game.playing).intersection(teams.side(table, number))
    return _holds_cards(table, number) and still_in == {number}


def _concession(game: Game, fool: int) -> Result:
    if game.rules.teams or len(game.playing) == 2:
        return conceded(game, fool)
    computers = tuple(seat for seat in game.playing if seat != fool)
    return Result(places=(*game.out, computers, (fool,)), fool=fool)
