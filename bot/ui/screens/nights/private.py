"""A member's private message at a night, while it holds no cards: their news, the standings, or a table to watch."""

from typing import NamedTuple

from bot.nights import NightGame, NightPhase, NightView
from bot.nights.standings import scores
from bot.tables import Table, TableView
from bot.ui import ids
from bot.ui.components import Accent, Picture, Screen, divider, join_dots, panel, subtext, text
from bot.ui.controls import Choice, Part, button, row, select
from bot.ui.display import Display
from bot.ui.screens.nights import public
from bot.ui.screens.nights.lines import NightLines, points
from bot.ui.screens.tables import banter, result, result_lines, story
from bot.ui.screens.tables import table as table_screen

NEWS, STANDINGS = 0, 1  # what a hand can show, besides the table with some id
_PLACES_SHOWN, _PLACES_UNDER_A_RESULT = 5, 3
_HEADING = 2  # of the news's lines, which go above a result
_TEXT, _ROW = 10, 1


class OwnGame(NamedTuple):
    """The game that goes on without a member who is out of it, and to which they can still react."""

    table: Table
    picker: banter.Picker | None


def screen(
    display: Display,
    seen: NightView,
    showing: int,
    *,
    own: OwnGame | None = None,
    ended: TableView | None = None,
    asleep: bool,
    remedy: str | None = None,
) -> Screen:
    """Draw a member's news and the standings.

    `ended` is their game of this round, once it is over. `remedy` says what would help if the bot cannot post.
    """
    lines, night, words = NightLines(display.words, seen), seen.night, display.words
    if night.phase is NightPhase.OVER:
        return public.result(display, lines, _placed(lines))
    most = _PLACES_UNDER_A_RESULT if ended else _PLACES_SHOWN
    standings = lines.all_standings() if showing == STANDINGS else lines.standings(most, 600)
    picture, told = _result(display, ended) if ended and showing != STANDINGS else (None, [])
    news = [*_news(lines, own is not None, asleep), words("night-asleep") if asleep else None, remedy and f"⚠️ {remedy}"]
    other = NEWS if showing == STANDINGS else STANDINGS
    label = words("button-standings" if other else "button-night-back")
    switch = button(ids.make("night-show", night.id, other), label)
    return panel(
        Accent.ACT if seen.user in seen.awaited else Accent.CALM,
        *([text(*news[:_HEADING]), *told, text(*news[_HEADING:])] if told else [text(*news)]),
        *([divider(), text(*standings, lines.legend())] if seen.standings else []),
        text(banter.who_reacts(display, own.table)) if own else None,
        *_picker(display, own),
        _tables(lines, None),
        row(
            _react(display, own),
            _call_to_action(lines, asleep),
            switch if len(seen.standings) > most else None,
        ),
        picture=picture,
    )


def watching(
    display: Display, seen: NightView, watched: TableView, *, own: OwnGame | None = None, asleep: bool
) -> Screen:
    """Draw a table as a spectator sees it, with no picture, since a whole night may be watching."""
    lines, words = NightLines(display.words, seen), display.words
    table = next(each for each in seen.night.round_games if each.id == watched.table.id)
    back = button(ids.make("night-show", seen.night.id, NEWS), words("button-night-back"))
    caption = join_dots(lines.table(table), words("night-watching"))
    (box,) = table_screen.screen(display._replace(pictures=False), watched).parts
    return panel(
        Accent.CALM,
        text(subtext(caption), words("night-asleep") if asleep else None),
        *(part for part in box["components"] if part["type"] != _ROW),
        *_picker(display, own),
        _tables(lines, table),
        row(_react(display, own), _call_to_action(lines, asleep), back),
    )


def captioned(cards: Screen, display: Display, seen: NightView) -> Screen:
    """Add the night's round to the top of a hand of cards."""
    lines, (box,) = NightLines(display.words, seen), cards.parts
    parts = list(box["components"])
    heading = parts.pop(0)["content"] if parts[0]["type"] == _TEXT else None
    parts.insert(0, text(subtext(join_dots(lines.title(), lines.hurried())), heading))
    return cards._replace(parts=[box | {"components": parts}])


def _result(display: Display, ended: TableView) -> tuple[Picture | None, list[Part]]:
    """Show how the reader's game ended, and what it changed for them."""
    table, view = ended.table, ended.view
    if view is None or ended.seat is None or table.outcome is None or table.outcome.result is None:
        return None, []
    display = display.for_deck(view.deck_size)
    picture, shown = result.illustration(display, table, view, table.outcome.result, named=True)
    changes = result_lines.changes(display, table, table.outcome.result, ended.seat)
    return picture, [shown, text(story.line(display, ended), *changes)]


