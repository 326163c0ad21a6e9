"""Steps that a table takes by itself while players may throw in. Among people, no wait depends on a hidden card."""

from bot.engine import Action, Game, Move, view_of
from bot.runtime.clock import Moment
from bot.storage import Author
from bot.tables.playing import auto_throw, play
from bot.tables.table import ClockAction, Table

PEOPLE_FIRST = 3.0  # seconds that people have to throw in before a computer does


def automatic_passes(table: Table) -> dict[int, Author]:
    """Return the seats that pass together unasked: those with nothing to throw, and those that hold back."""
    passes = dict.fromkeys(_with_nothing_to_throw(table), Author.CLOCK)
    passes |= {seat: Author.CLOCK for seat, throw in _auto_throws(table).items() if throw is None}
    if not table.solo:
        passes |= {seat: Author.COMPUTER for seat in _computers_with_a_throw(table) if not _choice(table, seat).card}
    return passes


def next_auto_throw(table: Table) -> Move | None:
    """Return the card that Throw in for me throws when the pause ends. The attacker's comes first."""
    claimed = table.reserved_until is not None
    throws = (throw for throw in _auto_throws(table).values() if throw)
    return next((throw for throw in throws if not claimed or throw.seat == table.live_game.bout.attacker), None)


def next_computer(table: Table, passing: dict[int, Author]) -> tuple[float, int] | None:
    """Return the time and seat of the next computer to throw in, leaving out those that are `passing`."""
    game = table.live_game
    # Among several people, a computer that went as soon as they had passed would show that they had.
    people = any(table.seats[seat].attended for seat in (_awaited(game) if table.solo else game.throwers))
    reserved = table.reserved_until is not None

    def when(seat: int) -> float:
        waits = (people or reserved) and not (reserved and seat == game.bout.attacker)
        return table.touched + PEOPLE_FIRST if waits else table.computers_move_at

    due = [(when(seat), seat) for seat in _computers_with_a_throw(table) if seat not in passing]
    return min(due, key=lambda each: each[0], default=None)


def pause_ends(table: Table, moment: Moment) -> Table:
    """Make the automatic passes and at most one automatic throw, in one step, so that only the throw is seen."""
    throw = next_auto_throw(table)
    for seat, author in automatic_passes(table).items():
        table = play.make(table, moment, Move(seat, Action.PASS), author)
    return play.make(table, moment, throw, Author.AUTO) if throw else table


def throw_in(table: Table, moment: Moment) -> Table:
    due = next_computer(table, automatic_passes(table))
    assert due is not None
    return play.make(table, moment, _choice(table, due[1]), Author.COMPUTER)


def window_runs_out(table: Table, moment: Moment) -> Table:
    for seat in _awaited(table.live_game):
        table = table.with_seat(seat, clock_action=ClockAction.PASSED)
        table = play.make(table, moment, Move(seat, Action.PASS), Author.CLOCK)
    return table


def _choice(table: Table, seat: int) -> Move:
    """Choose a computer's throw or pass without a search, whose length would show that there was a choice.

    It does not look at who has passed, so a throw cannot turn into a pass after the automatic passes have been made.
    """
    view = view_of(table.live_game, seat)
    moves = tuple(move for move in view.bout.moves if move.action is not Action.PASS)
    return play.quick_move(table, view._replace(bout=view.bout._replace(passed=frozenset(), moves=moves)))


def _awaited(game: Game) -> list[int]:
    return [seat for seat in game.throwers if seat not in game.bout.passed]


def _auto_throws(table: Table) -> dict[int, Move | None]:
    """Return the throw, if there is one, of each awaited seat that has Throw in for me on."""
    if not auto_throw.is_offered(table):
        return {}
    return {seat: auto_throw.throw(table, seat) for seat in _awaited(table.live_game) if auto_throw.is_on(table, seat)}


def _with_nothing_to_throw(table: Table) -> list[int]:
    game = table.live_game
    ranks = game.bout.ranks
    throws = {seat: {card for card in game.hands[seat] if card.rank in ranks} for seat in _awaited(game)}
    return [seat for seat, cards in throws.items() if cards.issubset(table.declined)]


def _computers_with_a_throw(table: Table) -> list[int]:
    unattended = [seat for seat in _awaited(table.live_game) if not table.seats[seat].attended]
    empty = _with_nothing_to_throw(table) if unattended else []
    return [seat for seat in unattended if seat not in empty]
