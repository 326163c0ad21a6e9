"""The public table, in each of its phases."""

from bot.engine import View
from bot.tables import Phase, Sight, Table
from bot.ui import ids
from bot.ui.components import Accent, Screen, Style, button, countdown, dotted, panel, picture_slot, row, small, text
from bot.ui.display import Look
from bot.ui.screens.common import game_lines, table_picture
from bot.ui.screens.tables import invitations, lobby, result


def screen(look: Look, sight: Sight) -> Screen:
    table, view, words = sight.table, sight.view, look.words
    look = look.for_deck(view.deck_size) if view else look
    if table.phase is Phase.LOBBY:
        return lobby.screen(look, table)
    if table.phase is not Phase.PLAYING or view is None:
        return result.screen(look, sight)
    return panel(
        Accent.TABLE,
        text(
            f"### {_headline(look, sight, view)}",
            *(_seat(look, table, view, number) for number in range(len(table.seats))),
            *(map(small, _teams(look, table)) if view.rules.teams else ()),
        ),
        picture_slot(table_picture.alt_text(look, view)) if look.pictures else None,
        text(
            game_lines.bout(look, view),
            game_lines.trump_and_stock(look, view),
            *game_lines.trump_news(look, table, view),
            None if view.bout.moves[-1:] == (view.bout.show,) else small(game_lines.last_move(look, table, view)),
            _deadline(look, sight, view),
            game_lines.interruption(look, table),
            game_lines.vote(look, table, sight),
            invitations.queue(look, table),
        ),
        row(
            button(ids.make("hand", table.id), words("button-hand"), Style.BLUE),
            invitations.next_button(words, table),
            button(ids.make("end", table.id), words("button-end")) if table.votes else None,
        ),
        picture=table_picture.picture(view) if look.pictures else None,
    )


def _headline(look: Look, sight: Sight, view: View) -> str:
    if sight.paused:
        return look.words("table-paused")
    bout = view.bout
    if bout.turn is None:
        key = "table-taking" if bout.taken else "table-covered"
    else:
        key = "table-defending" if bout.pairs else "table-leading"
    return look.words(
        key, attacker=look.name(sight.table, bout.attacker), defender=look.name(sight.table, bout.defender)
    )


def _seat(look: Look, table: Table, view: View, number: int) -> str:
    seat, words, out = table.seats[number], look.words, game_lines.is_out(view, number)
    who = f"{game_lines.side_mark(table, number) + game_lines.role(view, number) or '▫️ '}**{look.name(table, number)}**"
    points = words("seat-points", count=seat.points) if table.setup.match and not view.rules.teams else None
    if seat.sitting_out:
        return dotted(who, words("seat-gone" if seat.left else "seat-sitting-out"), points)
    absence = "night-gone.seat" if seat.removed else "seat-left" if seat.left else "seat-away"
    return dotted(
        who,
        words("seat-out") if out else words("cards", count=view.counts[number]),
        points,
        words(absence) if seat.away and not out else None,
    )


def _teams(look: Look, table: Table) -> list[str]:
    """Each has a line, so that a phone does not wrap a mark away from its names."""
    against = look.words("teams-against", name=game_lines.team(look, table, 1))
    return [game_lines.team(look, table, 0), against, *([result.tally(look, table)] if table.setup.match else [])]


def _deadline(look: Look, sight: Sight, view: View) -> str | None:
    table, turn = sight.table, view.bout.turn
    if sight.paused:
        return look.words("table-paused-until", when=countdown(table.touched + table.setup.pace.allows.idle))
    if table.deadline is None or (turn is not None and not table.seats[turn].attended):
        return None
    return f"⏳ {countdown(table.deadline)}"