def _react(display: Display, own: OwnGame | None) -> Part | None:
    return banter.toggle(own.table, own.picker, label=display.words("button-react")) if own else None


def _picker(display: Display, own: OwnGame | None) -> list[Part]:
    return (
        [text(banter.too_soon(display, own.picker)), banter.choices(display, own.table)] if own and own.picker else []
    )


def _news(lines: NightLines, out: bool, asleep: bool) -> list[str | None]:
    seen, night, words = lines.seen, lines.night, lines.words
    own = seen.own
    if night.phase is NightPhase.SIGN_UP:
        if own is None:
            heading = _removal(lines) or words("night")
            return [f"### {heading}", lines.start(), words("night-signed-up", count=len(night.entrants))]
        key = "night-you-signed-up.now" if night.plan.starts is None else "night-you-signed-up.later"
        begins = night.plan.starts is None and own.user == night.organiser
        said = words("night-you-signed-up.organiser") if begins else None
        promise = None if asleep and not night.plan.starts else words(key)
        return [f"### {words('night-you-signed-up')}", lines.start(), said, promise]
    table = night.game_of(own.user) if own else None
    headline, playing = _headline(lines, table, out), sum(not each.done for each in night.round_games)
    return [
        subtext(lines.title()) if headline else None,
        f"### {headline or lines.title()}",
        lines.players_of(table) if table and table.places else None,
        words("night-you-away.how") if own and own.away else None,
        f"**{words('night-you-finalist')}**" if own and own.user in seen.finalists and not night.final else None,
        lines.players_of(night.final) if night.final else None,
        *(lines.why_finalists() if seen.user in seen.finalists else ()),
        words("night-tables-playing", count=playing) if playing and not night.final and not asleep else None,
        None if asleep else lines.awaited(),
    ]


def _headline(lines: NightLines, table: NightGame | None, out: bool) -> str | None:
    own, night, words = lines.seen.own, lines.night, lines.words
    if own is None or own.left:
        return _removal(lines) or (words("night-you-left") if own else None)
    if own.away and (night.has_rounds_to_deal or own.user in lines.seen.finalists):
        return words("night-you-away")
    if table is None:
        if not night.round:
            return words("night-you-here")
        return words("night-you-next") if night.has_rounds_to_deal else None
    if not table.places:
        return words("night-you-out") if out else None
    if table.void:
        return words("night-you-void")
    if own.user == table.fool:
        return words("night-you-fool")
    score = scores(table)
    place = 1 + sum(each > score[own.user] for each in score.values())
    return words("night-you-scored", place=place, of=len(table.users), points=points(score[own.user]))


def _removal(lines: NightLines) -> str | None:
    user, night = lines.seen.user, lines.night
    if user is None or not night.was_removed(user):
        return None
    return lines.words("night-you-barred" if user in night.barred else "night-you-removed")


def _placed(lines: NightLines) -> str | None:
    standings = lines.seen.standings
    own = next((each for each in standings if each.user == lines.seen.user), None)
    return lines.words("night-you-placed", place=lines.place(own), of=len(standings)) if own else None


def _call_to_action(lines: NightLines, asleep: bool) -> Part | None:
    seen, night, own = lines.seen, lines.night, lines.seen.own
    if asleep or (own and own.away):
        return public.my_cards(lines.words, night.id)
    if seen.user in seen.awaited or (own and own.ready):
        custom_id = ids.make("ready", "night", night.id, night.round)
        return result.ready_button(lines.words, custom_id, tapped=seen.user not in seen.awaited)
    if seen.user in (*night.removed, *night.barred):
        return None
    if own is None:
        return public.sign_up_button(lines) if public.has_room(lines) else None
    may_return = own.left and not night.stopping and not (night.final and own.user in night.final.users)
    return public.sign_up_button(lines) if may_return else None


def _tables(lines: NightLines, chosen: NightGame | None) -> Part | None:
    choices = [
        Choice(str(each.id), lines.table(each), ", ".join(lines.labels[user] for user in each.users)[:100])
        for each in lines.night.round_games
        if not each.done
    ]
    if not choices or (chosen and len(choices) == 1):
        return None
    menu = ids.make("night-show", lines.night.id)
    return select(menu, choices, str(chosen.id) if chosen else None, prompt=lines.words("night-watch-prompt"))
