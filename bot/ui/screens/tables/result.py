"""The end of a game, a match or a lobby. The table and the hands differ only in the headline and in Ready."""

from functools import partial

from bot.engine import Result, View
from bot.tables import CloseReason, Phase, Table, TableView
from bot.tables.playing import matches, readiness
from bot.ui import ids
from bot.ui.art import ResultPicture
from bot.ui.components import Accent, Screen, countdown, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display, seat_labels
from bot.ui.screens.common import game_lines, ladder
from bot.ui.screens.people import menu
from bot.ui.screens.tables import calls, direct, invitations, result_lines, story
from bot.ui.translator import Translator

_MOST_AWAITED = 2  # who are named. The ticks by the names say who is ready
_MATCH_CLOSINGS = {
    CloseReason.IDLE: "closed-match-idle",
    CloseReason.ENDED: "closed-match-ended",
    CloseReason.DESERTED: "closed-match-deserted",
}


def screen(display: Display, seen: TableView) -> Screen:
    table, view, words = seen.table, seen.view, display.words
    closed, heading = _closing(display, table), text(*direct.heading(display, table, seen.seat))
    dots = menu.opener(words, named=True)
    if view is None or table.outcome is None:
        said = titled(words("closed"), closed, subtext(words("closed-start-another")))
        return panel(Accent.CALM, heading, said, row(dots))
    result = table.outcome.result
    place = (table.venue.channel, table.venue.parent or 0) if heading else ()
    again = button(ids.make("again", table.game_id, *place), words("button-again"), Style.GREEN)
    again = {} if heading and not table.venue.has_bot else again  # only a tap made there could post the next table
    if result is None:
        return panel(
            Accent.CALM, heading, titled(words("called-off"), *_match(display, table), closed), row(again, dots)
        )
    between = table.phase is Phase.BETWEEN
    open_to_queue = between and seen.seat is None
    tapped = seen.seat is not None and table.seats[seen.seat].ready
    picture, shown = illustration(display, table, view, result)
    size = "###" if len(result.fools) > 2 else "##"  # three names in large print take three lines
    return panel(
        Accent.FOOL,
        heading,
        text(f"{size} {_headline(display, seen, result)}"),
        shown,
        text(story.line(display, seen), story.closing(display, seen)),
        text(*result_lines.players(display, table, result), *result_lines.news(display, table)),
        text(
            *ladder.after_game(words, table, result),
            *_match(display, table),
            game_lines.vote(display, table, seen) if between else None,
            invitations.queue(display, table) if open_to_queue else None,
            invitations.waiting_for_a_game(display, table) if seen.seat is not None else None,
            closed,
            subtext(result_lines.footer(display, table)),
        ),
        row(
            ready_button(words, ids.make("ready", table.id, table.round), tapped=tapped) if between else again,
            button(ids.make("review", table.game_id), words("button-review")),
            button(ids.make("board"), words("button-board.short")) if display.away_from is None else None,
            invitations.next_button(words, table) if open_to_queue else None,
        ),
        row(dots),  # a fourth button would wrap on a phone
        row(calls.ping_me(words)) if table.venue.has_bot and not between and display.away_from is None else None,
        picture=picture,
    )


def ready_button(words: Translator, custom_id: str, *, tapped: bool) -> Part:
    label = f"✓ {words('button-ready')}" if tapped else words("button-ready")
    return button(custom_id, label, Style.GREY if tapped else Style.GREEN, lit=not tapped)


def illustration(
    display: Display, table: Table, view: View, result: Result, *, named: bool = False
) -> tuple[ResultPicture | None, Part]:
    """Return the picture and its slot or, when pictures are off, no picture and the fools' cards in text."""
    hands = {seat: view.known[seat] for seat in result.fools if view.over}
    name = partial(display.name, table)
    if not display.pictures:
        return None, text(*result_lines.held(display, view, hands, name, named=named))
    pictured, portraits = result.places[-1], display.player_portraits(table.seats)
    cards = tuple(sorted(card for hand in hands.values() for card in hand))
    faces = tuple(portraits[seat] for seat in pictured)
    picture = ResultPicture(cards, view.trump, result.epaulettes, draw=result.fool is None, portraits=faces)
    spelled = display._replace(card_labels=display.card_labels.in_text())
    label = seat_labels(display.words, table.seats).__getitem__
    key = "result-pictured-draw" if picture.draw else "result-pictured"
    said = [
        display.words(key, names=", ".join(map(label, pictured))),
        display.words("result-pictured.epaulettes", count=result.epaulettes) if result.epaulettes else None,
        *result_lines.held(spelled, view, hands, label),
    ]
    return picture, picture_slot(join_dots(*said))


def tally(display: Display, table: Table) -> str:
    in_teams = table.setup.house.rules.teams
    scorers = game_lines.TEAM_MARKS if in_teams else [display.name(table, number) for number in range(len(table.seats))]
    points = join_dots(*(f"{scorer} **{seat.points}**" for scorer, seat in zip(scorers, table.seats, strict=False)))
    return display.words("match-tally", tally=points, goal=matches.POINTS_TO_WIN)


def _closing(display: Display, table: Table) -> str | None:
    if table.close_reason is None:
        return None
    if table.setup.match and table.round and table.close_reason in _MATCH_CLOSINGS:
        return display.words(_MATCH_CLOSINGS[table.close_reason])
    if table.close_reason is CloseReason.FORFEITED and table.setup.house.rules.teams:
        return display.words("teams-forfeited")
    played_out = not table.setup.match and table.outcome and table.outcome.result
    if table.close_reason is CloseReason.UNREACHABLE and played_out:
        return display.words("direct-played-out")
    return display.words(f"closed-{table.close_reason}")


def _headline(display: Display, seen: TableView, result: Result) -> str:
    in_teams = len(result.fools) > 1
    if seen.seat in result.fools:
        return display.words("teams-you-lose" if in_teams else "result-you")
    if in_teams and seen.seat in result.places[0]:
        return display.words("teams-you-win")
    return game_lines.verdict(display, result, partial(display.name, seen.table))


def _match(display: Display, table: Table) -> list[str]:
    if not table.setup.match:
        return []
    said = [tally(display, table)]
    if (winner := matches.winner(table)) is not None:
        key = "teams-match-won" if table.setup.house.rules.teams else "match-won"
        said.append(f"### {display.words(key, name=game_lines.team(display, table, winner))}")
    elif table.phase is Phase.BETWEEN:
        awaited = readiness.awaited(table) if any(seat.ready for seat in table.seats) else []
        awaited = awaited if len(awaited) <= _MOST_AWAITED else []
        waiting = [display.words("match-awaiting", names=display.names(table, awaited))] if awaited else []
        waiting += [_wait(display, table, table.deadline)] if table.deadline else []
        said += [f"-# {' '.join(waiting)}"] if waiting else []
    return said


def _wait(display: Display, table: Table, deadline: float) -> str:
    words, in_teams, when = display.words, table.setup.house.rules.teams, countdown(deadline)
    if not readiness.too_few(table):
        return words("teams-dealt-without" if in_teams else "match-dealt-without", when=when)
    ready = [number for number, seat in enumerate(table.seats) if seat.ready]
    if in_teams:
        return words("teams-match-goes-to", name=game_lines.team(display, table, ready[0]), when=when)
    return words("match-goes-to", name=display.names(table, ready), when=when)
