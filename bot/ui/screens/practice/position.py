"""A position that one person plays in private: the daily ending, or a marked move tried again.

Its buttons have a table's verbs, then an address: `durak:play:puzzle:...:9c`. The address begins with the word that
routes the tap, and says which position the button was drawn for.
"""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from bot.engine import Action, Bout, Card, Move, view_of
from bot.practice.session import Line
from bot.runtime.refusals import Refusal, Refused
from bot.ui import ids
from bot.ui.art import TablePicture
from bot.ui.art.ending import EndingPicture
from bot.ui.card_labels import in_order
from bot.ui.components import (
    Accent,
    Part,
    Picture,
    Screen,
    Style,
    button,
    dotted,
    panel,
    picture_slot,
    row,
    rows,
    small,
    text,
)
from bot.ui.display import Display
from bot.ui.ids import Fields
from bot.ui.screens.common import game_lines
from bot.ui.screens.common.why_not import why_not

VERBS = ("play", "take", "pass", "why", "page", "wait")
_MOST_CARDS = 20  # buttons; with their rows and the rest they come to 36 of a message's 40 components
_MOST_BOUTS = 3  # of those that ended since the last tap


class Tap(NamedTuple):
    move: Move | None = None
    question: Card | None = None  # it can be played in more than one way
    grey: Card | None = None  # it cannot be played
    page: int = 0

    @staticmethod
    def read(fields: Fields, seat: int) -> "Tap":
        """From the fields that follow the address."""
        if fields.verb in (Action.TAKE, Action.PASS):
            return Tap(Move(seat, Action(fields.verb)))
        if fields.verb == "wait":
            return Tap()
        page = fields.number()
        if fields.verb == "page":
            return Tap(page=page)
        if fields.verb == "why":
            return Tap(grey=fields.read(Card.parse), page=page)
        if fields.verb != "play":
            raise Refused(Refusal.UNKNOWN_BUTTON)
        action, target, card = fields.action(), fields.target(), fields.read(Card.parse)
        return Tap(Move(seat, action, card, target)) if action else Tap(question=card, page=page)


class Frame(NamedTuple):
    """What the daily ending and a second try each put around the position."""

    address: tuple[object, ...]
    names: Sequence[str]  # by seat, safe in markdown
    caption: Sequence[str | None]
    headline: str | None = None  # in place of what to do, or of how it ended
    notes: Sequence[str | None] = ()
    buttons: Sequence[Part] = ()  # the bottom row; if it came and went during play, the cards would move
    open_hands: bool = False  # for two seats
    busy: bool = False  # the computers are still moving


def screen(display: Display, line: Line, frame: Frame, tap: Tap) -> Screen:
    return _Position(display.for_deck(len(line.game.deal.deck)), line, frame, tap).screen()


