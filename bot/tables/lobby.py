"""Taking seats and choosing rules, up to the deal."""

from collections.abc import Callable, Collection, Sequence

from bot.ai import Level
from bot.engine import HAND_SIZE, MAX_SEATS, MIN_SEATS
from bot.storage import StoredGame
from bot.tables import matches, play, sides
from bot.tables.clock import Moment
from bot.tables.events import Opened
from bot.tables.refusals import Refusal, Refused
from bot.tables.setup import MINUTE, Pace, Setup
from bot.tables.table import Closing, Person, Phase, Place, Seat, Table

DOZING_AFTER = 10 * MINUTE
ROLL_CALL = 30


def opened(moment: Moment, place: Place, host: Person, games: int, setup: Setup, last: StoredGame | None) -> Table:
    """A new lobby. After a `last` game it has the same computers, and is dealt at once if they were all its company."""
    table = Table(id=moment.new_id(), place=place, host=host.id, setup=setup, seats=(), touched=moment.now)
    table = join(table.telling(Opened()), moment, host, games, last)
    if last is None:
        return table
    dealer = _dealer_after(last)
    computers = [
        Seat(level=Level(each.level), deals=seat == dealer, order=seat, side=seat % 2)
        for seat, each in enumerate(last.players)
        if each.level
    ]
    table = sides.arranged(table._replace(seats=(*table.seats, *computers), rematch_of=last.id))
    alone = all(each.level or each.user == host.id for each in last.players)
    return _dealt(table, moment) if alone else table


def seated(moment: Moment, place: Place, seats: Sequence[Seat], setup: Setup, chosen_id: int | None = None) -> Table:
    """A table that the program opens: already dealt to these seats, with no host and no public message.

    A `chosen_id` becomes that of both the table and its game.
    """
    table = Table(
        id=chosen_id or moment.new_id(), place=place, host=None, setup=setup, seats=tuple(seats), touched=moment.now
    )
    if len(set(table.people)) < len(table.people):
        raise ValueError("a person can have only one seat")
    if len(seats) > MAX_SEATS:
        raise Refused(Refusal.TABLE_FULL)
    seats = tuple(seat._replace(side=number % 2) for number, seat in enumerate(seats))
    if refusal := cannot_deal(table._replace(seats=seats)):
        raise refusal
    present = tuple(seat._replace(away=False, left=False) for seat in seats)
    return play.deal(table._replace(seats=present, public=False).telling(Opened()), moment, chosen_id)


def join(table: Table, moment: Moment, person: Person, games: int, last: StoredGame | None = None) -> Table:
    """`last` is the game that this is a rematch of."""
    if table.seat_of(person.id) is not None:
        return table
    return _seated(table, moment, _seat(table, person, games, moment, last))


def add_computer(table: Table, moment: Moment, user: int) -> Table:
    """In teams, as many as make two full sides. A table's computers all play at one level."""
    table.require_seat(user)
    level = next((seat.level for seat in table.seats if seat.level), Level.EASY)
    table = _seated(table, moment, Seat(level=level, order=sides.LAST))
    while table.setup.house.rules.teams and sides.lacking(table):
        table = _seated(table, moment, Seat(level=level, order=sides.LAST))
    return table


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
    seats = tuple(seat._replace(level=level) if seat.level else seat for seat in table.seats)
    return table._replace(seats=seats, touched=moment.now)


def remove(table: Table, moment: Moment, user: int, key: int) -> Table:
    require_host(table, user)
    return vacate(table, moment, [key])


def vacate(table: Table, moment: Moment, keys: Collection[int]) -> Table:
    """Empty these seats. A host who goes hands the table on."""
    seats = tuple(seat for number, seat in enumerate(table.seats) if table.key(number) not in keys)
    table = sides.arranged(table._replace(seats=seats, touched=moment.now))
    if not table.people:
        return table.closed(Closing.DESERTED)
    return answer_call(table._replace(host=table.host if table.host in table.people else table.people[0]), moment, keys)


def host_dozes_at(table: Table) -> float | None:
    """When a host who ignores the lobby loses it. None if they keep it, having tapped more lately than the others."""
    host = next((seat for seat in table.seats if seat.user is not None and seat.user == table.host), None)
    if host is None or table.setup.pace is Pace.SLOW or _last_to_tap(table) is host:
        return None
    return host.tapped + DOZING_AFTER


