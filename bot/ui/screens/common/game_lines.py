"""The lines and the picture of a game, which both the table and the hands show."""

from collections.abc import Callable
from functools import lru_cache, partial

from bot.engine import Action, Card, Pair, Result, View
from bot.tables import Table, TableView
from bot.tables.playing import teams
from bot.tables.playing.voting import VoteEffect
from bot.ui.art import TablePicture
from bot.ui.art.portraits import Portrait
from bot.ui.art.seats import Role, SeatPicture
from bot.ui.card_labels import CardLabels
from bot.ui.components import countdown, join_dots
from bot.ui.display import Display
from bot.ui.reactions import Reaction
from bot.ui.translator import Translator

_VOTE_EFFECTS = {
    VoteEffect.CALLED_OFF: "vote-called-off",
    VoteEffect.PLAYED_OUT: "vote-played-out",
    VoteEffect.NO_WINNER: "vote-no-winner",
}

# The two differ in shape as well as in colour, and neither looks like a suit.
TEAM_MARKS = ("🟦", "🟠")


def team_mark(view: View, seat: int) -> str:
    """Return the mark of a seat's team and a space, or nothing without teams."""
    return f"{TEAM_MARKS[seat % 2]} " if view.rules.teams else ""


def side_mark(table: Table, number: int) -> str:
    """Return the `team_mark` of any seat of a table that has dealt, even one that sits this game out."""
    return f"{TEAM_MARKS[table.seats[number].order % 2]} " if table.setup.house.rules.teams else ""


def team(display: Display, table: Table, number: int) -> str:
    """Name a seat's team by its mark and members or, without teams, name the seat."""
    return side_mark(table, number) + " + ".join(display.name(table, each) for each in teams.members(table, number))


