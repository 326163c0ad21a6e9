"""The lines of a result that say how each player finished, and what the game changed for them."""

from collections.abc import Callable, Collection, Mapping

from bot.engine import Card, Result, View
from bot.storage import Climb, Milestone, RecordedResult
from bot.tables import Phase, Table
from bot.ui.components import join_dots, subtext
from bot.ui.display import Display
from bot.ui.screens.common import game_lines

_MOST_COUNTED = 2  # fools. A line more for each of three would not fit a phone
_SHARED_MILESTONES = {Milestone.TOP_FOOL: "teams-top-fools", Milestone.ROUND_COUNT: "teams-round-count"}


def held(
    display: Display,
    view: View,
    hands: Mapping[int, Collection[Card]],
    name: Callable[[int], str],
    *,
    named: bool = False,
) -> list[str]:
    """List the cards that the fools were left with. A lone fool is `named` where no headline has done so."""
    listed = {seat: display.card_labels.cards(hand, view.trump) for seat, hand in hands.items() if hand}
    if not (named or view.rules.teams):
        return [display.words("result-held", cards=cards) for cards in listed.values()]
    return [display.words("teams-held", name=name(seat), cards=cards) for seat, cards in listed.items()]


def players(display: Display, table: Table, result: Result) -> list[str]:
    """List the players in the order in which they went out."""
    lines: list[str] = []
    in_teams, place = table.setup.house.rules.teams, 1
    for seats in result.places:
        mark = "🃏 " if seats == result.fools else "" if in_teams else f"**{place}.** "
        place += len(seats)
        for seat in sorted(seats, key=lambda seat: seat % 2) if in_teams else seats:
            lines += _player(display, table, result, seat, mark + game_lines.side_mark(table, seat))
    return lines


def changes(display: Display, table: Table, result: Result, seat: int) -> list[str | None]:
    """Say what the game changed for one player, or why it earned them nothing. With nothing to say, say nothing."""
    recorded = table.recorded
    if recorded is None:
        return []
    changed = _skill(display, recorded, seat) or _as_fool(display, table, recorded, result, seat)
    said: list[str | None] = [*_player(display, table, result, seat)] if changed else []
    if table.setup.practice:
        said.append(subtext(display.words("practice.result")))
    if seat in recorded.unearned:
        said.append(subtext(display.words("result-unearned", names=display.name(table, seat))))
    return said


def _player(display: Display, table: Table, result: Result, seat: int, mark: str = "") -> list[str]:
    """Name a player with the change in their skill. A fool has a second line, with their count and place."""
    ready = " ✅" if table.phase is Phase.BETWEEN and table.seats[seat].ready else ""
    who = f"{mark}**{display.name(table, seat)}**{ready}"
    if table.recorded is None:
        return [who]
    as_fool = _as_fool(display, table, table.recorded, result, seat)
    small_print = [f"-# {as_fool[0].upper()}{as_fool[1:]}"] if as_fool else []
    return [join_dots(who, _skill(display, table.recorded, seat)), *small_print]


def news(display: Display, table: Table) -> list[str | None]:
    """Announce a record, and say who gains nothing because the game was given up, or was practice."""
    recorded = table.recorded
    if recorded is None:
        return []
    said: list[str | None] = [subtext(display.words("practice.result"))] if table.setup.practice else []
    if recorded.milestone:
        names = [display.name(table, seat) for seat in _reached_by(table, recorded)]
        shared = _SHARED_MILESTONES.get(recorded.milestone) if len(names) > 1 else None
        name = game_lines.joined(display, names)
        said.append(display.words(shared or f"milestone-{recorded.milestone}", name=name, count=recorded.figure))
    if recorded.unearned:
        gainers = any(change > 0 for _, change in recorded.skill_changes)
        key = "result-unearned.all" if len(recorded.unearned) > 2 and not gainers else "result-unearned"
        said.append(subtext(display.words(key, names=display.names(table, recorded.unearned))))
    return said


def footer(display: Display, table: Table) -> str | None:
    """Give the tally of this sitting, from its second game on, and the game's number."""
    recorded, words = table.recorded, display.words
    if recorded is None:
        return None
    worst_first = sorted(enumerate(recorded.sitting_caps), key=lambda each: -each[1])
    counts = [(display.name(table, seat), count) for seat, count in worst_first]
    counts.append((words("result-sitting.others"), recorded.sitting_others))
    caps = ", ".join(f"{name}\u00a0**{count}**" for name, count in counts if count)
    games = recorded.sitting_games
    repeats = table.setup.house.rules.teams and games == table.round  # a team match's score says the same
    sitting = words("result-sitting", count=games, caps=caps) if caps and games > 1 and not repeats else None
    return join_dots(sitting, words("result-number", number=str(recorded.number)))


def _skill(display: Display, recorded: RecordedResult, seat: int) -> str | None:
    change, climb = dict(recorded.skill_changes).get(seat), _own(recorded.skill_climbs, seat)
    if not change:
        return None
    key = "result-skill" if climb is None else "result-skill.shared" if climb.shared else "result-skill.climbed"
    return display.words(key, change=f"{change:+}".replace("-", "\N{MINUS SIGN}"), place=climb.place if climb else 0)


def _as_fool(display: Display, table: Table, recorded: RecordedResult, result: Result, seat: int) -> str:
    words, said = display.words, []
    count = dict(recorded.team_counts).get(seat, recorded.fool_count if seat == result.fool else None)
    if count and len(result.fools) <= _MOST_COUNTED:
        said.append(words("result-count-solo" if table.against_computers else "result-count", count=count))
    announced = recorded.milestone is Milestone.TOP_FOOL and seat in _reached_by(table, recorded)
    if (climb := _own(recorded.fool_climbs, seat)) and not announced:
        said.append(words("result-fool-place.shared" if climb.shared else "result-fool-place", place=climb.place))
    return join_dots(*said)


def _own(climbs: tuple[Climb, ...], seat: int) -> Climb | None:
    return next((climb for climb in climbs if climb.seat == seat), None)


def _reached_by(table: Table, recorded: RecordedResult) -> tuple[int, ...]:
    """Return the seats whose milestone it is. They are stored only for a team."""
    result = table.outcome.result if table.outcome else None
    return recorded.reached_by or (result.fools if result else ())
