"""A player's private hand: all that they need to play, with the table off screen."""

from functools import partial
from typing import NamedTuple

from bot.ai import Advice, Reason
from bot.engine import Action, Bout, Card, Move, View
from bot.runtime.refusals import Refused
from bot.tables import Pace, Phase, Seat, Table, TableView
from bot.tables.gathering.calls import needs_players
from bot.tables.playing.multi_card import MultiCardPlay
from bot.tables.playing.play import Intent, terms
from bot.ui import ids
from bot.ui.components import Accent, Screen, divider, panel, picture_slot, subtext, text, titled
from bot.ui.controls import MOST_COMPONENTS, Part, Style, button, count_components, row, rows
from bot.ui.display import Display
from bot.ui.screens.common import card_slots, first_steps, game_lines, ladder
from bot.ui.screens.common.card_buttons import CardButtons, CardIds, why_not
from bot.ui.screens.common.recent_moves import MoveLines
from bot.ui.screens.people import menu
from bot.ui.screens.tables import auto_throw, banter, calls, direct, hand_text, invitations, lobby, phone, result
from bot.ui.screens.tables.prompt import prompt

_MOST_CHARACTERS = 3900  # Discord allows 4,000, and may count an emoji twice
_MOST_SPELLED = 3  # cards in a button's label
_LETTERS_IN_A_ROW = 15  # of three labels beside 😀. With more, Take would wrap on a phone and move the cards
_USUAL_CARDS = 10  # with more, a lead of several is labelled with only its cards, so that more fit a row
_FEWEST_LINES = 3  # with no room for these, a hand goes without its picture


class HandState(NamedTuple):
    """What a hand shows besides the table's state."""

    question: Card | None = None  # the card whose way of being played is asked
    page: int = 0
    refused: Refused | None = None  # why the last tap did nothing
    thinking: bool = False
    advice: Advice | None = None
    asleep: bool = False  # its token is about to expire
    doubted: Card | None = None  # a grey card that was tapped
    hurry: bool = False  # the reader's time is nearly up
    picker: banter.Picker | None = None
    reach: int | None = None  # how many a call would ping, if the reader is offered one
    called: int = 0  # how many they have just called


def screen(display: Display, seen: TableView, extras: HandState, warning: str | None) -> Screen:
    """Draw a hand. `warning` says what would help, if the public table cannot be posted."""
    table, seat, view = seen.table, seen.seat, seen.view
    warning = f"⚠️ {warning}" if warning and (table.public or table.night) and not table.hand_only else None
    display = display.for_deck(view.deck_size) if view else display
    if seat is None and table.phase is not Phase.CLOSED:
        return panel(Accent.CALM, text(display.words("hand-unseated")), row(menu.opener(display.words)))
    if table.phase is Phase.LOBBY and seat is not None:
        away = display.away_from is not None
        return direct.waiting(display, table, seat) if away else _waiting(display, table, seat, extras, warning)
    if table.phase is not Phase.PLAYING or seat is None or view is None:
        return result.screen(display, seen)
    if table.seats[seat].sitting_out:
        return _sitting_out(display, seen, table.seats[seat], extras)
    return _Hand(display, seen, view, seat, extras).screen(warning)


def _waiting(display: Display, table: Table, seat: int, extras: HandState, warning: str | None) -> Screen:
    words, hosting = display.words, table.seats[seat].user == table.host
    what_next = lobby.slow_start(words, table) or words("hand-waiting-host" if hosting else "hand-waiting-guest")
    return panel(
        Accent.CALM,
        titled(
            words("hand-waiting"),
            words("hand-asleep") if extras.asleep else what_next,
            words("hand-in-thread", thread=f"<#{table.venue.channel}>") if table.venue.parent else None,
            subtext(words("direct-notice")) if table.setup.pace is Pace.SLOW and display.direct_messages else None,
            warning,
        ),
        *(
            calls.offer(words, table, extras.reach, extras.called)
            if extras.reach is not None and needs_players(table)
            else ()
        ),
        row(auto_throw.switch(display, table, seat)),
        *lobby.own_buttons(display, table, seat),
        row(button(ids.make("hand", table.id), words("button-hand"), Style.BLUE)) if extras.asleep else None,
    )


def _sitting_out(display: Display, seen: TableView, seat: Seat, extras: HandState) -> Screen:
    table, words = seen.table, display.words
    if seat.left:
        return panel(Accent.CALM, text(words("left-match")), row(menu.opener(words)))
    reopen = button(ids.make("hand", table.id), words("button-hand"), Style.BLUE)
    return panel(
        Accent.CALM,
        titled(
            words("hand-sitting-out"),
            *direct.heading(display, table, seen.seat),
            words("hand-sitting-out-away" if seat.away else "hand-sitting-out-back"),
            words("hand-asleep") if extras.asleep else None,
            game_lines.team(display, table, table.seats.index(seat)) if table.setup.house.rules.teams else None,
            result.tally(display, table),
            game_lines.vote(display, table, seen),
        ),
        row(reopen if seat.away or extras.asleep else None, menu.opener(words)),
    )


