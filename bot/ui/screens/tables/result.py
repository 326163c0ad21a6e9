"""The end of a game, a match or a lobby. The table and the hands differ only in the headline and the last bout."""

from collections.abc import Sequence
from functools import partial

from bot.engine import Result, View
from bot.storage import Ending, Milestone
from bot.tables import Closing, Phase, Sight, Table
from bot.tables.playing import matches, readiness
from bot.ui import ids
from bot.ui.art import ResultPicture
from bot.ui.components import (
    Accent,
    Part,
    Screen,
    Style,
    button,
    countdown,
    dotted,
    panel,
    picture_slot,
    row,
    small,
    text,
)
from bot.ui.display import Look
from bot.ui.screens.common import game_lines, recent_moves
from bot.ui.screens.tables import invitations

_MATCH_CLOSINGS = {
    Closing.IDLE: "closed-match-idle",
    Closing.ENDED: "closed-match-ended",
    Closing.DESERTED: "closed-match-deserted",
}
_SHARED_MILESTONES = {Milestone.TOP_FOOL: "teams-top-fools", Milestone.ROUND_COUNT: "teams-round-count"}


def screen(look: Look, sight: Sight) -> Screen:
    table, view, words = sight.table, sight.view, look.words
    closed = _closing(look, table)
    if view is None or table.outcome is None:
        return panel(Accent.CALM, text(f"### {words('closed')}", closed, small(words("closed-start-another"))))
    result = table.outcome.result
    if result is None:
        said = text(f"### {words('called-off')}", *_match(look, table), closed)
        return panel(Accent.CALM, said, row(_again(look, table)))
    held = tuple(sorted(card for seat in result.fools for card in view.known[seat])) if view.over else ()
    shown = ResultPicture(held, view.trump, result.epaulettes, draw=result.fool is None, fools=len(result.fools))
    picture = shown if look.pictures else None
    open_to_queue = table.phase is Phase.BETWEEN and sight.seat is None
    return panel(
        Accent.FOOL,
        text(f"## {_headline(look, sight, result)}"),
        picture_slot(_alt_text(look, result)) if picture else None,
        text(
            *map(small, _last_bout(look, table, view)),
            *(_held(look, table, view, result) if held else ()),
            _manner(look, table, view, result),
            *_places(look, table, result),
            *_board(look, table, result),
            *_match(look, table),
            game_lines.vote(look, table, sight) if table.phase is Phase.BETWEEN else None,
            invitations.queue(look, table) if open_to_queue else None,
            closed,
            small(words("result-number", number=str(table.recorded.number))) if table.recorded else None,
        ),
        row(
            _ready(look, table) if table.phase is Phase.BETWEEN else _again(look, table),
            button(ids.make("review", table.game_id), words("button-review")),
        ),
        row(
            invitations.next_button(words, table) if open_to_queue else None,
            button(ids.make("board"), words("button-board")),
        ),
        picture=picture,
    )


def tally(look: Look, table: Table) -> str:
    in_teams = table.setup.house.rules.teams
    scorers = game_lines.TEAM_MARKS if in_teams else [look.name(table, number) for number in range(len(table.seats))]
    points = dotted(*(f"{scorer} **{seat.points}**" for scorer, seat in zip(scorers, table.seats, strict=False)))
    return look.words("match-tally", tally=points, goal=matches.POINTS_TO_WIN)


def _closing(look: Look, table: Table) -> str | None:
    if table.closing is None:
        return None
    if table.setup.match and table.round and table.closing in _MATCH_CLOSINGS:
        return look.words(_MATCH_CLOSINGS[table.closing])
    if table.closing is Closing.FORFEITED and table.setup.house.rules.teams:
        return look.words("teams-forfeited")
    return look.words(f"closed-{table.closing}")


def _alt_text(look: Look, result: Result) -> str:
    if len(result.fools) > 1:
        return look.words("teams-fools.picture")
    return look.words("result-draw.picture" if result.fool is None else "result-fool.picture")


def _last_bout(look: Look, table: Table, view: View) -> list[str]:
    people = [number for number, seat in enumerate(table.dealt_in) if seat.user]
    return recent_moves.finish(look, view, partial(look.name, table), people) if view.over and view.past else []


def _held(look: Look, table: Table, view: View, result: Result) -> list[str]:
    hands = {seat: look.faces.cards(view.known[seat], view.trump) for seat in result.fools if view.known[seat]}
    if not view.rules.teams:
        return [look.words("result-held", cards=cards) for cards in hands.values()]
    return [look.words("teams-held", name=look.name(table, seat), cards=cards) for seat, cards in hands.items()]