def joined(display: Display, names: list[str]) -> str:
    """Join names as the subject of a sentence."""
    return display.words("teams-and", first=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


def verdict(display: Display, result: Result, name: Callable[[int], str]) -> str:
    """Name the fool or fools, or say that the game was drawn."""
    if result.fool is None:
        return display.words("result-draw")
    if len(result.fools) > 1:
        return display.words("teams-fools", names=joined(display, [*map(name, result.fools)]))
    return display.words("result-fool", name=name(result.fool))


def role(view: View, seat: int) -> str:
    if seat == view.bout.defender:
        return "🛡️ "
    return "⚔️ " if seat == view.bout.attacker else ""


def reaction(display: Display, seat: int) -> str:
    """Return a space and the seat's reaction, or nothing."""
    return f" {shown.emoji}" if (shown := display.reaction(seat)) else ""


def is_out(view: View, seat: int) -> bool:
    return any(seat in place for place in view.out)


def trump_and_stock(display: Display, view: View) -> str:
    return _trump_and_stock(display.words, display.card_labels, view.turned, view.stock)


def _trump_and_stock(words: Translator, labels: CardLabels, turned: Card, stock: int) -> str:
    trump = labels.card(turned) if stock else labels.suit(turned.suit)
    return join_dots(words("trump", trump=trump), words("stock", count=stock))


def bout(display: Display, view: View) -> str | None:
    return f"### {display.card_labels.bout(view.bout.pairs)}" if view.bout.pairs else None


def last_bout(display: Display, table: Table, view: View) -> str | None:
    """Say how the last bout ended or, in the first bout, which card earned the lead."""
    if view.past:
        last = view.past[-1]
        key = "last-bout-taken" if last.taken else "last-bout-beaten"
        return display.words(key, name=display.name(table, last.defender), count=len(last.cards))
    if view.announced:
        return display.words("first-lead", name=display.name(table, view.lead), card=display.card(view.announced))
    return None


def last_move(display: Display, view: View, name: Callable[[int], str]) -> str | None:
    """Describe the bout's last move, unless the reader made it. A pass is skipped: it would show who is awaited."""
    moves = [move for move in view.bout.moves if move.action is not Action.PASS]
    if not moves or (move := moves[-1]).seat == view.seat:
        return None
    key = "moved-lead" if len(moves) == 1 else f"moved-{move.action}"
    return display.words(key, name=name(move.seat), **display.card_labels.of_move(move))


def defence_prompt(display: Display, view: View) -> str:
    """Tell the defender what they can do about the uncovered attacks."""
    actions = {move.action for move in view.legal}
    if actions & {Action.TRANSFER, Action.SHOW}:
        key = "prompt-beat-or-transfer" if Action.COVER in actions else "prompt-transfer"
    else:
        key = "prompt-beat" if Action.COVER in actions else "prompt-must-take"
    return display.words(key, cards=display.card_labels.listed(view.bout.uncovered))


def swap(display: Display, view: View, name: Callable[[int], str]) -> str | None:
    """Tell of the lowest trump's swap for the turned card, during the bout that follows it."""
    if view.swap is None or view.swap.after_bout != len(view.past):
        return None
    seat, gave, got, _ = view.swap
    return f"🔄 {display.words('trump-swapped', name=name(seat), gave=display.card(gave), got=display.card(got))}"


def trump_news(display: Display, table: Table, view: View) -> list[str]:
    """Tell of a swapped or shown trump for the whole bout, since the next move may follow within a second."""
    said = [swap(display, view, partial(display.name, table))]
    if (show := view.bout.show) and show.card:
        shown = display.words("moved-show", name=display.name(table, show.seat), card=display.card(show.card))
        said.append(f"👁️ {shown}")
    return [line for line in said if line]


def interruption(display: Display, table: Table) -> str | None:
    return display.words("interrupted") if table.interrupted == table.wait_number else None


def vote(display: Display, table: Table, seen: TableView) -> str | None:
    """Say who wants to end the game or the match, and what would become of the game."""
    if not table.votes or table.votes_until is None:
        return None
    words, voters = display.words, display.names(table, [table.require_seat(user) for user in table.votes])
    asked = words("vote-match" if table.setup.match else "vote", names=voters, count=len(table.votes))
    said = (asked, vote_effect(display, seen), words("vote-how", when=countdown(table.votes_until)))
    return " ".join(filter(None, said))


def vote_effect(display: Display, seen: TableView) -> str | None:
    """Say what the vote in progress will do if it carries."""
    if seen.vote_effect is None:
        return None
    said = display.words(_VOTE_EFFECTS[seen.vote_effect])
    return f"{said} {display.words('vote-unanswered')}" if seen.outvotes else said


def _seat_pictures(display: Display, table: Table, view: View) -> tuple[SeatPicture, ...]:
    marks = tuple([(seat.away, seat.user in display.capped) for seat in table.seats])
    roles, teams = (view.bout.attacker, view.bout.defender), view.rules.teams
    return _seats_from(
        display.player_portraits(table.seats), marks, view.counts, roles, view.out, teams, display.reactions
    )


@lru_cache(maxsize=256)
def _seats_from(
    portraits: tuple[Portrait, ...],
    marks: tuple[tuple[bool, bool], ...],
    counts: tuple[int, ...],
    attacker_and_defender: tuple[int, int],
    places: tuple[tuple[int, ...], ...],
    teams: bool,
    reactions: tuple[Reaction | None, ...],
) -> tuple[SeatPicture, ...]:
    """Describe the seats once for all of a table's messages."""
    roles = dict(zip(attacker_and_defender, (Role.ATTACKS, Role.DEFENDS), strict=True))
    out = {number for place in places for number in place}
    seated = zip(portraits, marks, counts, strict=False)  # some may be sitting out
    return tuple(
        SeatPicture(
            portrait,
            cards,
            role=None if number in out else roles.get(number),
            team=number % 2 if teams else None,
            out=number in out,
            away=away,
            capped=capped,
            reaction=reactions[number] if reactions else None,
        )
        for number, (portrait, (away, capped), cards) in enumerate(seated)
    )


def picture(display: Display, table: Table, view: View) -> TablePicture:
    """Return the table's picture. The last bout stays until the next lead, so that its final card is seen."""
    bout, seats = view.bout, _seat_pictures(display, table, view)
    if bout.pairs or not view.past:
        return TablePicture(bout.pairs, view.turned, view.stock, bout.taken, seats=seats)
    return TablePicture(view.past[-1].pairs, view.turned, view.stock, view.past[-1].taken, over=True, seats=seats)


def alt_text(display: Display, view: View) -> str:
    return _alt_text(display.words, display.card_labels.in_text(), view.bout.pairs, view.turned, view.stock)


@lru_cache(maxsize=256)
def _alt_text(words: Translator, labels: CardLabels, pairs: tuple[Pair, ...], turned: Card, stock: int) -> str:
    """Describe the picture once for all of a table's messages."""
    cards = words("table-picture", bout=labels.bout(pairs)) if pairs else None
    return join_dots(cards, _trump_and_stock(words, labels, turned, stock))
