"""A finished game, one bout a page, with every hand open."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ai import Verdict
from bot.engine import Action, Bout, Game, Move, Record, view_of
from bot.storage import Author, StoredGame
from bot.ui import ids, names
from bot.ui.art import TablePicture
from bot.ui.card_labels import CardLabels
from bot.ui.components import Accent, Screen, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display, seat_labels
from bot.ui.screens.common import game_lines
from bot.ui.screens.practice import retry
from bot.ui.screens.tables import result_lines

MOST_MARKS = 5
_MOST_CHARACTERS = 3800  # of Discord's 4,000, which may count an emoji in a name twice


class ReviewReader(NamedTuple):
    """The seat of whoever reads a review, and the coach's verdicts on their moves."""

    seat: int | None  # None for someone who did not play
    verdicts: Sequence[Verdict] | None = None  # those that most deserve a mark first; None when the coach was busy


class _ReplayedBout(NamedTuple):
    before: Game
    bout: Bout  # as it ended
    first: int  # the number of its first move in the record, from 1


def screen(display: Display, game: StoredGame, reader: ReviewReader, number: int) -> Screen:
    """Draw the bout with this number, or the nearest that the game had."""
    display, replayed = display.for_deck(len(game.record.deal.deck)), _replayed_bouts(game.record)
    return _Page(display, game, reader, replayed[min(max(number, 1), len(replayed)) - 1], len(replayed)).screen()


def _replayed_bouts(record: Record) -> list[_ReplayedBout]:
    before = game = Game.start(record.rules, record.deal)
    replayed: list[_ReplayedBout] = []
    first = 1
    for number, move in enumerate(record.moves, 1):
        game = game.play(move)
        if len(game.past) > len(replayed):
            replayed.append(_ReplayedBout(before, game.past[-1], first))
            before, first = game, number + 1
    # A game that was conceded or called off stops in the middle of a bout.
    return [*replayed, _ReplayedBout(before, game.bout, first)] if game.bout.moves or not replayed else replayed


