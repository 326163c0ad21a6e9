"""The private questions and answers of leaving a table, and of ending it."""

from bot.runtime.refusals import Refusal, Refused
from bot.tables import Phase, TableView
from bot.tables.playing.voting import VoteEffect
from bot.ui import ids
from bot.ui.components import Screen, plain_message
from bot.ui.controls import Style, button
from bot.ui.display import Display
from bot.ui.screens.common import game_lines


def question(display: Display, seen: TableView, refused: Refused) -> Screen:
    """Ask for the confirmation without which leaving or ending was `refused`."""
    table, words = seen.table, display.words
    in_teams, match = table.setup.house.rules.teams, table.setup.match
    asked = display.refusal(refused)
    if refused.code is Refusal.LAST_TO_LEAVE:
        if match:
            asked = words("ask-leave-match-game" if _in_game(seen) else "ask-leave-match")
        return plain_message(asked, button(ids.make("leave", table.id, table.round), words("button-leave"), Style.RED))
    if refused.code is Refusal.MUST_AGREE:
        if in_teams:
            asked = words("teams-ask-end-match" if match else "teams-ask-end")
        elif match:
            asked = words("ask-end-match")
        return plain_message(asked, button(ids.make("end", table.id), words("button-play-out"), Style.RED))
    if in_teams:
        asked = words("teams-ask-concede-match" if match else "teams-ask-concede")
    elif match or table.solo:
        asked = words("ask-concede-match" if match else "ask-concede-solo")
    return plain_message(asked, button(ids.make("concede", table.id, table.round), words("button-concede"), Style.RED))


def left(display: Display, before: TableView) -> Screen:
    table, in_game = before.table, _in_game(before)
    if table.setup.match and table.round:
        return plain_message(display.words("left-match-game" if in_game else "left-match"))
    return plain_message(display.words("left-game" if in_game else "left-table"))


def voted(display: Display, before: TableView, after: TableView) -> Screen:
    table, words = after.table, display.words
    match = table.setup.match and table.round > 0
    if table.phase is Phase.CLOSED:
        closed = words("ended-match" if match else "ended")
        played_out = before.table.phase is Phase.PLAYING and table.outcome and table.outcome.result
        return plain_message(f"{words('ended-played-out')} {closed}" if played_out else closed)
    said = words("voted-match" if match else "voted")
    called_off = after.vote_effect is VoteEffect.CALLED_OFF
    return plain_message(said if called_off else f"{said} {game_lines.vote_effect(display, after)}")


def _in_game(seen: TableView) -> bool:
    return seen.table.phase is Phase.PLAYING and seen.view is not None and seen.view.seat is not None
