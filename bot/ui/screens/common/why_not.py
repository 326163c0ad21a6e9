"""What a grey card says when it is tapped."""

from collections.abc import Callable, Sequence

from bot.engine import Card, View
from bot.engine.objections import objection
from bot.ui.display import Display
from bot.ui.translator import Translator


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
