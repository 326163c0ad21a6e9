"""Steps for taking seats and choosing rules, up to the deal."""

from collections.abc import Callable, Collection, Sequence

from bot.ai import Level
from bot.engine import HAND_SIZE, MAX_SEATS, MIN_SEATS
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import RematchState, StoredGame
from bot.tables import ladder
from bot.tables.events import Opened
from bot.tables.gathering import rematch, seating, sides
from bot.tables.playing import play
from bot.tables.setup import MINUTE, Pace, Setup
from bot.tables.table import Person, Phase, PlaceKind, Seat, Table, Venue

IDLE_AFTER = 10 * MINUTE
ROLL_CALL = 30


def opened(
    moment: Moment,
    venue: Venue,
    host: Person,
    games: int,
    setup: Setup,
    last: StoredGame | None,
    carried: RematchState | None = None,
) -> Table:
    """Open a lobby, or the rematch of a `last` game. A rematch against computers alone is dealt at once.

    Whoever opens a rematch is left without a seat if the last game's players and the queue need them all.
    """
    require_possible(venue, setup)
    table = Table(moment.new_id(), venue, host=None, setup=setup, seats=(), touched=moment.now, events=(Opened(),))
    table = table._replace(hand_only=venue.kind is PlaceKind.BOT_DM)
    if last is None:
        return join(table._replace(host=host.id), moment, host, games)
    table = rematch.prepared(table, moment, last, carried or RematchState(last.id))
    if all(hold.user != host.id for hold in table.guest_list.held_seats) and table.guest_list.awaited:
        table = seating.settled(table, moment)
    if _has_a_seat_for(table, host.id):
        table = join(table, moment, host, games, last)
        table = rematch.as_challenge(table, moment, host.id) if setup.pace is Pace.SLOW else table
    alone = all(each.level or each.user == host.id for each in last.players) and table.people == [host.id]
    unreached = any(seat.level and seat.level not in ladder.choices(table) for seat in table.seats)
    if alone and last.recorded and last.recorded.ladder and (last.recorded.ladder.climbing or unreached):
        table = _with_level(table, ladder.next_opponent(host.beaten))
    return dealt(table, moment) if alone and not cannot_deal(table) else table


def seated(moment: Moment, venue: Venue, seats: Sequence[Seat], setup: Setup, chosen_id: int | None = None) -> Table:
    """Open a table that is already dealt to these seats, with no host and no public message.

    A `chosen_id` becomes the id of both the table and its game.
    """
    seats = tuple(seat._replace(side=number % 2) for number, seat in enumerate(seats))
    table = Table(chosen_id or moment.new_id(), venue, None, setup, seats, touched=moment.now, public=False)
    return play.deal(table.with_events(Opened()), moment, chosen_id)


def join(table: Table, moment: Moment, person: Person, games: int, last: StoredGame | None = None) -> Table:
    """Seat a person. In a rematch, a player of the `last` game gets their old place."""
    if table.seat_of(person.id) is not None:
        return answer_call(table, moment, [person.id])
    require_lobby(table)
    seating.require_welcome(table, person.id)
    if not _has_a_seat_for(table, person.id):
        raise Refused(Refusal.TABLE_FULL)
    seat = Seat(person.id, person.name, person.language, games=games, tapped=moment.now, username=person.username)
    seat = seat._replace(order=sides.LAST, beaten=person.beaten)
    users = [each.user for each in last.players] if last else []
    if last and person.id in users:
        seat = rematch.placed(seat, last, users.index(person.id))
    return dealt_if_answered(seating.settled(seating.sit(table, moment, seat), moment), moment)


def add_computer(table: Table, moment: Moment, user: int) -> Table:
    """Add a computer or, in teams, as many as make two full sides. A table's computers all play at one level.

    Someone who is alone gets their next opponent on the ladder.
    """
    table.require_seat(user)
    first = ladder.next_opponent(alone.beaten) if (alone := ladder.climber(table)) else Level.EASY
    level = next((seat.level for seat in table.seats if seat.level), first)
    require_lobby(table)
    if len(table.seats) >= MAX_SEATS:
        raise Refused(Refusal.TABLE_FULL)
    seats = (*table.seats, Seat(level=level, order=sides.LAST))
    table = sides.arranged(table._replace(seats=seats, touched=moment.now))
    return add_computer(table, moment, user) if table.setup.house.rules.teams and sides.lacking(table) else table