class _Position:
    def __init__(self, display: Display, line: Line, frame: Frame, tap: Tap) -> None:
        self.display, self.words, self.card_labels = display, display.words, display.card_labels
        self.line, self.frame, self.tap, self.seat = line, frame, tap, line.seat
        self.view = view_of(line.game, line.seat)
        self.legal = () if frame.busy else self.view.legal
        self.ways: dict[Card, list[Move]] = {}
        for move in self.legal:
            if move.card:
                self.ways.setdefault(move.card, []).append(move)
        self.asked = tap.question if tap.question in self.ways else None
        self.pages = -(-len(self.view.hand) // _MOST_CARDS)

    def screen(self) -> Screen:
        view, frame, over = self.view, self.frame, self.line.over
        fresh = not view.bout.pairs and len(view.past) > len(self.line.before.past)
        bout = view.past[-1] if fresh else view.bout
        picture = self._picture(bout, aside=fresh and not over) if self.display.pictures else None
        alt = self.words(
            "table-picture", bout=self.display.card_labels.in_text().bout((bout if over else view.bout).pairs) or "—"
        )
        controls = [] if over else self._question(self.asked) if self.asked else [*self._cards(), self._actions()]
        fool = self.seat in self.line.game.fools
        return panel(
            Accent.FOOL if fool else Accent.TABLE if over else Accent.CALM if frame.busy else Accent.ACT,
            text(*map(small, frame.caption), *self._others()),
            picture_slot(alt) if picture else None,
            text(
                None if over else small(game_lines.trump_and_stock(self.display, view)),
                *self._story(),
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

    def _picture(self, bout: Bout, *, aside: bool) -> Picture:
        view = self.view
        table = TablePicture(bout.pairs, view.turned, view.stock, bout.taken, over=aside)
        if not self.frame.open_hands:
            return table
        return EndingPicture(table, tuple(in_order(self.line.game.hands[1 - self.seat], view.trump)))

    def _name(self, seat: int) -> str:
        return self.frame.names[seat]

    def _others(self) -> list[str]:
        """Clockwise."""
        view, seats, said = self.view, len(self.view.counts), []
        for seat in (each % seats for each in range(self.seat + 1, self.seat + seats)):
            who = f"{'' if self.line.over else game_lines.role(view, seat)}**{self._name(seat)}**"
            who = dotted(who, self.words("practice-partner") if seat in view.partners(self.seat) else None)
            if not view.counts[seat]:
                said.append(dotted(who, self.words("cards", count=0)))
            elif self.frame.open_hands:
                held = self.card_labels.cards(self.line.game.hands[seat], view.trump)
                said.append(f"{who} {held}" if self.display.pictures else f"{who}\n### {held}")
            else:
                said.append(dotted(who, self.words("cards", count=view.counts[seat])))
        return said

    def _story(self) -> list[str | None]:
        """The computers answer at once, so it says what has happened since the last tap."""
        view = self.view
        ended = view.past[len(self.line.before.past) :][-_MOST_BOUTS:]
        said: list[str | None] = [dotted(self.card_labels.bout(bout.pairs), self._ending(bout)) for bout in ended]
        said.append(game_lines.swap(self.display, view, self._name))
        moves = [move for move in view.bout.moves if move.action is not Action.PASS]
        if moves and (move := moves[-1]).seat != self.seat:
            key = "moved-lead" if len(moves) == 1 else f"moved-{move.action}"
            named = (("card", move.card), ("target", move.target))
            cards = {role: self.card_labels.card(card) for role, card in named if card}
            said.append(self.words(key, name=self._name(move.seat), **cards))
        return said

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
        if self.asked:
            covers = all(move.action is Action.COVER for move in self.ways[self.asked])
            return words("prompt-which" if covers else "prompt-how", card=self.card_labels.card(self.asked))
        if not bout.pairs:
            key = "practice-lead" if len(self.view.counts) == 2 else "prompt-lead"
        elif self.seat != bout.defender:
            key = "prompt-may-add" if bout.turn is not None else "prompt-throw-taken" if bout.taken else "prompt-throw"
        elif (actions := {move.action for move in self.legal}) & {Action.TRANSFER, Action.SHOW}:
            key = "prompt-beat-or-transfer" if Action.COVER in actions else "prompt-transfer"
        else:
            key = "prompt-beat" if Action.COVER in actions else "prompt-must-take"
        return words(key, defender=self._name(bout.defender), cards=self.card_labels.listed(bout.uncovered))

    def _result(self) -> str:
        game = self.line.game
        if game.over and not game.fools:
            return self.words("result-draw")
        if game.rules.teams:
            return self.words("practice-team-lost" if self.seat in game.fools else "practice-team-won")
        return self.words("result-you" if self.seat in game.fools else "prompt-out")

    def _own_cards(self) -> str | None:
        """In text, where they are not all on buttons."""
        hand = self.view.hand
        if not hand or not (self.line.over or self.asked or self.pages > 1):
            return None
        return self.words("practice-held", cards=self.card_labels.cards(hand, self.view.trump))

    def _objection(self) -> str | None:
        card = self.tap.grey
        if card not in self.view.hand or card is None or self.frame.busy or self.line.over:
            return None
        return f"⚠️ {why_not(self.display, self.view, card, self._name)}"

    def _cards(self) -> list[Part]:
        view, with_gaps = self.view, self.line.places
        if self.pages > 1:
            start = self.tap.page % self.pages * _MOST_CARDS
            ordered = self.display.card_labels.in_order(view.hand, view.trump)
            places = sorted(ordered, key=lambda card: card not in self.ways)[start:]
        else:
            places = self.display.card_labels.in_order(
                with_gaps if len(with_gaps) <= _MOST_CARDS else view.hand, view.trump
            )
        return rows([self._card(card) for card in places[:_MOST_CARDS]], self.card_labels.per_row)

    def _card(self, card: Card) -> Part:
        if card not in self.view.hand:
            return self.card_labels.gap(ids.make("gap", card))
        match self.ways.get(card):
            case None:
                custom_id = self._id("why", self.tap.page, card)
                return self.card_labels.button(custom_id, card, self.view.trump, Style.GREY, not self.frame.busy)
            case [move]:
                custom_id = self._move_id(move)
            case _:
                custom_id = self._id("play", self.tap.page, ids.ASK, ids.NO_CARD, card)
        return self.card_labels.button(custom_id, card, self.view.trump, Style.GREEN, True)

    def _question(self, card: Card) -> list[Part]:
        cancel = button(self._id("page", self.tap.page), self.words("button-cancel"))
        return [*rows([self._answer(move) for move in self.ways[card][:_MOST_CARDS]], 3), row(cancel)]

    def _answer(self, move: Move) -> Part:
        if move.target:
            return self.card_labels.button(
                self._move_id(move), move.target, "", Style.GREEN, True, self.words("button-cover")
            )
        key = "practice-show" if move.action is Action.SHOW else "button-transfer"
        return button(self._move_id(move), self.words(key), Style.GREEN)

    def _actions(self) -> Part:
        """Pass keeps its place when it is disabled, so that Take never lands there."""
        words, bout, pages = self.words, self.view.bout, self.pages
        passing, take = Move(self.seat, Action.PASS), Move(self.seat, Action.TAKE)
        if self.legal and bout.turn not in (None, self.seat):
            first = button(self._id("wait"), words("practice-wait"), Style.BLUE)
        else:
            lit = passing in self.legal
            first = button(self._move_id(passing), words("button-pass"), Style.BLUE if lit else Style.GREY, lit=lit)
        page = self.tap.page % max(pages, 1)
        more = words("button-more", page=page + 1, pages=pages)
        taking = words("button-take", count=len(bout.cards))
        return row(
            first,
            button(self._move_id(take), taking, Style.RED) if take in self.legal else None,
            button(self._id("page", (page + 1) % pages), more, lit=not self.frame.busy) if pages > 1 else None,
        )

    def _move_id(self, move: Move) -> str:
        match move.action:
            case Action.TAKE | Action.PASS:
                return self._id(move.action)
            case Action.ATTACK | Action.COVER | Action.TRANSFER | Action.SHOW:
                return self._id("play", 0, move.action, move.target or ids.NO_CARD, move.card)
            case _:
                assert_never(move.action)

    def _id(self, verb: str, *fields: object) -> str:
        return ids.make(verb, *self.frame.address, *fields)
