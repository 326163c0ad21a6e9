"""The daily puzzle: its position, why a try missed, the grid that is shared, and the choice of another."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from bot.engine import Action, Game, Move, view_of
from bot.practice.daily import MissedWin
from bot.practice.puzzle import EXTRA_GRADES, TRIES, Extra, number_of
from bot.practice.session import PracticeGame
from bot.storage.puzzle_streaks import Streak, week_of
from bot.storage.puzzles import PuzzleTry
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, countdown, divider, join_dots, panel, plain_message, subtext, text, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display
from bot.ui.screens.common import game_lines
from bot.ui.screens.people import menu
from bot.ui.screens.practice import position
from bot.ui.translator import Translator

ROUTE = "puzzle"
_HARDEST = 7


class Scoring(NamedTuple):
    """What is shown around a try that counts."""

    today: date
    zone: tzinfo
    streak: Streak
    unfinished: bool  # yesterday's can still be finished
    streak_lost: bool


class Attempt(NamedTuple):
    """One person's try at a puzzle."""

    which: date | Extra
    choices: str
    line: PracticeGame
    stored: PuzzleTry | None  # their scored tries at it; an extra puzzle has none
    scoring: Scoring | None = None  # None if this try does not count
    lapsed: bool = False  # the scored try was left until it could no longer count


def screen(display: Display, attempt: Attempt, tap: position.PositionTap) -> Screen:
    words, line = display.words, attempt.line
    number = attempt.stored.number if attempt.stored and attempt.scoring else 0
    which_try = words("puzzle-try", number=number, tries=TRIES) if number else words("puzzle-unscored")
    frame = position.PositionFrame(
        address=(ROUTE, _field(attempt.which), number, attempt.choices),
        names=[words("puzzle-computer")] * 2,
        caption=[_title(words, attempt.which), which_try],
        headline=_headline(words, attempt),
        notes=_notes(words, attempt),
        buttons=_buttons(words, attempt),
        open_hands=True,
    )
    return position.screen(display, line, frame, tap)


def solved(line: PracticeGame) -> bool | None:
    """Say whether the reader won, or return None before the end. A draw is a miss."""
    return line.game.fools == (1 - line.seat,) if line.over else None


def _field(which: date | Extra) -> object:
    return which if isinstance(which, Extra) else which.toordinal()


def _title(words: Translator, which: date | Extra) -> str:
    """Write a puzzle's number and date, with dots that show how hard it is."""
    if isinstance(which, Extra):
        name, weekday = words("puzzle-extra"), EXTRA_GRADES[which.difficulty]
    else:
        name, weekday = join_dots(f"#{number_of(which)}", words.day(which)), which.weekday()
    return f"🧩 {name} {'●' * (weekday + 1)}{'○' * (_HARDEST - weekday - 1)}"


def _grid(stored: PuzzleTry) -> str:
    """Draw a finished day, with a square for each try."""
    squares = "🟥" * (stored.number - 1) + ("🟩" if stored.solved else "🟥")
    return f"{squares.ljust(TRIES, '⬜')} {stored.number if stored.solved else 'X'}/{TRIES}"


def _headline(words: Translator, attempt: Attempt) -> str | None:
    line = attempt.line
    if not line.over:
        return None if attempt.choices else words("puzzle-task")
    return words("puzzle-solved" if solved(line) else "puzzle-lost" if line.game.fools else "puzzle-drawn")


def _notes(words: Translator, attempt: Attempt) -> list[str | None]:
    stored, scoring = attempt.stored, attempt.scoring
    if attempt.lapsed:
        return [subtext(words("puzzle-lapsed"))]
    if not attempt.choices:
        return [subtext(words("puzzle-task.rules"))]
    if not (attempt.line.over and stored):
        return []
    if stored.solved is None:
        return [words("puzzle-tries-left", count=TRIES - stored.number)]
    if not scoring:
        return [subtext(words("puzzle-stands", grid=_grid(stored)))]
    today, (days, forgiven) = scoring.today, scoring.streak
    lately = week_of(forgiven) >= week_of(today.toordinal()) or forgiven == today.toordinal() - 1
    if scoring.unfinished:
        missed = words("puzzle-still-open")
    elif scoring.streak_lost:
        missed = words("puzzle-streak-lost")
    else:
        missed = words("puzzle-forgiven", day=words.day(date.fromordinal(forgiven))) if lately else ""
    midnight = datetime.combine(today + timedelta(1), time(), scoring.zone).timestamp()
    return [
        join_dots(_grid(stored), words("puzzle-streak", count=days) if days else None),
        missed,
        subtext(words("puzzle-next", when=countdown(midnight))) if attempt.which == today else None,
    ]


def _buttons(words: Translator, attempt: Attempt) -> list[Part]:
    which, stored, scoring, outcome = attempt.which, attempt.stored, attempt.scoring, solved(attempt.line)
    other_day = [today_button(words)]
    if scoring and which == scoring.today:
        yesterday = button(ids.make(ROUTE, scoring.today.toordinal() - 1), words("puzzle-button.yesterday"))
        other_day = [yesterday] if scoring.unfinished else []
    if outcome is None:
        if scoring:
            return other_day if which == scoring.today else []
        return [_again_button(words, which, lit=bool(attempt.choices)), _another_button(words)]
    if stored and stored.solved is None:
        return [_again_button(words, which, Style.BLUE), *other_day]
    share = [_share_button(words, which, Style.BLUE if outcome else Style.GREY)] if stored else []
    if outcome:
        board = [button(ids.make("puzzle-board"), words("puzzle-button.board"))] if stored else []
        return [*share, *board, _another_button(words), *other_day]
    why = button(ids.make("puzzle-why", _field(which), attempt.choices), words("puzzle-button.why"), Style.BLUE)
    return [why, _again_button(words, which), *share, _another_button(words), *other_day]


