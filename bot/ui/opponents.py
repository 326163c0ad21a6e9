"""Who the six computer opponents are: their names, and how they react to a bout."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.engine import Bout
from bot.tables import Phase, Table
from bot.ui.names import MACHINE
from bot.ui.reactions import Reaction
from bot.ui.translator import Translator, languages

_BIG_BOUT = 3  # attacks
_QUIET_BOUTS = 3  # before a big one, or nobody reacts to it


class _Event(Enum):
    """What a big bout was, for its defender or its attacker."""

    TOOK = auto()
    DEFENDED = auto()
    MADE_THEM_TAKE = auto()
    THEY_DEFENDED = auto()


_TEMPERS: dict[str, dict[_Event, Reaction]] = {
    animal: {event: reaction for event, reaction in zip(_Event, reactions, strict=True) if reaction}
    for animal, reactions in {
        "hare": (Reaction.CRY, Reaction.LAUGH, Reaction.GASP, Reaction.PRAISE),
        "goat": (Reaction.GASP, Reaction.LAUGH, Reaction.GLOAT, Reaction.CRY),
        "magpie": (Reaction.LAUGH, Reaction.GLOAT, Reaction.LAUGH, Reaction.GASP),
        "badger": (Reaction.CRY, Reaction.GLOAT, None, Reaction.PRAISE),
        "wolf": (Reaction.GASP, Reaction.LAUGH, Reaction.GLOAT, None),
        "bear": (Reaction.PRAISE, None, Reaction.GLOAT, Reaction.PRAISE),
    }.items()
}


def name(words: Translator, level: str) -> str:
    """Return an opponent's name, which starts with the mark that no member's name can have."""
    return words(f"level-{level}")


def look_alikes(level: str) -> set[str]:
    """Return an opponent's name without its mark, in every language, since a hand and its table may differ."""
    return {name(Translator(each), level).removeprefix(MACHINE).strip() for each in languages()}


def ordinals(levels: Sequence[str | None]) -> list[int]:
    """Number from 1 the computers of which a table has several of a kind. Every other seat gets 0."""
    return [levels[: n + 1].count(level) if level and levels.count(level) > 1 else 0 for n, level in enumerate(levels)]


def reactions(table: Table) -> dict[int, Reaction]:
    """Return, by seat, a computer's reaction to the last bout. Only finished bouts are read, which everyone saw."""
    past = table.game.past if table.game else ()
    if not past or len(past[-1].pairs) < _BIG_BOUT or table.phase is not Phase.PLAYING:
        return {}
    last = past[-1]
    events = (_Event.TOOK, _Event.MADE_THEM_TAKE) if last.taken else (_Event.DEFENDED, _Event.THEY_DEFENDED)
    for seat, event in zip((last.defender, last.attacker), events, strict=True):
        if (level := table.seats[seat].level) and (felt := _TEMPERS[level.animal].get(event)) and _stands_out(past):
            return {seat: felt}
    return {}


def _stands_out(past: Sequence[Bout]) -> bool:
    return all(len(bout.pairs) < _BIG_BOUT for bout in past[-1 - _QUIET_BOUTS : -1])
