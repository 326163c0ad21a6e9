"""A position that one person plays in private: the lesson, the daily puzzle, or a marked move tried again.

Its buttons have a table's verbs, then an address: `durak:play:puzzle:...:9c`. The address begins with the word that
routes the tap, and says which position the button was drawn for.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.engine import Action, Bout, Card, Move, view_of
from bot.practice.session import PracticeGame
from bot.runtime.refusals import Refusal, Refused
from bot.ui import ids
from bot.ui.art import EndingPicture, TablePicture
from bot.ui.art.portraits import Portrait
from bot.ui.art.seats import Role, SeatPicture
from bot.ui.card_labels import in_order
from bot.ui.components import Accent, Picture, Screen, join_dots, panel, picture_slot, subtext, text
from bot.ui.controls import MOST_COMPONENTS, Part, Style, button, row
from bot.ui.display import Display
from bot.ui.ids import IdFields
from bot.ui.screens.common import game_lines
from bot.ui.screens.common.card_buttons import CardButtons, CardIds, why_not
from bot.ui.screens.common.card_slots import PAGE

VERBS = ("play", "take", "pass", "why", "page", "wait")
_MOST_BOUTS = 3  # of those that ended since the last tap


class PositionTap(NamedTuple):
    """What a button of a position asks for."""

    move: Move | None = None
    question: Card | None = None  # it can be played in more than one way
    grey: Card | None = None  # it cannot be played
    page: int = 0

    @staticmethod
    def read(fields: IdFields, seat: int) -> "PositionTap":
        """Read a tap from the fields that follow the address."""
        if fields.verb in (Action.TAKE, Action.PASS):
            return PositionTap(Move(seat, Action(fields.verb)))
        if fields.verb == "wait":
            return PositionTap()
        page = fields.number()
        if fields.verb == "page":
            return PositionTap(page=page)
        if fields.verb == "why":
            return PositionTap(grey=fields.read(Card.parse), page=page)
        if fields.verb != "play":
            raise Refused(Refusal.UNKNOWN_BUTTON)
        action, target, card = fields.action(), fields.target(), fields.read(Card.parse)
        return PositionTap(Move(seat, action, card, target)) if action else PositionTap(question=card, page=page)


class PositionFrame(NamedTuple):
    """What the lesson, the daily puzzle or a retried move puts around the position."""

    address: tuple[object, ...]
    names: Sequence[str]  # by seat, safe in markdown
    caption: Sequence[str | None]
    headline: str | None = None  # in place of what to do, or of how it ended
    notes: Sequence[str | None] = ()
    buttons: Sequence[Part] = ()  # the bottom row; if it came and went during play, the cards would move
    open_hands: bool = False  # for two seats
    busy: bool = False  # the computers are still moving
    portraits: Sequence[Portrait] = ()  # by seat, to show the players above the table
    only: Move | None = None  # no other card is green
    news: str | None = None  # follows the bouts that have ended


def screen(display: Display, line: PracticeGame, frame: PositionFrame, tap: PositionTap) -> Screen:
    return _Position(display.for_deck(len(line.game.deal.deck)), line, frame, tap).screen()


class _Position:
    def __init__(self, display: Display, line: PracticeGame, frame: PositionFrame, tap: PositionTap) -> None:
        self.display, self.words, self.card_labels = display, display.words, display.card_labels
        self.line, self.frame, self.tap, self.seat = line, frame, tap, line.seat
        view = view_of(line.game, line.seat)
        self.view = view._replace(legal=()) if frame.busy else view
        if frame.only:
            self.view = view._replace(legal=tuple(move for move in view.legal if move == frame.only or not move.card))
        card_ids = CardIds(
            play=self._move_id,
            ask=partial(self._id, "play", tap.page, ids.ASK, ids.NO_CARD),
            why_not=self._id("why", tap.page),
            page=partial(self._id, "page"),
        )
        self.buttons = CardButtons(
            display, self.view, self._pages(), card_ids, page=tap.page, asked=tap.question, lit=not frame.busy
        )

    def screen(self) -> Screen:
        view, frame, over = self.view, self.frame, self.line.over
        fresh = not view.bout.pairs and len(view.past) > len(self.line.before.past)
        bout = view.past[-1] if fresh else view.bout
        picture = self._picture(bout, put_aside=fresh and not over) if self.display.pictures else None
        pairs = self.card_labels.in_text().bout((bout if over else view.bout).pairs)
        controls = [] if over else self._controls()
        fool = self.seat in self.line.game.fools
        return panel(
            Accent.FOOL if fool else Accent.TABLE if over else Accent.CALM if frame.busy else Accent.ACT,
            text(*map(subtext, frame.caption), *self._others()),
            picture_slot(self.words("table-picture", bout=pairs or "—")) if picture else None,
            text(
                None if over else subtext(game_lines.trump_and_stock(self.display, view)),
                *self._recent_moves(),
                None if picture or over else game_lines.bout(self.display, view),
                f"### {frame.headline or self._headline()}",
                self._own_cards(),
                *frame.notes,
                self._objection(),
            ),
            *controls,
            row(*frame.buttons),
            picture=picture,
        )

    def _picture(self, bout: Bout, *, put_aside: bool) -> Picture:
        view = self.view
        table = TablePicture(bout.pairs, view.turned, view.stock, bout.taken, over=put_aside, seats=self._seats())
        if not self.frame.open_hands:
            return table
        return EndingPicture(table, tuple(in_order(self.line.game.hands[1 - self.seat], view.trump)))

    def _seats(self) -> tuple[SeatPicture, ...]:
        view = self.view
        roles = {view.bout.attacker: Role.ATTACKS, view.bout.defender: Role.DEFENDS}
        return tuple(SeatPicture(face, view.counts[n], roles.get(n)) for n, face in enumerate(self.frame.portraits))

    def _name(self, seat: int) -> str:
        return self.frame.names[seat]

    def _others(self) -> list[str]:
        """List the other players clockwise, with their cards or counts."""
        view, seats, said = self.view, len(self.view.counts), []
        for seat in (each % seats for each in range(self.seat + 1, self.seat + seats)):
            who = f"{'' if self.line.over else game_lines.role(view, seat)}**{self._name(seat)}**"
            who = join_dots(who, self.words("practice-partner") if seat in view.partners(self.seat) else None)
            if self.frame.open_hands and view.counts[seat]:
                held = self.card_labels.cards(self.line.game.hands[seat], view.trump)
                said.append(f"{who} {held}" if self.display.pictures else f"{who}\n### {held}")
            else:
                said.append(join_dots(who, self.words("cards", count=view.counts[seat])))
        return said

    def _recent_moves(self) -> list[str | None]:
        """Say what has happened since the last tap, since the computers answer at once."""
        display, view = self.display, self.view
        ended = view.past[len(self.line.before.past) :][-_MOST_BOUTS:]
        said = [join_dots(self.card_labels.bout(bout.pairs), self._ending(bout)) for bout in ended]
        return [
            *said,
            self.frame.news,
            game_lines.swap(display, view, self._name),
            game_lines.last_move(display, view, self._name),
        ]

    def _ending(self, bout: Bout) -> str:
        if bout.defender == self.seat:
            key = "practice-you-took" if bout.taken else "practice-you-beat"
        else:
            key = "last-bout-taken" if bout.taken else "review-beaten"
        return self.words(key, name=self._name(bout.defender), count=len(bout.cards))

    def _headline(self) -> str:
        words, bout = self.words, self.view.bout
        if self.line.over:
            return self._result()
        if self.frame.busy:
            return words("practice-busy")
        if self.buttons.asked:
            return self.buttons.question_headline(self.buttons.asked)
        if not bout.pairs:
            key = "practice-lead" if len(self.view.counts) == 2 else "prompt-lead"
        elif self.seat != bout.defender:
            key = "prompt-may-add" if bout.turn is not None else "prompt-throw-taken" if bout.taken else "prompt-throw"
        else:
            return game_lines.defence_prompt(self.display, self.view)
        return words(key, defender=self._name(bout.defender))

    def _result(self) -> str:
        game = self.line.game
        if game.over and not game.fools:
            return self.words("result-draw")
        if game.rules.teams:
            return self.words("practice-team-lost" if self.seat in game.fools else "practice-team-won")
        return self.words("result-you" if self.seat in game.fools else "prompt-out")

    def _own_cards(self) -> str | None:
        """List the reader's cards in text, unless they are all on buttons."""
        hand = self.view.hand
        if not hand or (self.buttons.all_shown and not self.line.over):
            return None
        return self.words("practice-held", cards=self.card_labels.cards(hand, self.view.trump))

    def _objection(self) -> str | None:
        card = self.tap.grey
        if card not in self.view.hand or card is None or self.frame.busy or self.line.over:
            return None
        return f"⚠️ {why_not(self.display, self.view, card, self._name)}"

    def _pages(self) -> list[list[Card]]:
        """Lay the cards on one page with gaps for those played or, if they are too many, the playable ones first."""
        view, with_gaps = self.view, self.line.slots
        cards = self.card_labels.in_order(with_gaps if len(with_gaps) <= PAGE else view.hand, view.trump)
        if len(cards) > PAGE:
            playable = {move.card for move in view.legal}
            cards.sort(key=lambda card: card not in playable)
        return [cards[start : start + PAGE] for start in range(0, len(cards) or 1, PAGE)]

    def _controls(self) -> list[Part]:
        if asked := self.buttons.asked:
            # The panel, the picture, its two texts and the bottom row take five.
            return self.buttons.question(asked, MOST_COMPONENTS - 5 - len(self.frame.buttons))
        return [*self.buttons.cards(), self._actions()]

    def _actions(self) -> Part:
        """Return Pass, Take and More. Pass keeps its slot when it is disabled, so that Take never lands there."""
        words, bout, legal = self.words, self.view.bout, self.view.legal
        passing, take = Move(self.seat, Action.PASS), Move(self.seat, Action.TAKE)
        if legal and bout.turn not in (None, self.seat):
            first = button(self._id("wait"), words("practice-wait"), Style.BLUE)
        else:
            lit = passing in legal
            first = button(self._move_id(passing), words("button-pass"), Style.BLUE if lit else Style.GREY, lit=lit)
        taking = button(self._move_id(take), words("button-take", count=len(bout.cards)), Style.RED)
        return row(first, taking if take in legal else None, self.buttons.more())

    def _move_id(self, move: Move) -> str:
        if move.card is None:
            return self._id(move.action)
        return self._id("play", 0, move.action, move.target or ids.NO_CARD, move.card)

    def _id(self, verb: str, *fields: object) -> str:
        return ids.make(verb, *self.frame.address, *fields)
