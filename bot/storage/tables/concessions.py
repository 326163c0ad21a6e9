"""Works out who gave a game up, and who therefore earns nothing by it.

Both follow from the stored moves and results, so they can be worked out again after a void or an upgrade.
"""

from collections.abc import Collection, Sequence
from contextlib import suppress

from bot.engine import Action, Game, IllegalMove, Record
from bot.storage.boards.tally import ScoredSeat
from bot.storage.drivers.base import Sql, marks
from bot.storage.errors import StorageError
from bot.storage.tables.games import read_games
from bot.storage.tables.rows import Author, Ending, Outcome, StoredGame

FIRST_EARNING_BOUT = 4  # a game that is given up before this one earns nothing
_MISSED_BOUTS = 4  # someone who stops later, and misses fewer than this, has played the game
_DAY = 86_400

# The concessions of some people within a day of an instant.
_NEARBY = """FROM seats s JOIN results r ON r.game = s.game {join}
    WHERE s.guild = ? AND {whose} AND s.gave_up IS NOT NULL AND r.at > ? AND r.at < ?"""
_OPPONENTS_AHEAD = """JOIN seats ahead ON ahead.game = s.game AND ahead.place <= s.place AND ahead.seat <> s.seat
    AND (s.team_size = 1 OR ahead.seat % 2 <> s.seat % 2)"""


def given_up(game: StoredGame, outcome: Outcome) -> dict[int, int]:
    """Return the bout in which each seat gave up, by conceding or by leaving the rest to the clock or computer."""
    conceders = outcome.result.fools if outcome.result and outcome.ending is Ending.CONCEDED else ()
    last_own: dict[int, int] = {}
    played_for: dict[int, list[int]] = {seat: [] for seat, player in enumerate(game.players) if player.level is None}
    for number, (move, author) in enumerate(zip(game.record.moves, game.authors, strict=True)):
        if move.seat not in played_for or author is Author.AUTO:
            continue
        if author is Author.PERSON:
            last_own[move.seat], played_for[move.seat] = number, []
        elif author is Author.COMPUTER or move.action is not Action.PASS:  # the clock passes for everyone
            played_for[move.seat].append(number)
    if not (conceders or any(played_for.values())):
        return {}
    bouts, found = _bouts(game.record), {}
    for seat, moves in played_for.items():
        if moves:
            # At a large table, several bouts can go by before anyone has to move for a leaver.
            stopped = min(bouts[moves[0]], bouts[last_own[seat]] + 1) if seat in last_own else 1
            if stopped < FIRST_EARNING_BOUT or bouts[moves[-1]] - stopped + 1 >= _MISSED_BOUTS:
                found[seat] = stopped
        if seat in conceders:
            found.setdefault(seat, bouts[-1])
    return found


def _bouts(record: Record) -> list[int]:
    """Return the number of each move's bout, and then that of the bout in which the record stops."""
    game, numbers = Game.start(record.rules, record.deal), []
    for move in record.moves:
        numbers.append(game.bout.number)
        with suppress(IllegalMove):  # a damaged record must not keep its result from being saved
            game = game.play(move)
    return [*numbers, game.bout.number]


def judged(people: Sequence[ScoredSeat], ending: Ending, earlier: Collection[tuple[int, int]]) -> list[ScoredSeat]:
    """Return the seats with `earns` set. `earlier` says who has conceded to whom in the day before.

    Someone who stayed still earns by finishing ahead of an opponent who played, whatever a third did.
    """

    def early(seat: ScoredSeat) -> bool:
        return seat.gave_up is not None and seat.gave_up < FIRST_EARNING_BOUT

    def gift(giver: ScoredSeat, to: ScoredSeat) -> bool:
        again = giver.gave_up is not None and to.place <= giver.place and (giver.person, to.person) in earlier
        return early(giver) or again

    def earns(seat: ScoredSeat) -> bool:
        opponents = [other for other in people if other.side != seat.side]
        if early(seat) or any(gift(seat, other) for other in opponents):
            return False
        against = [other for other in opponents if other.place >= seat.place] or opponents
        return not against or not all(gift(other, seat) for other in against)

    last = max((seat.place for seat in people), default=0)
    unplayed = ending is Ending.CONCEDED and all(early(seat) for seat in people if seat.place == last)
    return [seat._replace(earns=not unplayed and earns(seat)) for seat in people]


async def note_who_gave_up(sql: Sql, game: int, outcome: Outcome) -> None:
    """Store who gave a finished game up. One that cannot be read counts as played."""
    try:
        found = given_up((await read_games(sql, [game], usernames=False))[game].decode(), outcome)
    except (KeyError, StorageError):
        return
    for seat, bout in found.items():
        sql.defer("UPDATE seats SET gave_up = ? WHERE game = ? AND seat = ?", bout, game, seat)


async def judge(
    sql: Sql, guild: int, number: int, game: int, outcome: Outcome, people: Sequence[ScoredSeat]
) -> list[ScoredSeat]:
    """Work out who earns by a game, from the concessions before it that are not void, and store any change."""
    earlier: set[tuple[int, int]] = set()
    if givers := _who_gave_up(people):
        for whose, values in ((f"s.person IN ({marks(givers)})", givers), ("s.person < 0", [])):
            nearby = _NEARBY.format(join=_OPPONENTS_AHEAD, whose=whose)
            query = f"SELECT s.person, ahead.person {nearby} AND s.number < ? AND r.voided = 0"
            for was, to in await sql.run(query, guild, *values, outcome.at - _DAY, outcome.at + _DAY, number):
                earlier |= {(giver, to) for giver in givers if await _may_be_same_person(sql, guild, giver, was)}
    after = judged(people, outcome.ending, earlier)
    for seat in set(after).difference(people):
        sql.defer("UPDATE seats SET earns = ? WHERE game = ? AND seat = ?", int(seat.earns), game, seat.seat)
    return after


async def repeats(sql: Sql, guild: int, number: int, at: float, people: Sequence[ScoredSeat]) -> list[int]:
    """Return the numbers of the later games that may count as second concessions because of this one."""
    if not (givers := _who_gave_up(people)):
        return []
    whose, values = ("s.person IS NOT NULL", []) if min(givers) < 0 else (f"s.person IN ({marks(givers)})", givers)
    query = f"SELECT DISTINCT s.number {_NEARBY.format(join='', whose=whose)} AND s.number > ?"
    return await sql.column(query, guild, *values, at - _DAY, at + _DAY, number)


async def _may_be_same_person(sql: Sql, guild: int, person: int, other: int) -> bool:
    """Say whether two ids may be one person, since someone who erases their data comes back as a newcomer."""
    if other > 0 or person == other:
        return person == other
    games = "FROM seats WHERE person = ? AND guild = ?"
    query = f"SELECT (SELECT min(number) {games}) > (SELECT max(number) {games})"
    return bool(await sql.value(query, person, guild, other, guild))


def _who_gave_up(people: Sequence[ScoredSeat]) -> list[int]:
    return [seat.person for seat in people if seat.gave_up is not None]
