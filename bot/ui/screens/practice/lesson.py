"""The lesson, drawn as a hand with one sentence a step. Its buttons carry the step, so nothing is stored."""

from typing import NamedTuple

from bot.ai import Level
from bot.engine import Action, Move, view_of
from bot.practice import lesson
from bot.practice.lesson import LEARNER, OPPONENT, STEPS
from bot.practice.session import PracticeGame
from bot.tables import Person, Phase, Seat, TableView
from bot.tables.gathering import seating
from bot.ui import ids, names
from bot.ui.art import ResultPicture
from bot.ui.art.portraits import Portrait
from bot.ui.components import Accent, Screen, countdown, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display, seat_labels
from bot.ui.screens.common import first_steps
from bot.ui.screens.common.card_buttons import why_not
from bot.ui.screens.people import guide
from bot.ui.screens.practice import position
from bot.ui.screens.practice.position import PositionTap

ROUTE = "lesson"


class Learner(NamedTuple):
    """Who is learning, and where."""

    person: Person
    seated: TableView | None = None  # their own table in this channel


def screen(display: Display, learner: Learner, number: int, tap: PositionTap | None = None) -> Screen:
    """Draw the step of this number, counted from 0, or what follows a tap on it."""
    if tap and tap.move == STEPS[number].move:
        number, tap = number + 1, None
    words, line, person = display.words, lesson.after(number), learner.person
    seats = (Seat(person.id, person.name, username=person.username), Seat(level=Level.GOAT))
    named, faces = [names.markdown(each) for each in seat_labels(words, seats)], display.player_portraits(seats)
    display = display.for_deck(len(line.game.deal.deck))
    if line.over:
        return _ending(display, learner, line, named[OPPONENT], faces[OPPONENT])
    step, trump = STEPS[number], line.game.trump
    sentence = words(
        f"learn-step.{step.name}", tap=_to_tap(display, line, step.move), trump=display.card_labels.suit(trump)
    )
    frame = position.PositionFrame(
        address=(ROUTE, number),
        names=named,
        caption=[words("learn-caption", step=number + 1, steps=len(STEPS)), _clock(display, learner)],
        notes=[_mistake(display, line, step.move, tap, named) if tap else None, f"👉 {sentence}"],
        buttons=[_rules(display), _own_hand(display, learner, Style.GREY)],
        portraits=faces,
        only=step.move,
        news=subtext(_drawn(display, line)),
    )
    return position.screen(display, line, frame, PositionTap())


def _to_tap(display: Display, line: PracticeGame, move: Move) -> str:
    """Name a move's button."""
    if move.card:
        label = display.card(move.card, line.game.trump)
    elif move.action is Action.TAKE:
        label = display.words("button-take", count=len(line.game.bout.cards))
    else:
        label = display.words("button-pass")
    return f"**{label}**"


def _drawn(display: Display, line: PracticeGame) -> str | None:
    game = line.game
    drawn = game.hands[LEARNER].intersection(line.before.stock)
    return display.words("learn-drew", cards=display.card_labels.cards(drawn, game.trump)) if drawn else None


def _mistake(display: Display, line: PracticeGame, wanted: Move, tap: PositionTap, named: list[str]) -> str | None:
    """Say why a tap played nothing."""
    words, view, card = display.words, view_of(line.game, LEARNER), tap.grey
    if tap.move in view.legal or (card and any(move.card == card for move in view.legal)):
        said = words("learn-allowed", tap=_to_tap(display, line, wanted))
    elif card is None or card not in view.hand:
        return None
    elif attacks := view.bout.uncovered if view.bout.defender == LEARNER else ():
        key = "learn-too-low" if card.suit == attacks[0].suit else "learn-wrong-suit"
        said = words(key, card=display.card(card), target=display.card(attacks[0]), ranks=guide.ranks(view.deck_size))
    else:
        said = why_not(display, view, card, named.__getitem__)
    return f"✋ {said}"


def _clock(display: Display, learner: Learner) -> str | None:
    """Warn someone whose own game has a clock, since the lesson does not stop it."""
    seen = learner.seated
    if seen is None or seen.table.phase is not Phase.PLAYING or (seen.table.solo and not seen.table.night):
        return None
    if seen.must_act and seen.table.deadline is not None and not seen.paused:
        return display.words("learn-your-turn", when=countdown(seen.table.deadline))
    return display.words("learn-clock")


def _rules(display: Display) -> Part:
    return button(ids.make("guide"), display.words("learn-rules"))


def _own_hand(display: Display, learner: Learner, style: Style) -> Part:
    seen = learner.seated
    return button(ids.make("hand", seen.table.id), display.words("learn-my-table"), style) if seen else {}


def _ending(display: Display, learner: Learner, line: PracticeGame, fool: str, face: Portrait) -> Screen:
    words, game, seen = display.words, line.game, learner.seated
    held = tuple(sorted(game.hands[OPPONENT]))
    picture = ResultPicture(held, game.trump, portraits=(face,)) if display.pictures else None
    free = seen is None or seating.is_alone(seen.table, learner.person.id)
    return panel(
        Accent.FOOL,
        titled(words("result-fool", name=fool), words("learn-end")),
        picture_slot(words("result-fool.picture")) if picture else None,
        text(words("learn-next") if free else None, subtext(words("learn-house")), _clock(display, learner)),
        row(
            first_steps.play_now(words) if free else None,
            _own_hand(display, learner, Style.GREY if free else Style.GREEN),
            _rules(display),
        ),
        picture=picture,
    )