def _again_button(words: Translator, which: date | Extra, style: Style = Style.GREY, *, lit: bool = True) -> Part:
    return button(ids.make("puzzle-again", _field(which)), words("puzzle-button.again"), style, lit=lit)


def _share_button(words: Translator, which: date | Extra, style: Style = Style.GREY) -> Part:
    return button(ids.make("puzzle-share", _field(which)), words("puzzle-button.share"), style)


def _another_button(words: Translator) -> Part:
    return button(ids.make("puzzle-another"), words("puzzle-button.another"))


def another(words: Translator, *, gone: bool = False) -> Screen:
    """Ask how hard an extra puzzle should be. With `gone`, say first that the last one is too old to go on with."""
    return panel(
        Accent.ACT,
        titled(words("puzzle-another"), words("puzzle-another.gone") if gone else None, words("puzzle-another.text")),
        row(*(button(ids.make("puzzle-extra", each), words(f"puzzle-extra.{each}")) for each in EXTRA_GRADES)),
        row(today_button(words)),
    )


def lesson(display: Display, which: date | Extra, choices: str, found: MissedWin, *, solution: bool) -> Screen:
    """Draw the solution, or why a try missed. The latter names no better move, so trying again is worth it."""
    words, card_labels, game = display.words, display.card_labels, found.game
    moves = found.solution if solution else found.refutation
    seat, first = moves[0].seat, moves[0]
    bouts, end = _describe_bouts(display, game, seat, moves)
    held = card_labels.cards(end.hands[end.fools[0]], game.trump) if end.fools else ""
    if solution:
        title, claim, closing = words("puzzle-solution"), words("puzzle-solution.claim"), "puzzle-solution.end"
    else:
        mistake = card_labels.card(first.card, game.trump) if first.card else ""
        title = words("puzzle-slip", card=mistake) if mistake else words(f"puzzle-slip.{first.action}")
        claim = words("puzzle-refuted.lost" if end.fools else "puzzle-refuted.drawn")
        closing = "puzzle-refuted.lost-end" if end.fools else "puzzle-refuted.drawn-end"
    other = "puzzle-why" if solution else "puzzle-solution"
    label = words("puzzle-button.why" if solution else "puzzle-button.solution")
    return panel(
        Accent.TABLE if solution else Accent.FOOL,
        text(
            subtext(_title(words, which)),
            f"### {title}",
            f"**{words('puzzle-computer')}** {card_labels.cards(game.hands[1 - seat], game.trump)}",
            words("table-picture", bout=card_labels.bout(game.bout.pairs)) if game.bout.pairs else None,
            f"**{words('puzzle-you')}** {card_labels.cards(game.hands[seat], game.trump)}",
            subtext(game_lines.trump_and_stock(display, view_of(game, seat))),
        ),
        divider(),
        text(claim, *(f"{n}. {bout}" for n, bout in enumerate(bouts, 1))),
        text(f"**{words(closing, cards=held)}**"),
        row(_again_button(words, which, Style.BLUE), button(ids.make(other, _field(which), choices), label)),
        row(None if isinstance(which, Extra) else _share_button(words, which), _another_button(words)),
    )


def _describe_bouts(display: Display, game: Game, seat: int, moves: Sequence[Move]) -> tuple[list[str], Game]:
    """Describe each bout in a few sentences, and return them with the game after the moves."""
    bouts: dict[int, list[str]] = {}
    for move in moves:
        bout, forced = game.bout, len(game.legal(move.seat)) == 1
        said = bouts.setdefault(bout.number, [])
        verb = "lead" if not bout.pairs else "must-take" if forced and move.action is Action.TAKE else move.action
        if not (forced and move.action is Action.PASS):
            card = display.card(move.card, game.trump) if move.card else ""
            said.append(display.words(f"puzzle-{'you' if move.seat == seat else 'computer'}.{verb}", card=card))
        game = game.play(move)
        if len(game.past) == bout.number and not game.past[-1].taken:
            said.append(display.words("puzzle-beaten"))
    return [" ".join(said) for said in bouts.values()], game


def shared(words: Translator, name: str, day: date, stored: PuzzleTry) -> Screen:
    """Write the public grid of a day's tries. It gives away no card and no count of moves."""
    said = words("puzzle-shared" if stored.solved else "puzzle-shared.missed", name=f"**{names.escaped(name)}**")
    grid = join_dots(_grid(stored), words("puzzle-streak", count=stored.run) if stored.run > 1 else None)
    return plain_message(f"{_title(words, day)}\n{said}\n{grid}", today_button(words), menu.opener(words))


def today_button(words: Translator) -> Part:
    return button(ids.make(ROUTE), words("puzzle-button.today"), Style.GREEN)