def take_side(table: Table, moment: Moment, user: int, side: int) -> Table:
    _require_teams(table)
    return sides.arranged(table.with_seat(table.require_seat(user), side=side))


def shuffle_sides(table: Table, moment: Moment, user: int) -> Table:
    """Draw the sides by lot. A computer is drawn like anyone else, so two people can become partners."""
    require_host(table, user)
    _require_teams(table)
    places = len(table.seats) + (sides.lacking(table) or 0)
    drawn = moment.rng.sample([number % 2 for number in range(places)], len(table.seats))
    seats = tuple(seat._replace(side=side) for seat, side in zip(table.seats, drawn, strict=True))
    return sides.arranged(table._replace(seats=seats))


def set_level(table: Table, moment: Moment, user: int, level: Level) -> Table:
    require_host(table, user)
    return _with_level(table, level)._replace(touched=moment.now)


def choose_opponent(table: Table, moment: Moment, user: int, level: Level) -> Table:
    """Set the computers' level to one that the table may choose, and seat one for a host who is alone."""
    require_host(table, user)
    if level not in ladder.choices(table):
        raise Refused(Refusal.NOT_REACHED)
    return set_level(add_computer(table, moment, user) if len(table.seats) == 1 else table, moment, user, level)


def remove(table: Table, moment: Moment, user: int, key: int) -> Table:
    """Take away a seat, a held one or a place in the queue. A person then stays out until the host invites them."""
    require_host(table, user)
    if key != user and key in (*table.people, *table.guest_list.awaited):
        table = seating.released(table, [key]).with_guest_list(removed=(*table.guest_list.removed, key))
    return vacate(table, moment, [key])


def vacate(table: Table, moment: Moment, keys: Collection[int]) -> Table:
    """Empty these seats, and cancel the invitations that their owners made. If the host goes, another takes over."""
    seats = tuple(seat for number, seat in enumerate(table.seats) if table.key(number) not in keys)
    table = sides.arranged(table._replace(seats=seats, touched=moment.now))
    table = seating.released(table, [hold.user for hold in table.guest_list.held_seats if hold.by in keys])
    return answer_call(seating.settled(table, moment), moment, keys)


def host_idle_at(table: Table) -> float | None:
    """Return when a host who ignores the lobby loses it, or None if nobody else has tapped since they did."""
    host = next((seat for seat in table.seats if seat.user is not None and seat.user == table.host), None)
    if host is None or table.setup.pace is Pace.SLOW or _last_to_tap(table) is host:
        return None
    return host.tapped + IDLE_AFTER


def replace_idle_host(table: Table, moment: Moment) -> Table:
    """Give the lobby to whoever tapped last, if its host has ignored it for too long."""
    at = host_idle_at(table)
    return table if at is None or moment.now < at else replace_host(table, moment)


def replace_host(table: Table, moment: Moment) -> Table:
    return table._replace(host=_last_to_tap(table).user)


def configure(table: Table, moment: Moment, user: int, change: Callable[[Setup], Setup], thread: int | None) -> Table:
    """Change the table's setup, and move the table into the `thread` if one is given."""
    require_host(table, user)
    venue = table.venue._replace(channel=thread, parent=table.venue.channel) if thread else table.venue
    changed = table._replace(setup=change(table.setup), venue=venue, touched=moment.now)
    require_possible(venue, changed.setup)
    if changed.setup.house.rules.teams and not table.setup.house.rules.teams:
        changed = sides.alternating(changed)
    if seating.invitation_lasts(changed.setup.pace) != seating.invitation_lasts(table.setup.pace):
        changed = seating.renewed(changed, moment)
    if changed.setup.invited_only and not table.setup.invited_only:
        changed = changed.with_guest_list(welcome=tuple(dict.fromkeys((*table.guest_list.welcome, *table.people))))
    return seating.settled(changed, moment)


def deal(table: Table, moment: Moment, user: int) -> Table:
    """Deal, or first call anyone who seems to have wandered off. Seats that are still held go to the queue."""
    if table.round and table.seat_of(user) is not None:
        return table  # a double tap
    if not (anyone_may_deal(table) and user in table.people):
        require_host(table, user)
    if table.called and not cannot_deal(table):
        return table
    filled = seating.settled(table.with_guest_list(held_seats=()), moment)
    if refusal := cannot_deal(filled) and cannot_deal(table):
        raise refusal
    table = table.with_guest_list(held_seats=()) if cannot_deal(filled) else filled
    idle = [seat.user for seat in table.seats if seat.user and moment.now - seat.tapped >= IDLE_AFTER]
    return _call_or_deal(table, moment, [each for each in (*idle, *table.guest_list.summoned) if each != user])


