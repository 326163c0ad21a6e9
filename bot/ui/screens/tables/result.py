"""The end of a game, a match or a lobby. The table and the hands differ only in the headline and the last bout."""

from collections.abc import Sequence
from functools import partial

from bot.engine import Result, View
from bot.storage import Ending, Milestone
from bot.tables import CloseReason, Phase, Table, TableView
from bot.tables.playing import matches, readiness
from bot.ui import ids
from bot.ui.art import ResultPicture
from bot.ui.components import Accent, Screen, countdown, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Style, button, row
from bot.ui.display import Display
from bot.ui.screens.common import game_lines
from bot.ui.screens.common.recent_moves import MoveLines
from bot.ui.screens.tables import invitations

_MATCH_CLOSINGS = {
    CloseReason.IDLE: "closed-match-idle",
    CloseReason.ENDED: "closed-match-ended",
    CloseReason.DESERTED: "closed-match-deserted",
}
_SHARED_MILESTONES = {Milestone.TOP_FOOL: "teams-top-fools", Milestone.ROUND_COUNT: "teams-round-count"}


def screen(display: Display, seen: TableView) -> Screen:
    table, view, words = seen.table, seen.view, display.words
    closed = _closing(display, table)
    if view is None or table.outcome is None:
        return panel(Accent.CALM, titled(words("closed"), closed, subtext(words("closed-start-another"))))
    result = table.outcome.result
    again = button(ids.make("again", table.game_id), words("button-again"), Style.GREEN)
    if result is None:
        return panel(Accent.CALM, titled(words("called-off"), *_match(display, table), closed), row(again))
    held = tuple(sorted(card for seat in result.fools for card in view.known[seat])) if view.over else ()
    shown = ResultPicture(held, view.trump, result.epaulettes, draw=result.fool is None, fools=len(result.fools))
    picture = shown if display.pictures else None
    open_to_queue = table.phase is Phase.BETWEEN and seen.seat is None
    ready = button(ids.make("ready", table.id, table.round), words("button-ready"), Style.GREEN)
    review = button(ids.make("review", table.game_id), words("button-review"))
    return panel(
        Accent.FOOL,
        text(f"## {_headline(display, seen, result)}"),
        picture_slot(_alt_text(display, result)) if picture else None,
        text(
            *map(subtext, _last_bout(display, table, view)),
            *(_held(display, table, view, result) if held else ()),
            _how_it_ended(display, table, view, result),
            *_places(display, table, result),
            *_fool_counts(display, table, result),
            *_match(display, table),
            game_lines.vote(display, table, seen) if table.phase is Phase.BETWEEN else None,
            invitations.queue(display, table) if open_to_queue else None,
            closed,
            subtext(words("result-number", number=str(table.recorded.number))) if table.recorded else None,
        ),
        row(ready if table.phase is Phase.BETWEEN else again, review),
        row(
            invitations.next_button(words, table) if open_to_queue else None,
            button(ids.make("board"), words("button-board")),
        ),
        picture=picture,
    )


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
    return display.words(f"closed-{table.close_reason}")


def _alt_text(display: Display, result: Result) -> str:
    if len(result.fools) > 1:
        return display.words("teams-fools.picture")
    return display.words("result-draw.picture" if result.fool is None else "result-fool.picture")


def _last_bout(display: Display, table: Table, view: View) -> list[str]:
    people = [number for number, seat in enumerate(table.dealt_in) if seat.user]
    lines = MoveLines(display, view, partial(display.name, table))
    return lines.final_bout(people) if view.over and view.past else []


def _held(display: Display, table: Table, view: View, result: Result) -> list[str]:
    hands = {seat: display.card_labels.cards(view.known[seat], view.trump) for seat in result.fools if view.known[seat]}
    if not view.rules.teams:
        return [display.words("result-held", cards=cards) for cards in hands.values()]
    return [display.words("teams-held", name=display.name(table, seat), cards=cards) for seat, cards in hands.items()]