class _Hand:
    def __init__(self, display: Display, seen: TableView, view: View, seat: int, extras: HandState) -> None:
        self.display, self.seen, self.view, self.seat, self.extras = display, seen, view, seat, extras
        self.table, self.words, self.card_labels = seen.table, display.words, display.card_labels
        table = self.table
        self._name = display.seat_names(table).__getitem__
        # A method here would make a cycle, and leave every drawn hand to the garbage collector.
        self._id = partial(_move_id, table, view.bout)
        card_ids = CardIds(
            play=self._id,
            ask=partial(ids.of_question, table.id, table.round, view.bout.number),
            why_not=ids.make("why", table.id),
            page=partial(ids.make, "page", table.id),
        )
        pages = card_slots.pages(view, self.card_labels)
        self.buttons = CardButtons(
            display, view, pages, card_ids, page=extras.page, asked=extras.question, lit=not table.seats[seat].left
        )

    def screen(self, warning: str | None) -> Screen:
        display, view, asked = self.display, self.view, self.buttons.asked
        room = MOST_COMPONENTS - 4  # the panel, the picture and the two texts around it
        controls = self.buttons.question(asked, room) if asked else self._controls(room)
        free = phone.lines_beside_the_picture(controls)
        if display.pictures and free - (len(view.counts) - 1) // 2 < _FEWEST_LINES:  # two players take about a line
            self.display = display = display._replace(pictures=False)
        top = (*direct.heading(display, self.table, self.seat), self._whole_hand())
        above, below = self._game_state(), self._prompt(warning)
        most = free - sum(map(phone.lines_of, (*top, *above, *below))) if display.pictures else None
        moves = MoveLines(display, view, self._name, self.table.seats[self.seat].auto_thrown)
        earlier, now = moves.since_own_move(phone.moves_under_the_picture(controls), most)
        spare = _MOST_CHARACTERS - sum(len(line) + 1 for line in (*top, *above, *below) if line)
        while sum(len(line) + 4 for line in (*earlier, *now)) > max(spare, 0):
            (earlier or now).pop(0)
        urgency = Accent.HURRY if self.extras.hurry else Accent.ACT
        return panel(
            urgency if self.seen.must_act else Accent.CALM,
            text(*top, *map(subtext, earlier)),
            picture_slot(game_lines.alt_text(display, view)) if display.pictures else None,
            text(*above, *map(subtext, now), *below),
            *controls,
            picture=game_lines.picture(display, self.table, view) if display.pictures else None,
        )

    def _game_state(self) -> list[str | None]:
        display, view = self.display, self.view
        players = hand_text.players(display, self.seen, view, self.seat)
        if display.pictures:
            return [players]
        return [game_lines.trump_and_stock(display, view), game_lines.bout(display, view), players]

    def _prompt(self, warning: str | None) -> list[str | None]:
        display, table, view, words, extras = self.display, self.table, self.view, self.words, self.extras
        headline, lesson = prompt(display, self.seen, view, self.seat)
        if self.buttons.asked:
            headline, lesson = self.buttons.question_headline(self.buttons.asked), None
        doubted = extras.doubted if extras.doubted in view.hand else None
        return [
            warning,
            words("hand-asleep") if extras.asleep else None,
            game_lines.interruption(display, table),
            game_lines.vote(display, table, self.seen),
            hand_text.pause(display, self.seen, view),
            self._absence(),
            auto_throw.thrown(display, view, table.seats[self.seat].auto_thrown),
            f"**{news}**" if (news := banter.headline(display, table, view)) else None,
            f"### {headline}",
            subtext(lesson) if self.seen.newcomer and not doubted else None,
            hand_text.time_allowed(display, self.seen, view, hurry=extras.hurry),
            f"⚠️ {display.refusal(extras.refused)}" if extras.refused else None,
            f"✋ {why_not(display, view, doubted, self._name)}" if doubted else None,
            self._hint(),
            ladder.during_game(words, table, self.seat),
            invitations.waiting_for_a_game(display, table),
            banter.too_soon(display, extras.picker),
        ]

    def _whole_hand(self) -> str | None:
        """List the cards in text, unless they are all on buttons. It goes above the picture, to keep that on screen."""
        hand = self.view.hand
        if self.buttons.all_shown:
            return None
        return self.words("hand-whole", count=len(hand), cards=self.card_labels.cards(hand, self.view.trump))

    def _absence(self) -> str | None:
        seat = self.table.seats[self.seat]
        if seat.away:
            return None if seat.left or game_lines.is_out(self.view, self.seat) else self.words("hand-away")
        return self.words(f"hand-clock-{seat.clock_action}") if seat.clock_action else None

    def _hint(self) -> str | None:
        advice, words = self.extras.advice, self.words
        if advice is None or advice.move not in self.view.legal:
            return words("hint-thinking") if self.extras.thinking else None
        key = "advice-wait" if advice.reason is Reason.WAIT else f"advice-{advice.move.action}"
        move = words(key, **self.card_labels.of_move(advice.move))
        return words("hint", move=move, reason=words(f"reason-{advice.reason}"))

    def _controls(self, room: int) -> list[Part]:
        """Return all the buttons. Those that come and go are above the cards, so nothing moves under a thumb."""
        cards, picker = self.buttons.cards(), self.extras.picker
        offers = [self._several(each) for each in self.seen.multi_card_plays]
        actions = self._actions(len(rows(offers, 5)))
        room -= count_components([*cards, *actions])
        while offers and count_components(rows(offers, 5)) > room - (banter.AS_MENU if picker else 0):
            offers.pop()
        above = rows(offers, 5)
        if picker and not self.table.seats[self.seat].left:
            reactions = banter.choices(self.display, self.table, room - count_components(above))
            above.insert(max(len(above) - picker.offers_below, 0), reactions)
        if self._is_first_hand() and count_components(above) + 2 <= room:
            above.insert(0, row(first_steps.learn(self.words)))
        return [*above, *cards, *actions]

    def _is_first_hand(self) -> bool:
        """Say whether the reader has finished no game, and has yet to play a card in this one."""
        view, own = self.view, self.table.seats[self.seat]
        if own.games or own.left or self.table.round > 1 or len(view.past) >= len(view.counts):
            return False
        return not any(move.seat == self.seat and move.card for bout in (*view.past, view.bout) for move in bout.moves)

    def _several(self, several: MultiCardPlay) -> Part:
        bout, cards = self.view.bout, several.cards
        custom_id = ids.of_several(self.table.id, self.table.round, bout.number, several)
        spelled = "+".join(map(self.card_labels.in_text().card, cards))
        listed = spelled if len(cards) <= _MOST_SPELLED else self.words("cards", count=len(cards))
        if listed == spelled and not bout.pairs and len(self.view.hand) > _USUAL_CARDS:
            return button(custom_id, spelled, Style.BLUE)
        key = "button-lead-several" if not bout.pairs else f"button-{several.action}-several"
        return button(custom_id, self.words(key, cards=listed), Style.BLUE)

    def _actions(self, offer_rows: int) -> list[Part]:
        """Return the rows under the cards. Pass keeps its slot when disabled, so Take never lands where it was."""
        table, view, words, seen = self.table, self.view, self.words, self.seen
        own, out = table.seats[self.seat], game_lines.is_out(view, self.seat)
        stopped = self.extras.asleep or (own.away and not (out or own.left))
        reopen = button(ids.make("hand", table.id), words("button-hand"), Style.GREEN) if stopped else None
        react = banter.toggle(
            table, self.extras.picker, offer_rows=offer_rows, label=words("button-react") if out else None
        )
        dots = menu.opener(words)
        if out or own.left:
            return [row(None if own.left else react, dots, reopen)]
        may_pass, hint, crowded = seen.may_pass, None, False
        if seen.may_hint:
            hint = button(
                ids.make("hint", table.id), words("button-hint"), lit=seen.has_move and not self.extras.thinking
            )
            widest = words("button-hint") + words("button-pass") + words("button-take", count=10)
            crowded = len(widest) > _LETTERS_IN_A_ROW
            if dots and self.extras.picker:
                dots = None
            elif dots and not crowded:  # a fifth button would wrap on a phone, so the menu offers the reactions
                react, dots = dots, None
        auto = auto_throw.switch(self.display, table, self.seat)
        style = Style.BLUE if may_pass else Style.GREY
        passing = button(self._id(Move(self.seat, Action.PASS)), words("button-pass"), style, lit=may_pass)
        return [
            row(*((react, dots) if crowded else ()), self.buttons.more(), reopen, auto),
            divider(),
            row(*(() if crowded else (react, dots)), hint, passing, self._take()),
        ]

    def _take(self) -> Part | None:
        bout, take = self.view.bout, Move(self.seat, Action.TAKE)
        if self.seat != bout.defender or not bout.pairs:
            return None
        label = self.words("button-take", count=len(bout.cards))
        return button(self._id(take), label, Style.RED, lit=take in self.view.legal)


def _move_id(table: Table, bout: Bout, move: Move) -> str:
    intent = Intent(table.round, bout.number, move.action, move.card, move.target, terms(bout, move.action))
    return ids.of_intent(table.id, intent)
