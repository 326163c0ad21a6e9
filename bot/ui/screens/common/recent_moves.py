"""Describes what has happened since the reader's last move. Passes are left out: who had nothing to throw is secret."""

from collections.abc import Callable, Sequence

from bot.engine import Action, Bout, Card, Move, View
from bot.ui.display import Display

MOST_EARLIER, MOST_NOW = 7, 6  # lines, so that the picture and the cards still share a phone's screen
_MOST_CARDS_A_LINE = 12
_CARDS_ACROSS = 7  # in a list, on a phone


class MoveLines:
    """Describes a game's moves to one reader. `name` gives a seat's name.

    The reader's last `auto_thrown` cards were thrown in for them, so those do not count as their own moves.
    """

    def __init__(self, display: Display, view: View, name: Callable[[int], str], auto_thrown: int = 0) -> None:
        self._auto_thrown = auto_thrown
        self.words, self.labels, self.view, self._seat_name = display.words, display.card_labels, view, name

    def since_own_move(self, most_now: int, most: int | None = None) -> tuple[list[str], list[str]]:
        """Describe the moves since the reader's last: the earlier ones, and at most `most_now` of the latest bout.

        To keep to `most` lines in all, an earlier bout loses its moves first, and then the oldest lines become
        a bare list of their cards.
        """
        view = self.view
        *over, (_, current) = self._unseen_bouts()
        earlier = [] if over or view.past or any(move.seat == view.seat for move in current) else self._deal()
        if over and not any(move.seat == view.seat for _, moves in over for move in moves):
            earlier = self._swap(0)
        if view.past and not over and not view.bout.pairs:
            over = [(view.past[-1], [])]
        # Each bout has its ending, which names its cards. The newest have their moves too, while there is room.
        told: list[tuple[list[str], list[str]]] = [([], self._ending(bout)) for bout, _ in over]
        now = self._moves(view.bout, current, over=False)
        most = MOST_EARLIER + MOST_NOW if most is None else max(most - min(len(over), 2), 2)  # endings may wrap
        room = min(MOST_EARLIER + (not view.bout.pairs), most - len(now)) - sum(len(ending) for _, ending in told)
        for (said, _), (bout, moves) in zip(reversed(told), reversed(over), strict=True):
            lines = self._moves(bout, moves, over=True)
            if (room := room - len(lines)) < 0:
                break
            said += lines
        if told and not now:
            now = told[-1][1]
            told[-1] = told[-1][0], []
        earlier += [line for moves, ending in told for line in (*moves, *ending)]
        if not now:
            earlier, now = [], earlier
        lines = [*earlier, *now]
        if len(lines) > most:
            played = [card for bout, _ in over for card in bout.cards] + [move.card for move in current if move.card]
            lines = self._folded(lines, most, played)
        split = max(len(lines) - min(len(now), most_now), 0)
        return lines[:split], lines[split:]

    def _folded(self, lines: list[str], most: int, played: list[Card]) -> list[str]:
        """Keep the newest lines, after one that lists the played cards which they do not name."""
        labels = {card: self.labels.card(card) for card in played}
        for count in range(most - 1, 0, -1):
            kept = "\n".join(lines[-count:])
            rest = [card for card, label in labels.items() if label not in kept]
            if count + len(rest) / _CARDS_ACROSS <= most:
                break
        return [self.words("moves-earlier", cards=self.labels.listed(rest))] * bool(rest) + lines[-count:]

    def _say(self, key: str, seat: int, **arguments: str | int) -> str:
        """Word what a seat did. The reader's own moves have a wording of their own, since the verb may differ."""
        if seat == self.view.seat:
            return self.words(f"{key}.you", **arguments)
        return self.words(key, name=self._seat_name(seat), **arguments)

    def _unseen_bouts(self) -> list[tuple[Bout, list[Move]]]:
        """Return each bout from the one in which the reader last moved, with its moves from that one on."""
        found, thrown = [], self._auto_thrown
        for bout in (self.view.bout, *self.view.past[: -MOST_EARLIER - 1 : -1]):
            moves = [move for move in bout.moves if move.action is not Action.PASS]
            own = [number for number, move in enumerate(moves) if move.seat == self.view.seat]
            own, thrown = own[: max(len(own) - thrown, 0)], max(thrown - len(own), 0)
            first = own[-1] if own else 0
            while first - 1 in own:
                first -= 1
            found.append((bout, moves[first:]))
            if own:
                break
        return found[::-1]

    def _moves(self, bout: Bout, moves: Sequence[Move], *, over: bool) -> list[str]:
        said = []
        for run in _runs(moves):
            first, seat = run[0], run[0].seat
            cards = self.labels.listed(move.card for move in run[:_MOST_CARDS_A_LINE] if move.card)
            if first.target:
                said.append(self._say("moved-cover", seat, card=cards, target=self.labels.card(first.target)))
            elif first.card:
                led = first == bout.moves[0]
                said.append(self._say("moved-lead" if led else f"moved-{first.action}", seat, card=cards))
            elif not (over and first is moves[-1]):  # the bout's ending says so
                said.append(self._say("story-take", seat))
        return said

    def _outcome(self, bout: Bout) -> str:
        shown = bout.pairs[-_MOST_CARDS_A_LINE // 2 :]
        cards = ("… " if shown != bout.pairs else "") + self.labels.bout(shown)
        key = "story-taken" if bout.taken else "story-beaten"
        return self._say(key, bout.defender, count=len(bout.cards), cards=cards)

    def _ending(self, bout: Bout) -> list[str]:
        view, said = self.view, [self._outcome(bout)]
        gone = [seat for place in view.out for seat in place if self._last_bout_of(seat) == bout.number]
        said += [self.words("story-out", name=self._seat_name(seat)) for seat in gone if seat != view.seat]
        return said + self._swap(bout.number)

    def _last_bout_of(self, seat: int) -> int | None:
        played = (bout for bout in reversed(self.view.past) if any(m.card and m.seat == seat for m in bout.moves))
        return next((bout.number for bout in played), None)

    def _deal(self) -> list[str]:
        view = self.view
        if view.announced is None:
            return self._swap(0)
        first = self._say("story-first-lead", view.lead, card=self.labels.card(view.announced))
        return [first, *self._swap(0)]

    def _swap(self, after_bout: int) -> list[str]:
        swap = self.view.swap
        if swap is None or swap.after_bout != after_bout:
            return []
        cards = {"gave": self.labels.card(swap.gave), "got": self.labels.card(swap.got)}
        return [self._say("story-swap", swap.seat, **cards)]


def _runs(moves: Sequence[Move]) -> list[list[Move]]:
    """Group the moves that share a line: a player's attacks in a row, with the transfer that they may follow."""
    runs: list[list[Move]] = []
    for move in moves:
        same_player = runs and move.seat == runs[-1][0].seat
        if same_player and move.action is Action.ATTACK and runs[-1][0].action in (Action.ATTACK, Action.TRANSFER):
            runs[-1].append(move)
        else:
            runs.append([move])
    return runs