def _headline(display: Display, seen: TableView, result: Result) -> str:
    in_teams = len(result.fools) > 1
    if seen.seat in result.fools:
        return display.words("teams-you-lose" if in_teams else "result-you")
    if in_teams and seen.seat in result.places[0]:
        return display.words("teams-you-win")
    return game_lines.verdict(display, result, partial(display.name, seen.table))


def _how_it_ended(display: Display, table: Table, view: View, result: Result) -> str | None:
    if result.fool is None:
        return display.words("result-stalemate" if any(view.counts) else "result-all-out")
    if table.outcome and table.outcome.ending is Ending.CONCEDED:
        return display.words("result-conceded", name=display.name(table, result.fool))
    return display.words("result-epaulettes", count=result.epaulettes) if result.epaulettes else None


def _places(display: Display, table: Table, result: Result) -> list[str]:
    if table.setup.house.rules.teams:
        first = 0 if result.fool is None else 1 - result.fool % 2
        winners, losers = _team(display, table, first), _team(display, table, 1 - first)
        return [winners, losers] if result.fool is None else [f"🎉 {winners}", f"🃏 {losers}"]
    listed, place = [], 1
    for seats in result.places:
        listed.append(f"{'🃏' if seats == (result.fool,) else f'**{place}.**'} {display.names(table, seats)}")
        place += len(seats)
    return listed


def _team(display: Display, table: Table, side: int) -> str:
    """Name those of a side who were dealt in."""
    seats = range(side, len(table.dealt_in), 2)
    return game_lines.side_mark(table, side) + " + ".join(display.name(table, seat) for seat in seats)


def _fool_counts(display: Display, table: Table, result: Result) -> Sequence[str | None]:
    recorded = table.recorded
    if recorded is None:
        return []
    counts, reached_by = recorded.team_counts, recorded.reached_by
    if not counts and result.fool is not None and recorded.fool_count is not None:
        counts, reached_by = ((result.fool, recorded.fool_count),), (result.fool,)
    said: list[str | None]
    if len(counts) > 1:
        caps = join_dots(*(f"{display.name(table, seat)} **{count}**" for seat, count in counts))
        said = [display.words("teams-caps-solo" if table.against_computers else "teams-caps", caps=caps)]
    else:
        key = "result-count-solo" if table.against_computers else "result-count"
        said = [display.words(key, name=display.name(table, seat), count=count) for seat, count in counts]
    if recorded.milestone:
        names = [display.name(table, seat) for seat in reached_by]
        shared = _SHARED_MILESTONES.get(recorded.milestone) if len(names) > 1 else None
        name = game_lines.joined(display, names)
        said.append(display.words(shared or f"milestone-{recorded.milestone}", name=name, count=recorded.figure))
    if recorded.unearned:
        said.append(subtext(display.words("result-unearned", names=display.names(table, recorded.unearned))))
    return said


def _match(display: Display, table: Table) -> list[str]:
    if not table.setup.match:
        return []
    said = [tally(display, table)]
    if (winner := matches.winner(table)) is not None:
        key = "teams-match-won" if table.setup.house.rules.teams else "match-won"
        said.append(f"### {display.words(key, name=game_lines.team(display, table, winner))}")
    elif table.phase is Phase.BETWEEN:
        awaited = readiness.awaited(table)
        said += [display.words("match-awaiting", names=display.names(table, awaited))] if awaited else []
        said += [_wait(display, table, table.deadline)] if table.deadline else []
    return said


def _wait(display: Display, table: Table, deadline: float) -> str:
    words, in_teams, when = display.words, table.setup.house.rules.teams, countdown(deadline)
    if not readiness.too_few(table):
        return words("teams-dealt-without" if in_teams else "match-dealt-without", when=when)
    ready = [number for number, seat in enumerate(table.seats) if seat.ready]
    if in_teams:
        return words("teams-match-goes-to", name=game_lines.team(display, table, ready[0]), when=when)
    return words("match-goes-to", name=display.names(table, ready), when=when)
