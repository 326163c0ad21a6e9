"""Steps that deal and make moves, and set the clocks that follow each move."""

from itertools import islice, takewhile
from typing import NamedTuple

from bot.ai import Level, at_once
from bot.engine import Action, Bout, Card, Game, Move, View, result_of, shuffle, view_of
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import Author, Ending, LoggedMove
from bot.tables.events import Dealt, Moved
from bot.tables.playing import matches
from bot.tables.table import CloseReason, Phase, Table

THROW_IN_PAUSE = (1.0, 2.5)  # seconds: like a quick human pass, and long enough to see the last card
COMPUTERS_TURN = 1.0  # among people. Everyone knows who must lead or defend, so this wait need hide nothing
SOLO_TURN, SOLO_THROW = 0.6, 0.5  # with one person: as fast as a move can be followed
HASTEN_AFTER = 10  # moves in a row by computers, after which they go twice as fast. The hand tells what was missed
FIRST_CLAIM = 3.0  # for which only the attacker may throw in the last card of a bout
LONGEST_PLAY_OUT = 3000  # moves. The rules let two players go round for ever, and this runs on the event loop


class Intent(NamedTuple):
    """The move that a button stood for when it was drawn."""

    round: int
    bout: int
    action: Action
    card: Card | None = None
    target: Card | None = None
    terms: int = 0  # see `terms`


def terms(bout: Bout, action: Action) -> int:
    """Return what must be unchanged for a late tap to count: a Take's cost, or a Pass's ranks and whether taken."""
    if action is Action.TAKE:
        return len(bout.cards)
    return len(bout.ranks) * 2 + bout.taken if action is Action.PASS else 0


def deal(table: Table, moment: Moment, game_id: int | None = None) -> Table:
    playing, absent = matches.lineup(table)
    dealer = next((number for number, seat in enumerate(playing) if seat.deals), None)
    seats = tuple(
        seat._replace(
            ready=False,
            deals=False,
            clock_action=None,
            auto_thrown=0,
            hinted=False,
            games=seat.games + (table.round > 0 and not seat.sitting_out),
            sitting_out=seat.away,
        )
        for seat in (*playing, *absent)
    )
    house, game_id = table.setup.house, game_id or moment.new_id()
    table = table._replace(
        phase=Phase.PLAYING,
        seats=seats,
        called=(),
        round=table.round + 1,
        game_id=game_id,
        game=Game.start(house.rules, shuffle(house, len(playing), moment.rng, dealer)),
        outcome=None,
        recorded=None,
        last_story=table.recorded.story.kind if table.recorded and table.recorded.story else table.last_story,
        wait_number=table.wait_number + 1,
    )
    return restart_clocks(table.with_events(Dealt(moment.now)), moment)


def _require_hand(table: Table, user: int, round: int, bout: int) -> tuple[Game, int]:
    """Return the game and the user's seat in it. Refuse a tap that was meant for another game or bout."""
    seat, game = table.require_seat(user), table.live_game
    if table.seats[seat].sitting_out:
        raise Refused(Refusal.SITTING_OUT)
    if (round, bout) != (table.round, game.bout.number):
        raise Refused(Refusal.EARLIER_BOUT)
    return game, seat


def require_playable(table: Table, user: int, round: int, bout: int, card: Card) -> None:
    game, seat = _require_hand(table, user, round, bout)
    if not any(move.card == card for move in game.legal(seat)):
        raise Refused(Refusal.NOT_LEGAL)


def tap(table: Table, moment: Moment, user: int, intent: Intent) -> Table:
    """Make the move that a person tapped, if it is legal and still means what its button said."""
    game, seat = _require_hand(table, user, intent.round, intent.bout)
    move = Move(seat, intent.action, intent.card, intent.target)
    legal = game.legal(seat)
    if table.seats[seat].left:
        raise Refused(Refusal.NIGHT_REMOVED if table.seats[seat].removed else Refusal.YOU_LEFT)
    if intent.terms != terms(game.bout, intent.action):
        raise Refused(Refusal.TABLE_CHANGED)
    if move not in legal:
        if move in game.bout.moves and (move.action is not Action.PASS or seat in game.bout.passed):
            return table  # a double tap
        raise Refused(Refusal.NOT_LEGAL)
    if move.action is Action.ATTACK and table.reserved_until is not None and seat != game.bout.attacker:
        raise Refused(Refusal.ATTACKER_FIRST)
    if move.action is Action.PASS:
        table = table._replace(declined=tuple(sorted({*table.declined, *(each.card for each in legal if each.card)})))
    if table.seats[seat].clock_action:
        table = table.with_seat(seat, clock_action=None)
    return make(table, moment, move, Author.PERSON)