def dealt(table: Table, moment: Moment) -> Table:
    seats = tuple(seat._replace(order=number) for number, seat in enumerate(table.seats))
    return play.deal(table._replace(seats=seats).with_guest_list(held_seats=(), summoned=()), moment)


def anyone_may_deal(table: Table) -> bool:
    """Say whether Deal is for every player. A slow lobby's host may be asleep, but only they can cut a guest off."""
    return table.phase is Phase.LOBBY and table.setup.pace is Pace.SLOW and not table.guest_list.held_seats


def can_deal_itself(table: Table) -> bool:
    """Say whether this is a slow lobby with a game for two people or more."""
    slow = table.phase is Phase.LOBBY and table.setup.pace is Pace.SLOW
    return slow and len(table.people) > 1 and not cannot_deal(table)


def dealt_if_answered(table: Table, moment: Moment) -> Table:
    """Deal a slow game to which people were invited, once no seat is held any more."""
    answered = table.guest_list.welcome and not table.guest_list.held_seats
    return dealt(table, moment) if answered and can_deal_itself(table) else table


def play_the_computer(table: Table, moment: Moment, user: int) -> Table:
    if table.round and table.seat_of(user) is not None:
        return table
    require_host(table, user)
    if len(table.people) > 1:
        raise Refused(Refusal.NOT_ALONE)
    return deal(add_computer(table, moment, user) if len(table.seats) == 1 else table, moment, user)


def answer_call(table: Table, moment: Moment, users: Collection[int]) -> Table:
    """Stop waiting for these people, and deal when nobody else is awaited."""
    if any(user in users for user in table.guest_list.summoned):
        table = table.with_guest_list(summoned=tuple(user for user in table.guest_list.summoned if user not in users))
    if not table.called:
        return table
    table = table._replace(called=tuple(user for user in table.called if user not in users))
    if table.called:
        return table
    if cannot_deal(table):
        return table._replace(deadline=None)
    return _call_or_deal(table, moment, table.guest_list.summoned)


def cannot_deal(table: Table) -> Refused | None:
    seats = len(table.seats)
    if table.setup.house.rules.teams:
        if (lacking := sides.lacking(table)) is None:
            return Refused(Refusal.UNEVEN_SIDES)
        seats += lacking
    if seats < MIN_SEATS:
        return Refused(Refusal.TOO_FEW_SEATS)
    if (deck := table.setup.house.deck_size(seats)) < seats * HAND_SIZE:
        return Refused(Refusal.TOO_FEW_CARDS, deck=deck, seats=seats, most=deck // HAND_SIZE)
    return Refused(Refusal.TEAMS_NOT_FULL) if seats > len(table.seats) else None


def require_host(table: Table, user: int) -> None:
    require_lobby(table)
    if user != table.host:
        raise Refused(Refusal.NOT_HOST)
    table.require_seat(user)  # a rematch waits for its host


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refused(Refusal.TABLE_CLOSED if table.phase is Phase.CLOSED else Refusal.ALREADY_DEALT)


def require_possible(venue: Venue, setup: Setup) -> None:
    if setup.pace is Pace.SLOW and not venue.has_bot:
        raise Refused(Refusal.NO_SLOW_HERE)


def _with_level(table: Table, level: Level) -> Table:
    return table._replace(seats=tuple(seat._replace(level=level) if seat.level else seat for seat in table.seats))


def _require_teams(table: Table) -> None:
    require_lobby(table)
    if not table.setup.house.rules.teams:
        raise Refused(Refusal.NO_TEAMS)


def _call_or_deal(table: Table, moment: Moment, users: Sequence[int]) -> Table:
    """Start a roll call of these people, or deal at once if none is needed."""
    if not users or table.setup.pace is Pace.SLOW:
        return dealt(table, moment)
    called = tuple(dict.fromkeys(users))
    return table._replace(
        called=called, deadline=moment.now + ROLL_CALL, touched=moment.now, wait_number=table.wait_number + 1
    )


def _last_to_tap(table: Table) -> Seat:
    people = (seat for seat in reversed(table.seats) if seat.user)
    return max(people, key=lambda seat: (seat.user not in table.guest_list.summoned, seat.tapped))


def _has_a_seat_for(table: Table, user: int) -> bool:
    return user in (*table.people, *(hold.user for hold in table.guest_list.held_seats)) or seating.room(table) > 0