def _headline(look: Look, sight: Sight, result: Result) -> str:
    if result.fool is None:
        return look.words("result-draw")
    if len(result.fools) > 1:
        if sight.seat in result.fools:
            return look.words("teams-you-lose")
        if sight.seat in result.places[0]:
            return look.words("teams-you-win")
        return look.words(
            "teams-fools", names=game_lines.joined(look, [look.name(sight.table, n) for n in result.fools])
        )
    if result.fool == sight.seat:
        return look.words("result-you")
    return look.words("result-fool", name=look.name(sight.table, result.fool))


def _manner(look: Look, table: Table, view: View, result: Result) -> str | None:
    if result.fool is None:
        return look.words("result-stalemate" if any(view.counts) else "result-all-out")
    if table.outcome and table.outcome.ending is Ending.CONCEDED:
        return look.words("result-conceded", name=look.name(table, result.fool))
    return look.words("result-epaulettes", count=result.epaulettes) if result.epaulettes else None


def _places(look: Look, table: Table, result: Result) -> list[str]:
    if table.setup.house.rules.teams:
        return _team_places(look, table, result)
    listed, place = [], 1
    for seats in result.places:
        listed.append(f"{'🃏' if seats == (result.fool,) else f'**{place}.**'} {look.names(table, seats)}")
        place += len(seats)
    return listed


def _team_places(look: Look, table: Table, result: Result) -> list[str]:
    def named(first: int) -> str:
        seats = range(first, len(table.dealt_in), 2)
        return game_lines.side_mark(table, first) + " + ".join(look.name(table, seat) for seat in seats)

    if result.fool is None:
        return [named(0), named(1)]
    return [f"🎉 {named(1 - result.fool % 2)}", f"🃏 {named(result.fool % 2)}"]


def _board(look: Look, table: Table, result: Result) -> Sequence[str | None]:
    recorded = table.recorded
    if recorded is None:
        return []
    counts, reached_by = recorded.team_counts, recorded.reached_by
    if not counts and result.fool is not None and recorded.fool_count is not None:
        counts, reached_by = ((result.fool, recorded.fool_count),), (result.fool,)
    said: list[str | None]
    if len(counts) > 1:
        caps = dotted(*(f"{look.name(table, seat)} **{count}**" for seat, count in counts))
        said = [look.words("teams-caps-solo" if table.against_computers else "teams-caps", caps=caps)]
    else:
        key = "result-count-solo" if table.against_computers else "result-count"
        said = [look.words(key, name=look.name(table, seat), count=count) for seat, count in counts]
    if recorded.milestone:
        names = [look.name(table, seat) for seat in reached_by]
        shared = _SHARED_MILESTONES.get(recorded.milestone) if len(names) > 1 else None
        name = game_lines.joined(look, names) if len(names) > 1 else "".join(names)
        said.append(look.words(shared or f"milestone-{recorded.milestone}", name=name, count=recorded.figure))
    if recorded.unearned:
        said.append(small(look.words("result-unearned", names=look.names(table, recorded.unearned))))
    return said


def _match(look: Look, table: Table) -> list[str]:
    if not table.setup.match:
        return []
    said = [tally(look, table)]
    if (winner := matches.winner(table)) is not None:
        key = "teams-match-won" if table.setup.house.rules.teams else "match-won"
        said.append(f"### {look.words(key, name=game_lines.team(look, table, winner))}")
    elif table.phase is Phase.BETWEEN:
        awaited = readiness.awaited(table)
        said += [look.words("match-awaiting", names=look.names(table, awaited))] if awaited else []
        said += [_wait(look, table, table.deadline)] if table.deadline else []
    return said


def _wait(look: Look, table: Table, deadline: float) -> str:
    in_teams = table.setup.house.rules.teams
    if not readiness.too_few(table):
        return look.words("teams-dealt-without" if in_teams else "match-dealt-without", when=countdown(deadline))
    ready = [number for number, seat in enumerate(table.seats) if seat.ready]
    if in_teams:
        return look.words("teams-match-goes-to", name=game_lines.team(look, table, ready[0]), when=countdown(deadline))
    return look.words("match-goes-to", name=look.names(table, ready), when=countdown(deadline))


def _again(look: Look, table: Table) -> Part:
    return button(ids.make("again", table.game_id), look.words("button-again"), Style.GREEN)


def _ready(look: Look, table: Table) -> Part:
    return button(ids.make("ready", table.id, table.round), look.words("button-ready"), Style.GREEN)