def make(table: Table, moment: Moment, move: Move, author: Author) -> Table:
    """Make a legal move for anyone, log it, and move the clocks or end the game."""
    before = table.live_game
    game = before.play(move)
    number = sum(len(bout.moves) for bout in before.past) + len(before.bout.moves)
    table = table._replace(game=game, unsaved=(*table.unsaved, LoggedMove(number, move, author, moment.now)))
    table = table.with_events(Moved(move, author))
    if author is Author.AUTO:
        table = table.with_seat(move.seat, auto_thrown=table.seats[move.seat].auto_thrown + 1)
    elif table.seats[move.seat].auto_thrown and move.action is not Action.PASS:
        table = table.with_seat(move.seat, auto_thrown=0)
    new_bout = len(game.past) > len(before.past)
    if result := result_of(game):
        return matches.conclude(table, moment, Ending.PLAYED_OUT, result)
    if move.action is Action.PASS and not new_bout:
        if table.solo and move.seat == game.bout.attacker:
            return table._replace(reserved_until=None)
        return table  # a pass changes nothing that others see, not even the clock
    if new_bout or move.action is Action.TAKE:
        table = table._replace(declined=())
    if new_bout or game.bout.turn != before.bout.turn:
        table = table._replace(wait_number=table.wait_number + 1)
    return restart_clocks(table, moment)


def restart_clocks(table: Table, moment: Moment) -> Table:
    game, allows, now = table.live_game, table.setup.pace.allows, moment.now
    bout = game.bout
    if table.solo:
        pause = (SOLO_THROW if bout.turn is None else SOLO_TURN) / 2 ** (_moves_watched(table) // HASTEN_AFTER)
    else:
        pause = moment.rng.uniform(*THROW_IN_PAUSE) if bout.turn is None else COMPUTERS_TURN
    return table._replace(
        touched=now,
        deadline=None if table.solo else now + (allows.window if bout.turn is None else allows.turn),
        overdue=False,
        computers_move_at=now + pause,
        reserved_until=now + FIRST_CLAIM if last_place_is_claimed(table, game) else None,
    )


def play_out(table: Table, moment: Moment) -> Table:
    """Have the computer finish the game at once."""
    for _ in range(LONGEST_PLAY_OUT):
        if table.phase is not Phase.PLAYING:
            return table
        game = table.live_game
        seat = game.bout.turn
        if seat is None:
            seat = next(seat for seat in game.throwers if seat not in game.bout.passed)
        table = make(table, moment, quick_move(table, view_of(game, seat)), Author.COMPUTER)
    return matches.call_off(table, moment, CloseReason.IDLE)


def quick_move(table: Table, view: View) -> Move:
    """Choose the computer's move for a seat without a search. Easy plays for a person."""
    assert view.seat is not None
    return at_once(table.seats[view.seat].level or Level.EASY, view)


def _moves_watched(table: Table) -> int:
    """Count the computers' moves since a person last played a card or took, as far as that changes the pace."""
    game = table.live_game
    moves = (move for bout in (game.bout, *game.past[::-1]) for move in reversed(bout.moves))
    made = (move for move in moves if move.action is not Action.PASS)
    return len(list(islice(takewhile(lambda move: not table.seats[move.seat].user, made), 3 * HASTEN_AFTER)))


def last_place_is_claimed(table: Table, game: Game) -> bool:
    """Say whether the attacker gets the first chance to throw in this bout's last card."""
    bout = game.bout
    if not bout.answered or bout.limit - len(bout.pairs) != 1:
        return False
    throwers = game.throwers
    if len(throwers) < 2 or bout.attacker not in throwers:
        return False
    # Among people card counts alone decide. If the attacker's cards did, the wait would give them away.
    return not table.solo or any(move.card for move in game.legal(bout.attacker))
