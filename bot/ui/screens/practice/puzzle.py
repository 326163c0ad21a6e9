"""The daily puzzle: its position, why a try missed, and the line that is shared."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from bot.engine import Action, Game, Move, view_of
from bot.practice.daily import MissedWin
from bot.practice.session import PracticeGame
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, countdown, divider, join_dots, panel, plain_message, subtext, text
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display
from bot.ui.screens.common import game_lines
from bot.ui.screens.practice import position
from bot.ui.translator import Translator

ROUTE = "puzzle"
_HARDEST = 7


class Attempt(NamedTuple):
    """One person's try at a day's ending."""

    day: date
    choices: str
    line: PracticeGame
    scored: bool
    today: date
    streak: int
    lapsed: bool = False  # the scored try was left until it could no longer count
    unfinished: bool = False  # yesterday's can still be finished


def screen(display: Display, attempt: Attempt, tap: position.PositionTap) -> Screen:
    words, line = display.words, attempt.line
    frame = position.PositionFrame(
        address=(ROUTE, attempt.day.toordinal(), int(attempt.scored), attempt.choices),
        names=[words("puzzle-computer")] * 2,
        caption=[_title(words, attempt.day), None if attempt.scored else words("puzzle-unscored")],
        headline=_headline(words, attempt),
        notes=_notes(words, attempt),
        buttons=_buttons(words, attempt),
        open_hands=True,
    )
    return position.screen(display, line, frame, tap)


def solved(line: PracticeGame) -> bool | None:
    """Say whether the reader won, or return None before the end. A draw is a miss."""
    return line.game.fools == (1 - line.seat,) if line.over else None


def _title(words: Translator, day: date) -> str:
    """Write the date, with dots that show how hard its ending is."""
    level = day.weekday() + 1
    return f"🧩 {words.day(day)} {'●' * level}{'○' * (_HARDEST - level)}"


def _headline(words: Translator, attempt: Attempt) -> str | None:
    line = attempt.line
    if not line.over:
        return None if attempt.choices else words("puzzle-task")
    return words("puzzle-solved" if solved(line) else "puzzle-lost" if line.game.fools else "puzzle-drawn")


def _notes(words: Translator, attempt: Attempt) -> list[str | None]:
    if attempt.lapsed:
        return [subtext(words("puzzle-lapsed"))]
    if not attempt.choices:
        return [subtext(words("puzzle-task.scored" if attempt.scored else "puzzle-task.again"))]
    if not attempt.line.over:
        return []
    midnight = datetime.combine(attempt.today + timedelta(1), time(), UTC).timestamp()
    return [
        words("puzzle-streak", count=attempt.streak) if attempt.scored and attempt.streak else None,
        subtext(words("puzzle-next", when=countdown(midnight))) if attempt.day == attempt.today else None,
    ]


def _buttons(words: Translator, attempt: Attempt) -> list[Part]:
    day, outcome = attempt.day.toordinal(), solved(attempt.line)
    again = button(ids.make("puzzle-again", day), words("puzzle-button.again"), lit=bool(attempt.choices))
    back = [button(ids.make(ROUTE, day - 1), words("puzzle-button.yesterday"))] if attempt.unfinished else []
    if outcome is None:
        return back if attempt.scored else [again]
    why = button(ids.make("puzzle-why", day, attempt.choices), words("puzzle-button.why"), Style.BLUE)
    share = button(ids.make("puzzle-share", day), words("puzzle-button.share"), Style.BLUE if outcome else Style.GREY)
    board = button(ids.make("puzzle-board"), words("puzzle-button.board"))
    offered = [board] if outcome else [why, again]
    if attempt.scored:
        offered.insert(0 if outcome else 2, share)
    return [*offered, *back] if attempt.day == attempt.today else [*offered, today_button(words)]


def lesson(display: Display, day: date, choices: str, found: MissedWin, *, solution: bool) -> Screen:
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
    again = button(ids.make("puzzle-again", day.toordinal()), words("puzzle-button.again"), Style.BLUE)
    return panel(
        Accent.TABLE if solution else Accent.FOOL,
        text(
            subtext(_title(words, day)),
            f"### {title}",
            f"**{words('puzzle-computer')}** {card_labels.cards(game.hands[1 - seat], game.trump)}",
            words("table-picture", bout=card_labels.bout(game.bout.pairs)) if game.bout.pairs else None,
            f"**{words('puzzle-you')}** {card_labels.cards(game.hands[seat], game.trump)}",
            subtext(game_lines.trump_and_stock(display, view_of(game, seat))),
        ),
        divider(),
        text(claim, *(f"{n}. {bout}" for n, bout in enumerate(bouts, 1))),
        text(f"**{words(closing, cards=held)}**"),
        row(again, button(ids.make(other, day.toordinal(), choices), label)),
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


def shared(words: Translator, name: str, day: date, outcome: bool, run: int) -> Screen:
    """Write the public line about a try. It gives away no card and no count of moves."""
    key = "puzzle-shared" if outcome else "puzzle-shared.missed"
    streak = words("puzzle-streak", count=run) if run > 1 else None
    said = join_dots(words(key, name=f"**{names.escaped(name)}**"), streak)
    return plain_message(f"{_title(words, day)}\n{said}", today_button(words))


def today_button(words: Translator) -> Part:
    return button(ids.make(ROUTE), words("puzzle-button.today"), Style.GREEN)
