"""Lines about a game that both the table and the hands show."""

from bot.engine import Action, View
from bot.tables import Table
from bot.ui.look import Look
from bot.ui.parts import countdown, dotted


def role(view: View, seat: int) -> str:
    if seat == view.bout.defender:
        return "🛡️ "
    return "⚔️ " if seat == view.bout.attacker else ""


def is_out(view: View, seat: int) -> bool:
    return any(seat in place for place in view.out)


def trump_and_stock(look: Look, view: View) -> str:
    trump = look.faces.card(view.turned) if view.stock else look.faces.suit(view.trump)
    return dotted(look.words("trump", trump=trump), look.words("stock", count=view.stock))


def bout(look: Look, view: View) -> str | None:
    return f"### {look.faces.bout(view.bout.pairs)}" if view.bout.pairs else None


def last_bout(look: Look, table: Table, view: View) -> str | None:
    """How the last bout ended or, in the first, what earned the lead."""
    if view.past:
        last = view.past[-1]
        key = "last-bout-taken" if last.taken else "last-bout-beaten"
        return look.words(key, name=look.name(table, last.defender), count=len(last.cards))
    if view.announced:
        return look.words("first-lead", name=look.name(table, view.lead), card=look.faces.card(view.announced))
    return None


def last_move(look: Look, table: Table, view: View) -> str | None:
    """Passes are left out: they would show who is still being waited for."""
    moves = [move for move in view.bout.moves if move.action is not Action.PASS]
    if not moves:
        return last_bout(look, table, view)
    seat, action, card, target = moves[-1]
    cards = {name: look.faces.card(each) for name, each in (("card", card), ("target", target)) if each}
    return look.words("moved-lead" if len(moves) == 1 else f"moved-{action}", name=look.name(table, seat), **cards)


def interruption(look: Look, table: Table) -> str | None:
    return look.words("interrupted") if table.interrupted == table.step else None


def vote(look: Look, table: Table) -> str | None:
    if not table.votes or table.votes_until is None:
        return None
    voters = look.names(table, [table.require_seat(user) for user in table.votes])
    return look.words("vote", names=voters, count=len(table.votes), when=countdown(table.votes_until))