class _Page:
    def __init__(
        self, display: Display, game: StoredGame, reader: ReviewReader, shown: _ReplayedBout, bouts: int
    ) -> None:
        self.display, self.words, self.game, self.reader, self.bouts = display, display.words, game, reader, bouts
        self.before, self.bout, self.first = shown
        self.view = view_of(self.before, None)
        own = [each for each in reader.verdicts or () if game.authors[each.number - 1] is Author.PERSON]
        self.marks = {each.number: each for each in own[:MOST_MARKS]}
        self.marked = sorted({each.bout for each in self.marks.values()})

    def screen(self) -> Screen:
        words, bout, view = self.words, self.bout, self.view
        top = titled(
            words("review-title", bout=bout.number, bouts=self.bouts),
            game_lines.trump_and_stock(self.display, view),
            game_lines.swap(self.display, view, self._name),
            *(self._hand(seat) for seat in range(len(view.counts))),
        )
        moves = self._moves(brief=False)
        if len(top["content"]) + len(moves["content"]) > _MOST_CHARACTERS:
            moves = self._moves(brief=True)
        alt = words("table-picture", bout=self.display.card_labels.in_text().bout(bout.pairs))
        pictured = self.display.pictures and bool(bout.pairs)
        return panel(
            Accent.ACT if bout.number in self.marked else Accent.CALM,
            top,
            picture_slot(alt) if pictured else None,
            moves,
            self._retries(),
            self._buttons(),
            picture=TablePicture(bout.pairs, view.turned, view.stock, bout.taken) if pictured else None,
        )

    def _name(self, seat: int) -> str:
        return names.markdown(seat_labels(self.words, self.game.players, self.words("review-erased"))[seat])

    def _hand(self, seat: int) -> str:
        held = self.display.card_labels.cards(self.before.hands[seat], self.view.trump)
        who = f"{game_lines.team_mark(self.view, seat)}{game_lines.role(self.view, seat)}**{self._name(seat)}**"
        return f"{who}\n{held}" if held else f"{who} · {self.words('seat-out')}"

    def _moves(self, *, brief: bool) -> Part:
        """Describe the bout's moves or, if `brief`, its cards in one line and only the marked moves."""
        card_labels = self.display.card_labels.in_text() if brief else self.display.card_labels
        said = [card_labels.bout(self.bout.pairs)] if brief else []
        for number, move in enumerate(self.bout.moves, self.first):
            if mark := self.marks.get(number):
                said += [f"⚠️ **{self._describe(card_labels, move, number)}**", *self._advice(card_labels, mark)]
            elif not brief and move.action is not Action.PASS:
                said.append(self._describe(card_labels, move, number))
        return text(*said, self._ending(), subtext(self._summary()))

    def _describe(self, card_labels: CardLabels, move: Move, number: int) -> str:
        key = "moved-lead" if number == self.first else f"moved-{move.action}"
        key = "review-passed" if move.action is Action.PASS else key
        key = "story-take" if move.action is Action.TAKE else key
        return self.words(key, name=self._name(move.seat), **card_labels.of_move(move, self.view.trump))

    def _advice(self, card_labels: CardLabels, mark: Verdict) -> list[str]:
        advice = "advice-wait" if mark.early else f"advice-{mark.better.action}"
        better = self.words(advice, **card_labels.of_move(mark.better, self.view.trump))
        key = ("review-certain-draw" if mark.draws else "review-certain") if mark.certain else "review-estimate"
        why = self.words(key, percent=max(1, round(100 * mark.cost))) if mark.cost else self.words("review-waste")
        return [f"💡 {self.words('review-better', move=better)}", f"-# {why}"]

    def _ending(self) -> str | None:
        words, bout = self.words, self.bout
        if bout.number < self.bouts:
            key = "last-bout-taken" if bout.taken else "review-beaten"
            return f"**{words(key, name=self._name(bout.defender), count=len(bout.cards))}**"
        result = self.game.outcome.result if self.game.outcome else None
        if result is None:
            return f"**{words('called-off')}**"
        verdict = f"**{game_lines.verdict(self.display, result, self._name)}**"
        if result.fool is None:
            return verdict
        hands = self.game.record.replay().hands
        held = result_lines.held(self.display, self.view, {seat: hands[seat] for seat in result.fools}, self._name)
        return "\n".join([f"🃏 {verdict}", *held])

    def _summary(self) -> str | None:
        if self.reader.seat is None:
            return None
        if self.reader.verdicts is None:
            return self.words("review-busy")
        if not self.marked:
            return self.words("review-clean")
        return self.words("review-marked", count=len(self.marked), bouts=", ".join(map(str, self.marked)))

    def _retries(self) -> Part:
        """Return a Try it again button for each mark of this bout, numbered if there are several."""
        here = sorted(number for number, mark in self.marks.items() if mark.bout == self.bout.number)
        label = self.words("review-retry")
        labels = [f"{label} ({nth})" for nth in range(1, len(here) + 1)] if len(here) > 1 else [label]
        custom_ids = (ids.make(retry.ROUTE, self.game.id, number) for number in here)
        return row(*(button(each, label, Style.GREEN) for each, label in zip(custom_ids, labels, strict=False)))

    def _buttons(self) -> Part:
        here = self.bout.number

        def turn(name: str, to: int, style: Style) -> Part:
            lit = 1 <= to <= self.bouts and to != here
            return button(ids.make("review", self.game.id, to, name), self.words(f"review-{name}"), style, lit=lit)

        onward = [number for number in self.marked if number > here] or self.marked
        return row(
            turn("back", here - 1, Style.GREY),
            turn("next", here + 1, Style.BLUE),
            turn("mark", onward[0], Style.GREY) if onward else None,
        )
