"""A player's private hand: all that they need to play, with the table off screen."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ai import Advice
from bot.engine import Action, Card, Move, View
from bot.tables import Clocked, Phase, Refused, Seat, Sight
from bot.tables.play import Intent, terms
from bot.ui import ids
from bot.ui.faces import in_order
from bot.ui.look import Look
from bot.ui.parts import Accent, Part, Screen, Style, button, countdown, divider, dotted, panel, row, rows, small, text
from bot.ui.screens import lines, result
from bot.ui.screens.prompt import prompt

# A message holds 40 components, rows included. These many card buttons leave ten for everything else.
_MOST_BUTTONS = {4: 24, 5: 25}
_MOST_BESIDE_A_QUESTION = 12


class Extras(NamedTuple):
    """What a hand shows that is not the table's state."""

    question: Card | None = None  # the card whose way of being played is asked
    page: int = 0
    refused: Refused | None = None  # why the last tap did nothing
    thinking: bool = False
    advice: Advice | None = None
    asleep: bool = False  # its token is about to expire


def screen(look: Look, sight: Sight, extras: Extras, parked: bool | str = False) -> Screen:
    """`parked` says that the public table cannot be posted, and can be the words for what would help."""
    remedy = look.words("hand-parked") if parked is True else parked
    warning = f"⚠️ {remedy}" if remedy and sight.table.public and not sight.table.aside else None
    table, seat, view = sight.table, sight.seat, sight.view
    look = look.for_deck(view.deck_size) if view else look
    if seat is None and table.phase is not Phase.CLOSED:
        return panel(Accent.CALM, text(look.words("hand-unseated")))
    if table.phase is Phase.LOBBY:
        return _waiting(look, sight, extras, warning)
    if table.phase is not Phase.PLAYING or seat is None or view is None:
        return result.screen(look, sight)
    if table.seats[seat].sitting_out:
        return _sitting_out(look, sight, table.seats[seat], extras)
    return _Hand(look, sight, view, seat, extras).screen(warning)


def _waiting(look: Look, sight: Sight, extras: Extras, warning: str | None) -> Screen:
    table, words = sight.table, look.words
    hosting = sight.seat is not None and table.seats[sight.seat].user == table.host
    return panel(
        Accent.CALM,
        text(
            f"### {words('hand-waiting')}",
            words("hand-asleep" if extras.asleep else "hand-waiting-host" if hosting else "hand-waiting-guest"),
            words("hand-in-thread", thread=f"<#{table.place.channel}>") if table.place.parent else None,
            warning,
        ),
        row(button(ids.make("hand", table.id), words("button-hand"), Style.BLUE)) if extras.asleep else None,
    )


def _sitting_out(look: Look, sight: Sight, seat: Seat, extras: Extras) -> Screen:
    table, words = sight.table, look.words
    if seat.left:
        return panel(Accent.CALM, text(words("left-match")))
    reopen = button(ids.make("hand", table.id), words("button-hand"), Style.BLUE)
    return panel(
        Accent.CALM,
        text(
            f"### {words('hand-sitting-out')}",
            words("hand-sitting-out-away" if seat.away else "hand-sitting-out-back"),
            words("hand-asleep") if extras.asleep else None,
            result.tally(look, table),
            lines.vote(look, table, sight),
        ),
        row(reopen) if seat.away or extras.asleep else None,
    )


