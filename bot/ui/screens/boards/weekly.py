"""The weekly post, a season's end, and the admins' panel for them. People are named in text, so nobody is pinged."""

from bot.storage import BoardPage, Measure
from bot.storage.boards.honours import Honours, Title
from bot.storage.servers.weekly import Subscription, Week
from bot.ui import ids, names
from bot.ui.art import Hat, PodiumPicture
from bot.ui.components import Accent, Screen, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import ChannelKind, Part, button, channel_select, row
from bot.ui.display import Display
from bot.ui.screens.boards import podium
from bot.ui.screens.practice import puzzle
from bot.ui.translator import Translator

_MOST_NAMED = 3
_POSTABLE = (ChannelKind.TEXT, ChannelKind.NEWS)


def post(display: Display, week: Week, honours: Honours, fools: BoardPage) -> Screen:
    words = display.words
    picture, shown = _podium(display, fools, Measure.FOOLS)
    first, last = words.day(week.monday), words.day(week.sunday)
    solved = words("week-puzzles", solved=honours.puzzles_solved, count=honours.puzzles)
    return panel(
        Accent.FOOL,
        titled(words("week-title"), subtext(f"{first} – {last}"), subtext(join_dots(*_games(words, honours)))),
        *shown,
        _title(words, honours, honours.fool, "week-fool"),
        _title(words, honours, honours.best, "week-best"),
        _title(words, honours, honours.streak, "week-streak"),
        _title(words, honours, honours.night_champion, "week-night-champion"),
        _title(words, honours, honours.night_fool, "week-night-fool"),
        _title(words, honours, honours.solver, "week-solver"),
        text(solved) if honours.puzzles else None,
        row(button(ids.make("board"), words("button-board")), puzzle.today_button(words)),
        picture=picture,
    )


def season(display: Display, number: int, honours: Honours, best: BoardPage) -> Screen:
    words, fools = display.words, honours.fool.holders if honours.fool else ()
    picture, shown = _podium(display, best, Measure.SKILL, fools[0].user if len(fools) == 1 else None)
    return panel(
        Accent.FOOL,
        titled(words("season-over", season=number), subtext(join_dots(*_games(words, honours)))),
        *shown,
        _title(words, honours, honours.best, "season-champion"),
        _title(words, honours, honours.fool, "season-fool"),
        text(words("changed-season", season=number + 1)),
        picture=picture,
    )


def _podium(
    display: Display, found: BoardPage, measure: Measure, fool: int | None = None
) -> tuple[PodiumPicture | None, list[Part]]:
    """Return the podium's picture and the parts that show it and name its people, or nothing if it is empty."""
    words, labels = display.words, names.distinct_labels([*found.namesakes, *found.top])
    if not (placed := podium.of_board(words, found, measure)):
        return None, []
    picture = podium.picture(display, placed, Hat.CROWN, found.level, fool)
    scores = f"{words(f'board-{measure}.choice')}: {podium.caption(placed, labels)}"
    caption = text(subtext(scores), podium.tied(words, picture))
    return picture, [picture_slot(podium.described(words, placed, labels)), caption] if picture else [caption]


def _games(words: Translator, honours: Honours) -> list[str | None]:
    return [
        words("week-games", count=honours.games) if honours.games else None,
        words("week-solo-games", count=honours.solo_games) if honours.solo_games else None,
    ]


def _title(words: Translator, honours: Honours, title: Title | None, key: str) -> Part | None:
    if title is None:
        return None
    labels = names.distinct_labels([*honours.namesakes, *title.holders])
    named = [f"**{names.markdown(labels[each.user])}**" for each in title.holders if each.user]
    who = ", ".join(named[:_MOST_NAMED])
    if len(named) > _MOST_NAMED:
        who = words("week-and-more", names=who, count=len(named) - _MOST_NAMED)
    return text(words(key, names=who), subtext(words(f"{key}.figure", count=title.figure, skill=str(title.figure))))


def settings(words: Translator, found: Subscription | None, due: int, done: str | None = None) -> Screen:
    """Draw the admins' panel for the weekly post, which is next `due` at the end of this week."""
    chosen = [found.channel] if found else []
    return panel(
        Accent.CALM,
        titled(
            words("admin-weekly"),
            subtext(words("admin-weekly.meaning")),
            done,
            words("admin-weekly.next", when=f"<t:{due}:f>") if found else None,
            f"⚠️ {words('admin-weekly.refused', reason=found.refusal)}" if found and found.refusal else None,
        ),
        channel_select(ids.make("admin-weekly"), words("admin-weekly.prompt"), _POSTABLE, chosen, most=1),
        row(button(ids.make("admin-weekly", "off"), words("admin-fool-role.clear"), lit=found is not None)),
    )
