"""The rules on one private page, as they are played at a table."""

from collections.abc import Iterator

from bot.engine import MIN_SEATS, full_deck
from bot.tables import Setup
from bot.ui import options
from bot.ui.components import Accent, Screen, divider, panel, subtext, text, titled
from bot.ui.controls import close, row
from bot.ui.display import Display
from bot.ui.screens.common import first_steps
from bot.ui.translator import Translator

PARAGRAPHS = ("goal", "beating", "throwing", "taking", "transferring", "end")
FOR_TEAMS = ("goal", "throwing", "transferring", "end")  # these are worded differently for teams
_ALWAYS_SAID = ("first-lead", "limit", "throw-after-take")
_SAID_IF_CHANGED = ("throwers", "one-at-a-time", "redeal", "trump-swap", "show-trump", "first-transfer")


def screen(display: Display, setup: Setup, seats: int = MIN_SEATS) -> Screen:
    words, rules = display.words, setup.house.rules
    order = ranks(setup.house.deck_size(seats))
    said = [
        words(f"guide-{name}{'.teams' if rules.teams and name in FOR_TEAMS else ''}", ranks=order)
        for name in PARAGRAPHS
        if name != "transferring" or rules.transfer
    ]
    return panel(
        Accent.TABLE,
        titled(words("guide-title"), "\n\n".join(said)),
        divider(),
        text(f"**{words('guide-house')}**", *map(subtext, _house_rules(words, setup))),
        row(first_steps.learn(words), close(words)),
    )


def ranks(deck: int) -> str:
    """List the ranks of a deck of this size, from low to high."""
    return "\u00a0".join(dict.fromkeys(card.face for card in sorted(full_deck(deck), key=lambda card: card.rank)))


def _house_rules(words: Translator, setup: Setup) -> Iterator[str]:
    for name in (*_ALWAYS_SAID, *_SAID_IF_CHANGED):
        option = options.find(name)[1]
        value = option.chosen(setup)
        if name in _ALWAYS_SAID or (option.applies(setup) and value != option.chosen(Setup())):
            yield f"**{words(f'option-{name}')}:** {words(f'option-{name}-{value}.meaning')}"
