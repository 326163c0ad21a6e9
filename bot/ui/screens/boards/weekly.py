"""The morning's post, the week's, and a season's end. People are named in text, so nobody is pinged."""

from collections.abc import Sequence
from datetime import date

from bot.storage import BoardPage, Measure, Player
from bot.storage.boards.honours import Honours, Title
from bot.storage.boards.yesterday import Yesterday
from bot.storage.servers.editions import Week
from bot.ui import ids, names
from bot.ui.art import Hat, PodiumPicture
from bot.ui.components import Accent, Screen, divider, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display
from bot.ui.screens.boards import podium
from bot.ui.screens.practice import puzzle
from bot.ui.translator import Translator

_MOST_NAMED = 3


def morning(words: Translator, day: date, news: Yesterday, *, last: bool) -> Screen:
    """Draw a morning's post, which is the `last` if the bot goes quiet unless someone acts on it."""
    return panel(Accent.TABLE, titled(words("home-title", day=words.day(day))), *_morning(words, news, last))


def post(
    display: Display, week: Week, honours: Honours, fools: BoardPage, news: Yesterday | None, *, last: bool
) -> Screen:
    """Draw the week's post, with the morning's `news` if the server has a post every day."""
    words = display.words
    board = button(ids.make("board"), words("button-board"))
    picture, shown = _podium(display, fools, Measure.FOOLS)
    days = f"{words.day(week.monday)} – {words.day(week.sunday)}"
    solved = words("week-puzzles", solved=honours.puzzles_solved, count=honours.puzzles)
    return panel(
        Accent.FOOL,
        titled(words("week-title"), subtext(days), subtext(join_dots(*_games(words, honours)))),
        *shown,
        _title(words, honours, honours.fool, "week-fool"),
        _title(words, honours, honours.best, "week-best"),
        _title(words, honours, honours.streak, "week-streak"),
        _title(words, honours, honours.night_champion, "week-night-champion"),
        _title(words, honours, honours.night_fool, "week-night-fool"),
        _title(words, honours, honours.solver, "week-solver"),
        text(solved) if honours.puzzles else None,
        *([divider(), *_morning(words, news, last, board)] if news else [row(board, puzzle.today_button(words))]),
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


def play_button(words: Translator) -> Part:
    return button(ids.make("start"), words("home-button.play"), Style.BLUE)


def _morning(words: Translator, news: Yesterday, last: bool, board: Part | None = None) -> list[Part]:
    capped, solvers = (_named(words, people, news.namesakes) for people in (news.capped, news.solvers))
    solve = puzzle.today_button(words) | {"label": words("home-button.solve")}
    return [
        text(
            words("home-cap", names=capped) if capped else words("home-cap.nobody"),
            words("home-games", count=news.games) if news.games else None,
            words("home-solvers", names=solvers) if solvers else None,
            words("home-streak", count=news.streak) if news.streak else words("home-streak.none"),
            subtext(words("home-last")) if last else None,
        ),
        row(solve, play_button(words), board),
    ]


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
    who = _named(words, title.holders, honours.namesakes)
    return text(words(key, names=who), subtext(words(f"{key}.figure", count=title.figure, skill=str(title.figure))))


def _named(words: Translator, people: Sequence[Player], namesakes: Sequence[Player]) -> str:
    labels = names.distinct_labels([*namesakes, *people])
    named = [f"**{names.markdown(labels[each.user])}**" for each in people if each.user]
    who = ", ".join(named[:_MOST_NAMED])
    return words("week-and-more", names=who, count=len(named) - _MOST_NAMED) if len(named) > _MOST_NAMED else who
