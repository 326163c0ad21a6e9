"""Works out what a game changed for its people on the all-time boards."""

from collections.abc import Mapping, Sequence

from bot.storage.boards import standings
from bot.storage.boards.tally import ScoredSeat, Tally
from bot.storage.drivers.base import Sql, marks
from bot.storage.servers import restrictions
from bot.storage.tables.rows import Climb

TOP_PLACES = 10  # a climb that ends lower is not announced

Tallies = Mapping[ScoredSeat, Tally]


async def on_the_boards(sql: Sql, guild: int, people: Sequence[ScoredSeat]) -> list[ScoredSeat]:
    """Return the seats of those who are neither hidden nor erased."""
    users = [seat.person for seat in people]
    query = f"SELECT person FROM restrictions WHERE guild = ? AND kind = ? AND person IN ({marks(users)})"
    hidden = await sql.column(query, guild, restrictions.Restriction.HIDE.value, *users) if users else []
    return [seat for seat in people if seat.person > 0 and seat.person not in hidden]


def skill(before: Tallies, after: Tallies) -> tuple[tuple[int, int], ...]:
    """Return each seat whose skill changed, and by how much."""
    return tuple((seat.seat, change) for seat in before if (change := after[seat].skill - before[seat].skill))


async def climbs(sql: Sql, guild: int, figure: str, before: Tallies, after: Tallies) -> tuple[Climb, ...]:
    """Return who rose to one of the top places on the board of this figure. One statement serves the whole table."""
    old, new = ({seat: getattr(tallies[seat], figure) for seat in before} for tallies in (before, after))
    risen = [seat for seat in old if new[seat] > old[seat]]
    if not risen:
        return ()
    people = [seat.person for seat in old]
    query = f"""SELECT {figure} FROM standings WHERE {standings.ALL_TIME} AND solo = 0 AND {figure} > ? AND games > 0
        AND person NOT IN ({marks(people)}) AND {restrictions.not_hidden("standings")}
        ORDER BY {figure} DESC LIMIT {TOP_PLACES}"""
    others = await sql.column(query, guild, min(old[seat] for seat in risen), *people)
    were, are = [*others, *old.values()], [*others, *new.values()]
    found = []
    for seat in risen:
        place = 1 + sum(each > new[seat] for each in are)
        if place <= min(TOP_PLACES, sum(each > old[seat] for each in were)):
            found.append(Climb(seat.seat, place, shared=are.count(new[seat]) > 1))
    return tuple(found)
