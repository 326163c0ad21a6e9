"""The buttons of a player's cards, for a hand at a table and for a practice position."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from bot.engine import Action, Card, Move, View
from bot.engine.objections import objection
from bot.ui import ids
from bot.ui.card_labels import CardLabels
from bot.ui.components import divider
from bot.ui.controls import Part, Style, button, count_components, row, rows
from bot.ui.display import Display
from bot.ui.screens.common.card_slots import PAGE
from bot.ui.translator import Translator

_DEFENCES = (Action.COVER, Action.TRANSFER, Action.SHOW)


class CardIds(NamedTuple):
    """How a screen makes the id of each kind of button."""

    play: Callable[[Move], str]
    ask: Callable[[Card], str]
    why_not: str  # the id before its card
    page: Callable[[int], str]


class CardButtons:
    """Draws one page of cards, and the question of how to play the `asked` card.

    `pages` says where each card lies. One that is no longer in the hand is drawn as a gap.
    """

    def __init__(
        self,
        display: Display,
        view: View,
        pages: Sequence[Sequence[Card]],
        card_ids: CardIds,
        *,
        page: int,
        asked: Card | None,
        lit: bool,
    ) -> None:
        self._words, self._labels, self._view = display.words, display.card_labels, view
        self._pages, self._page, self._ids, self._lit = pages, page % len(pages), card_ids, lit
        self._ways: dict[Card, list[Move]] = {}
        for move in view.legal:
            if move.card:
                self._ways.setdefault(move.card, []).append(move)
        # A question can outlive the defence that it was asked in, and there is only one way to attack.
        self.asked = asked if any(move.card == asked and move.action in _DEFENCES for move in view.legal) else None
        self.all_shown = len(pages) == 1  # `question` clears it when the cards do not fit under the answers

    @property
    def shown(self) -> tuple[Card, ...]:
        return tuple(self._pages[self._page])

    def cards(self) -> list[Part]:
        labels, view, asked = self._labels, self._view, self.asked
        buttons = _unplayable(labels, self.shown, view.hand, view.trump, self._ids.why_not, asked, self._lit)
        playable = {} if asked else self._ways
        shown = [self._playable(card) if card in playable else part for card, part in buttons.items()]
        return rows(shown, labels.per_row)

    def more(self) -> Part | None:
        """Return the button for the next page. It is green when all the playable cards are on other pages."""
        if (count := len(self._pages)) == 1:
            return None
        elsewhere = self._ways and self._ways.keys().isdisjoint(self._pages[self._page])
        style = Style.GREEN if elsewhere else Style.GREY
        label = self._words("button-more", page=self._page + 1, pages=count)
        return button(self._ids.page((self._page + 1) % count), label, style, lit=self._lit)

    def question_headline(self, card: Card) -> str:
        return self._words("prompt-how" if self._may_transfer(card) else "prompt-which", card=self._labels.card(card))

    def question(self, card: Card, room: int) -> list[Part]:
        """Return a button for each way to play a card, and Cancel, in at most `room` components.

        The answers go above the cards, which stay where they are, so a double tap on the card plays nothing.
        """
        label = self._words("button-cover") if self._may_transfer(card) else ""
        answers = [
            self._labels.button(self._ids.play(move), move.target, "", Style.GREEN, True, label)
            if move.target
            else button(self._ids.play(move), self._words(f"button-{move.action}"), Style.GREEN)
            for move in self._ways[card][:PAGE]
        ]
        cancel = button(self._ids.page(self._page), self._words("button-cancel"))
        above, below = rows(answers, 2 if label else 4), [divider(), row(cancel)]
        if count_components(whole := [*above, divider(), *self.cards(), *below]) <= room:
            return whole
        self.all_shown = False
        return [*above, *below]

    def _playable(self, card: Card) -> Part:
        first, *others = self._ways[card]
        custom_id = self._ids.ask(card) if others or first.action is Action.SHOW else self._ids.play(first)
        return self._labels.button(custom_id, card, self._view.trump, Style.GREEN, self._lit)

    def _may_transfer(self, card: Card) -> bool:
        return any(move.action in (Action.TRANSFER, Action.SHOW) for move in self._ways[card])


@lru_cache(maxsize=512)
def _unplayable(
    labels: CardLabels,
    slots: tuple[Card, ...],
    hand: frozenset[Card],
    trump: str,
    why_not: str,
    asked: Card | None,
    lit: bool,
) -> Mapping[Card, Part]:
    """Draw each slot as a gap or a grey card. That stays enabled, since Discord dims a disabled button past reading."""
    return {
        card: labels.button(f"{why_not}:{card}", card, trump, Style.BLUE if card == asked else Style.GREY, lit)
        if card in hand
        else labels.gap(ids.make("gap", card))
        for card in slots
    }


def why_not(display: Display, view: View, card: Card, name: Callable[[int], str]) -> str:
    """Say why a card cannot be played, or that it has become playable since it was drawn grey."""
    words, bout = display.words, view.bout
    return words(
        f"why-{objection(view, card) or 'playable'}",
        card=display.card(card),
        attacks=_listed(words, "list-or", [display.card(each) for each in bout.uncovered]),
        ranks=_listed(words, "list-and", [words("rank-plural", rank=rank) for rank in sorted(bout.ranks)]),
        attacker=name(bout.attacker),
        defender=name(bout.defender),
        limit=bout.limit,
    )


def _listed(words: Translator, key: str, items: Sequence[str]) -> str:
    return words(key, most=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