class _Hand:
    def __init__(self, look: Look, sight: Sight, view: View, seat: int, extras: Extras) -> None:
        self.look, self.sight, self.view, self.seat, self.extras = look, sight, view, seat, extras
        self.table, self.words, self.faces = sight.table, look.words, look.faces
        self.ways: dict[Card, list[Move]] = {}
        for move in view.legal:
            if move.card:
                self.ways.setdefault(move.card, []).append(move)
        self.asked = extras.question if extras.question in self.ways else None
        self.may_pass = Move(seat, Action.PASS) in view.legal and not sight.passing
        self.must_act = self.may_pass or (view.bout.turn == seat and bool(view.legal))
        self.most = _MOST_BUTTONS[self.faces.per_row]
        self.pages = -(-len(view.hand) // self.most)

    def screen(self, warning: str | None) -> Screen:
        controls = self._question(self.asked) if self.asked else [*self._cards(), *self._actions()]
        return panel(Accent.ACT if self.must_act else Accent.CALM, text(*self._lines(), warning), *controls)

    def _lines(self) -> list[str | None]:
        look, table, view, words, extras = self.look, self.table, self.view, self.words, self.extras
        headline, lesson = prompt(look, self.sight, view, self.seat)
        if self.asked:
            key = "prompt-how" if self._may_transfer(self.asked) else "prompt-which"
            headline, lesson = words(key, card=self.faces.card(self.asked)), None
        clocked = table.seats[self.seat].clocked
        return [
            f"### {headline}",
            small(lesson) if self.sight.newcomer else None,
            f"⏳ {countdown(table.deadline)}" if self.must_act and table.deadline and not self.sight.paused else None,
            f"⚠️ {look.refusal(extras.refused)}" if extras.refused else None,
            words("hand-asleep") if extras.asleep else None,
            self._absence(clocked),
            lines.interruption(look, table),
            self._hint(),
            lines.vote(look, table, self.sight),
            lines.bout(look, view),
            lines.trump_and_stock(look, view),
            self._opponents(),
            small(lines.last_bout(look, table, view)),
            self._whole_hand(),
        ]

    def _absence(self, clocked: Clocked | None) -> str | None:
        seat = self.table.seats[self.seat]
        if seat.away:
            return None if seat.left else self.words("hand-away")
        return self.words(f"hand-clock-{clocked}") if clocked else None

    def _hint(self) -> str | None:
        if self.extras.advice is None:
            return self.words("hint-thinking") if self.extras.thinking else None
        move = self.extras.advice.move
        cards = {name: self.faces.card(card) for name, card in (("card", move.card), ("target", move.target)) if card}
        reason = self.words(f"reason-{self.extras.advice.reason}")
        return self.words("hint", move=self.words(f"advice-{move.action}", **cards), reason=reason)

    def _opponents(self) -> str:
        """Clockwise. No line breaks between a name and its count."""
        view, seats = self.view, len(self.view.counts)
        others = [each % seats for each in range(self.seat + 1, self.seat + seats)]
        others = [each for each in others if not lines.is_out(view, each)]
        listed = []
        for each in others:
            held = self.words("cards", count=view.counts[each]) if len(others) == 1 else view.counts[each]
            listed.append(f"{lines.role(view, each)}{self.look.name(self.table, each)} **{held}**")
        return dotted(*(each.replace(" ", "\u00a0") for each in listed))

    def _whole_hand(self) -> str | None:
        hand = self.view.hand
        if len(hand) <= self.most:
            return None
        return self.words("hand-whole", count=len(hand), cards=self.faces.cards(hand, self.view.trump))

    def _places(self) -> Sequence[Card]:
        """The cards that get a button. One played in this bout keeps its place, if there is room."""
        view = self.view
        if self.pages > 1:
            start = self.extras.page % self.pages * self.most
            playable_first = sorted(in_order(view.hand, view.trump), key=lambda card: card not in self.ways)
            return playable_first[start : start + self.most]
        with_gaps = view.hand.union(move.card for move in view.bout.moves if move.card and move.seat == self.seat)
        return in_order(with_gaps if len(with_gaps) <= self.most else view.hand, view.trump)

    def _cards(self) -> list[Part]:
        return rows([self._card(card) for card in self._places()], self.faces.per_row)

    def _card(self, card: Card) -> Part:
        table, ways = self.table, self.ways.get(card, ())
        if card not in self.view.hand:
            return self.faces.gap(ids.make("gap", card))
        lit = bool(ways) and not self.asked
        if lit and len(ways) == 1:
            custom_id = self._id(ways[0])
        else:
            custom_id = ids.of_question(table.id, table.round, self.view.bout.number, card)
        style = Style.BLUE if card == self.asked else Style.GREEN if lit else Style.GREY
        return self.faces.button(custom_id, card, self.view.trump, style, lit)

    def _question(self, card: Card) -> list[Part]:
        """The answers go above the cards, which stay, disabled: a double tap on either lands on nothing."""
        ways = self.ways[card][: self.most - 2]
        cards = self._cards() if len(self._places()) <= _MOST_BESIDE_A_QUESTION and len(ways) <= 8 else []
        label = self.words("button-cover") if self._may_transfer(card) else ""
        answers = [
            self.faces.button(self._id(move), move.target, "", Style.GREEN, True, label)
            if move.target
            else button(self._id(move), self.words("button-transfer"), Style.GREEN)
            for move in ways
        ]
        cancel = button(ids.make("page", self.table.id, self.extras.page), self.words("button-cancel"))
        return [*rows(answers, 2 if label else 4), divider(), *cards, *([divider()] if cards else []), row(cancel)]

    def _may_transfer(self, card: Card) -> bool:
        return any(move.action is Action.TRANSFER for move in self.ways[card])

    def _actions(self) -> list[Part]:
        """Pass keeps its place when it is disabled. So Take never lands there, and has no live button beside it."""
        table, view, words = self.table, self.view, self.words
        reopen = button(ids.make("hand", table.id), words("button-hand"), Style.GREEN)
        if lines.is_out(view, self.seat) or table.seats[self.seat].left:
            return [row(reopen if self.extras.asleep else None)]
        hint = button(ids.make("hint", table.id), words("button-hint"), lit=self.must_act and not self.extras.thinking)
        style = Style.BLUE if self.may_pass else Style.GREY
        passing = button(self._id(Move(self.seat, Action.PASS)), words("button-pass"), style, lit=self.may_pass)
        return [
            row(self._more(), reopen if self.extras.asleep or table.seats[self.seat].away else None),
            divider(),
            row(hint if self.sight.may_hint else None, passing, self._take()),
        ]

    def _take(self) -> Part | None:
        bout, take = self.view.bout, Move(self.seat, Action.TAKE)
        if self.seat != bout.defender or not bout.pairs:
            return None
        label = self.words("button-take", count=len(bout.cards))
        return button(self._id(take), label, Style.RED, lit=take in self.view.legal)

    def _more(self) -> Part | None:
        if self.pages <= 1:
            return None
        page = self.extras.page % self.pages
        label = self.words("button-more", page=page + 1, pages=self.pages)
        return button(ids.make("page", self.table.id, (page + 1) % self.pages), label)

    def _id(self, move: Move) -> str:
        bout = self.view.bout
        intent = Intent(self.table.round, bout.number, move.action, move.card, move.target, terms(bout, move.action))
        return ids.of_intent(self.table.id, intent)