def hand_on(table: Table, moment: Moment) -> Table:
    """Give the lobby to whoever tapped last, if its host has ignored it for too long."""
    at = host_dozes_at(table)
    return table if at is None or moment.now < at else replace_host(table, moment)


def replace_host(table: Table, moment: Moment) -> Table:
    return table._replace(host=_last_to_tap(table).user)


def configure(table: Table, moment: Moment, user: int, change: Callable[[Setup], Setup], thread: int | None) -> Table:
    """With a `thread`, the table also moves into it."""
    require_host(table, user)
    place = table.place._replace(channel=thread, parent=table.place.channel) if thread else table.place
    changed = table._replace(setup=change(table.setup), place=place, touched=moment.now)
    if changed.setup.house.rules.teams and not table.setup.house.rules.teams:
        return sides.alternating(changed, changed.people)
    return changed


def deal(table: Table, moment: Moment, user: int) -> Table:
    """Deal, or first call anyone who seems to have wandered off."""
    if table.round and table.seat_of(user) is not None:
        return table  # a double tap
    require_host(table, user)
    if refusal := cannot_deal(table):
        raise refusal
    if table.called:
        return table
    dozing = tuple(
        seat.user
        for seat in table.seats
        if seat.user and seat.user != user and moment.now - seat.tapped >= DOZING_AFTER
    )
    if dozing and table.setup.pace is not Pace.SLOW:
        return table._replace(called=dozing, deadline=moment.now + ROLL_CALL, touched=moment.now, step=table.step + 1)
    return _dealt(table, moment)


def play_the_computer(table: Table, moment: Moment, user: int) -> Table:
    if table.round and table.seat_of(user) is not None:
        return table
    require_host(table, user)
    if len(table.people) > 1:
        raise Refused(Refusal.NOT_ALONE)
    return deal(add_computer(table, moment, user) if len(table.seats) == 1 else table, moment, user)


def answer_call(table: Table, moment: Moment, users: Collection[int]) -> Table:
    """Stop waiting for these people, and deal when nobody else is awaited."""
    if not table.called:
        return table
    table = table._replace(called=tuple(user for user in table.called if user not in users))
    if table.called:
        return table
    return table._replace(deadline=None) if cannot_deal(table) else _dealt(table, moment)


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


def require_lobby(table: Table) -> None:
    if table.phase is not Phase.LOBBY:
        raise Refused(Refusal.TABLE_CLOSED if table.phase is Phase.CLOSED else Refusal.ALREADY_DEALT)


def _require_teams(table: Table) -> None:
    require_lobby(table)
    if not table.setup.house.rules.teams:
        raise Refused(Refusal.NO_TEAMS)


def _dealt(table: Table, moment: Moment) -> Table:
    seats = tuple(seat._replace(order=number) for number, seat in enumerate(table.seats))
    return play.deal(table._replace(seats=seats), moment)


def _last_to_tap(table: Table) -> Seat:
    return max((seat for seat in reversed(table.seats) if seat.user), key=lambda seat: seat.tapped)


def _dealer_after(last: StoredGame) -> int | None:
    result = last.outcome.result if last.outcome else None
    return matches.next_dealer(Setup.from_json(last.setup).fool_deals, last.record.deal.lead, result)


def _seat(table: Table, person: Person, games: int, moment: Moment, last: StoredGame | None) -> Seat:
    # Looked up as they sit down, so that the table keeps no id of someone who never comes and may erase their data.
    seat = Seat(person.id, person.name, person.language, games=games, tapped=moment.now, username=person.username)
    users = [each.user for each in last.players] if last else []
    if last is None or person.id not in users:
        return seat._replace(order=sides.LAST, side=sides.smaller(each for each in table.seats if each.user))
    number = users.index(person.id)
    return seat._replace(order=number, side=number % 2, deals=number == _dealer_after(last))


def _seated(table: Table, moment: Moment, seat: Seat) -> Table:
    require_lobby(table)
    if len(table.seats) >= MAX_SEATS:
        raise Refused(Refusal.TABLE_FULL)
    return sides.arranged(table._replace(seats=(*table.seats, seat), touched=moment.now))
