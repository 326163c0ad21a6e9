"""Votes to end a game or a match early: who must agree, and what then becomes of the game."""

from enum import StrEnum

from bot.engine import Action, Game
from bot.runtime.clock import Moment
from bot.tables.playing import matches, play
from bot.tables.table import CloseReason, Phase, Table


class VoteEffect(StrEnum):
    """What a vote would do if it carried now."""

    CALLED_OFF = "called-off"
    PLAYED_OUT = "played-out"
    NO_WINNER = "no-winner"  # no game is in progress, so only the match ends


def is_out(game: Game, seat: int) -> bool:
    """Say whether the seat has played its last card, even in an unfinished bout. Only in teams can it still lose."""
    return not game.hands[seat] and not game.stock


def someone_is_out(table: Table) -> bool:
    """Say whether any seat is out. A computer counts too, since the people have then lost a place to it."""
    return any(is_out(table.live_game, number) for number in range(len(table.dealt_in)))


def anyone_stays(table: Table) -> bool:
    """Say whether the game still has a person who has not left for good."""
    return any(table.seats[seat].user and not table.seats[seat].left for seat in table.live_game.playing)


def begun(table: Table) -> bool:
    """Say whether a person's seat has played a card or taken. Until then nobody has anything to win or lose."""
    moves = table.live_game.moves
    return someone_is_out(table) or any(table.seats[m.seat].user and m.action is not Action.PASS for m in moves)


def vote_effect(table: Table) -> VoteEffect:
    if table.phase is not Phase.PLAYING:
        return VoteEffect.NO_WINNER
    absent = any(seat.away for seat in table.dealt_in)
    if absent or someone_is_out(table) or (table.against_computers and begun(table)):
        return VoteEffect.PLAYED_OUT
    return VoteEffect.CALLED_OFF


def deciders(table: Table) -> list[int]:
    """Return the people who must agree. Someone who is out has no cards at stake, so has a say only in a match."""
    return table.voters if table.setup.match else still_in(table)


def outvotes_the_silent(table: Table) -> bool:
    """Say whether those still in can have this game of a match played out though the others do not answer."""
    return vote_effect(table) is VoteEffect.PLAYED_OUT and deciders(table) != still_in(table)


def carried(table: Table) -> bool:
    return bool(table.votes) and _agreed(table, deciders(table))


def carry(table: Table, moment: Moment) -> Table:
    if vote_effect(table) is VoteEffect.PLAYED_OUT:
        table = play.play_out(table, moment)
    return matches.call_off(table, moment, CloseReason.ENDED)


def lapse(table: Table, moment: Moment) -> Table:
    """End a vote whose time is up. A vote that lasted would let an opponent escape a loss much later."""
    if outvotes_the_silent(table) and _agreed(table, still_in(table)):
        return play.play_out(table, moment)
    return table._replace(votes=(), votes_until=None)


def withdraw(table: Table, user: int) -> Table:
    votes = tuple(each for each in table.votes if each != user)
    return table._replace(votes=votes, votes_until=table.votes_until if votes else None)


def abandon(table: Table, moment: Moment, why: CloseReason) -> Table:
    """Close a table without a vote. A game that has begun is played out, so that this saves no loser."""
    if table.phase is Phase.PLAYING and begun(table):
        table = play.play_out(table, moment)
        if why is CloseReason.UNREACHABLE and table.phase is Phase.CLOSED:  # its players were not the ones to stop
            return table._replace(close_reason=table.close_reason or why)
    return matches.call_off(table, moment, why)


def still_in(table: Table) -> list[int]:
    """Return the people whose turns can yet run out."""
    seats = enumerate(table.dealt_in if table.phase is Phase.PLAYING else ())
    return [seat.user for number, seat in seats if seat.user and not seat.away and not is_out(table.live_game, number)]


def _agreed(table: Table, people: list[int]) -> bool:
    # The vote of someone who has since gone away cannot end a game by itself.
    votes = set(table.votes).intersection(table.voters)
    return bool(votes) and votes.issuperset(people)
