"""The private questions and answers of leaving a table, and of ending it."""

from bot.tables import Phase, Refusal, Refused, Sight
from bot.tables.playing.voting import Fate
from bot.ui import ids
from bot.ui.components import Screen, Style, button, note
from bot.ui.display import Look
from bot.ui.screens.common import game_lines


def question(look: Look, sight: Sight, refused: Refused) -> Screen:
    """Asks for the confirmation whose lack was `refused`."""
    table, words = sight.table, look.words
    in_teams, match = table.setup.house.rules.teams, table.setup.match
    if refused.code is Refusal.LAST_TO_LEAVE:
        if not match:
            asked = look.refusal(refused)
        else:
            asked = words("ask-leave-match-game" if _in_game(sight) else "ask-leave-match")
        return note(asked, button(ids.make("leave", table.id, table.round), words("button-leave"), Style.RED))
    if refused.code is Refusal.MUST_AGREE:
        if in_teams:
            asked = words("teams-ask-end-match" if match else "teams-ask-end")
        else:
            asked = words("ask-end-match") if match else look.refusal(refused)
        return note(asked, button(ids.make("end", table.id), words("button-play-out"), Style.RED))
    if in_teams:
        asked = words("teams-ask-concede-match" if match else "teams-ask-concede")
    elif match:
        asked = words("ask-concede-match")
    else:
        asked = words("ask-concede-solo") if table.solo else look.refusal(refused)
    return note(asked, button(ids.make("concede", table.id, table.round), words("button-concede"), Style.RED))


def left(look: Look, before: Sight) -> Screen:
    table, in_game = before.table, _in_game(before)
    if table.setup.match and table.round:
        return note(look.words("left-match-game" if in_game else "left-match"))
    return note(look.words("left-game" if in_game else "left-table"))


def voted(look: Look, before: Sight, after: Sight) -> Screen:
    table, words = after.table, look.words
    match = table.setup.match and table.round > 0
    if table.phase is Phase.CLOSED:
        closed = words("ended-match" if match else "ended")
        played_out = before.table.phase is Phase.PLAYING and table.outcome and table.outcome.result
        return note(f"{words('ended-played-out')} {closed}" if played_out else closed)
    said = words("voted-match" if match else "voted")
    return note(said if after.fate is Fate.CALLED_OFF else f"{said} {game_lines.fate(look, after)}")


def _in_game(sight: Sight) -> bool:
    return sight.table.phase is Phase.PLAYING and sight.view is not None and sight.view.seat is not None
