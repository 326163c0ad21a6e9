"""Decides whom a table pings, and for how long a ping stays true. It reads hidden hands, so that delivery need not."""

from collections.abc import Callable, Collection

from bot.tables.playing import readiness, voting
from bot.tables.setup import Pace
from bot.tables.table import CloseReason, Phase, Reminder, Table
from bot.tables.table_view import table_view_of

UNTIL_REOPENED = -1  # a reminder about a hand that can no longer be edited, and not about a wait
INVITED, SUMMONED = -2, -3  # reminders about a seat held by invitation, and one that the queue has reached
HOST_NEEDED, DEALT = -4, -5  # news for a slow table's host: its lobby needs them, or was dealt without them
GAME_OVER, TABLE_CLOSED = -6, -7  # news for all its players: a game has ended and the match goes on, or all is over
VOTING = -8  # news for those whose agreement a vote to end needs

_OWN_TAP = 3  # seconds. A change that follows the host's tap this closely is one that they have seen


def goes_to_inboxes(table: Table) -> bool:
    """Say whether this table's players are told by direct message, if they take those."""
    return table.setup.pace is Pace.SLOW and not table.solo


def wanted(table: Table, alive: Callable[[int], bool], frozen: Collection[int] = ()) -> list[tuple[int, int]]:
    """Return each user who should have been pinged by now, with what the ping is about.

    `alive` says whether a user's hand can be edited. The `frozen` are those whose hands stopped without saying so.
    """
    due = _awaited(table, alive, frozen)
    return due + _news(table) + _asked_to_agree(table) if goes_to_inboxes(table) else due


def on_the_clock(table: Table, alive: Callable[[int], bool]) -> list[tuple[int, int]]:
    """Return those of the `wanted` pings whose users have no live hand, while the deadline is theirs to meet."""
    window = table.phase is Phase.PLAYING and table.live_game.bout.turn is None
    timed = (table.wait_number, UNTIL_REOPENED) if window else (table.wait_number,)
    return [(user, about) for user, about in _awaited(table, alive, ()) if about in timed and not alive(user)]


def _news(table: Table) -> list[tuple[int, int]]:
    """Return what the players of a slow table would otherwise not hear of."""
    if table.phase in (Phase.BETWEEN, Phase.CLOSED):
        about = GAME_OVER if table.phase is Phase.BETWEEN else TABLE_CLOSED
        unforeseen = table.close_reason in (CloseReason.IDLE, CloseReason.UNREACHABLE)  # nobody closed the lobby
        return [(user, about) for user in table.staying if table.round or unforeseen]
    host = table.host
    if host is None or (seat := table.seat_of(host)) is None:
        return []
    unseen, guests = table.touched > table.seats[seat].tapped + _OWN_TAP, table.guest_list
    if table.phase is Phase.LOBBY:
        declined = set(guests.welcome) - {host, *guests.removed}
        needed = unseen or (declined and len(table.people) == 1)
        return [(host, HOST_NEEDED)] if needed and not guests.held_seats else []
    game = table.live_game
    just_dealt = table.round == 1 and not game.past and not game.bout.moves
    return [(host, DEALT)] if just_dealt and unseen and game.bout.turn != seat else []


def _asked_to_agree(table: Table) -> list[tuple[int, int]]:
    open_vote = table.votes and table.phase is not Phase.CLOSED
    return [(user, VOTING) for user in voting.deciders(table) if user not in table.votes] if open_vote else []


def _awaited(table: Table, alive: Callable[[int], bool], frozen: Collection[int]) -> list[tuple[int, int]]:
    if table.phase is Phase.PLAYING and table.solo:
        return [(user, UNTIL_REOPENED) for user in table.people if user in frozen and not alive(user)]
    if table.phase is Phase.LOBBY:
        return [
            *((user, table.wait_number) for user in table.called),
            *((hold.user, INVITED) for hold in table.guest_list.held_seats if hold.ping),
            *((user, SUMMONED) for user in table.guest_list.summoned if user not in table.called),
        ]
    if table.phase is Phase.BETWEEN and table.deadline is not None and table.overdue:
        return [(table.key(number), table.wait_number) for number in readiness.awaited(table)]
    if table.phase is not Phase.PLAYING:
        return []
    game = table.live_game
    bout, due = game.bout, []
    for number, seat in enumerate(table.dealt_in):
        if seat.user is None or seat.away:
            continue
        if number == bout.turn:
            if table.overdue or not alive(seat.user):
                due.append((seat.user, table.wait_number))
        elif not alive(seat.user) and number in game.throwers:
            if table.setup.pace is not Pace.SLOW:
                # Everyone sees this ping, so it must not depend on what the hand holds.
                due += [(seat.user, UNTIL_REOPENED)] if bout.answered else []
            elif bout.turn is None and not table_view_of(table, seat.user).auto_passing:
                due.append((seat.user, table.wait_number))
    return due


def is_stale(table: Table, reminder: Reminder, alive: Callable[[int], bool]) -> bool:
    """Say whether a reminder that was sent is no longer true, and should be deleted."""
    if reminder.subject == HOST_NEEDED:  # it is kept, or someone could have it sent again by leaving and joining
        return table.phase is not Phase.LOBBY or reminder.user not in table.people
    if table.phase is not Phase.PLAYING or reminder.subject in (DEALT, VOTING):
        return (reminder.user, reminder.subject) not in wanted(table, alive)
    if reminder.subject == UNTIL_REOPENED:
        return alive(reminder.user)
    # An earlier release sent a link by direct message. A hand takes its place.
    return reminder.subject != table.wait_number or reminder.channel not in (None, table.venue.channel)


def has_the_turn(table: Table, user: int) -> bool:
    """Say whether the game waits for this person alone. Otherwise a reminder in a game is about throwing in."""
    return table.phase is Phase.PLAYING and table.live_game.bout.turn == table.require_seat(user)
