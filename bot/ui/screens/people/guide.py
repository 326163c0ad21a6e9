"""The rules on two private pages that each fit a phone: the basics, and what is special at a table."""

from collections.abc import Iterator

from bot.engine import MIN_SEATS, full_deck
from bot.tables import Setup
from bot.ui import ids, options
from bot.ui.components import Accent, Screen, panel, subtext, titled
from bot.ui.controls import button, close, row
from bot.ui.display import Display
from bot.ui.screens.common import first_steps
from bot.ui.translator import Translator

BASICS, HOUSE = "title", "house"  # the pages, named by their headings' keys
_BASIC = ("goal", "beating", "throwing", "taking", "end")
PARAGRAPHS = (*_BASIC, "transferring")
FOR_TEAMS = ("goal", "throwing", "transferring", "end")  # these are worded differently for teams
_ALWAYS_SAID = ("first-lead", "limit", "throw-after-take")
_SAID_IF_CHANGED = ("throwers", "one-at-a-time", "redeal", "trump-swap", "show-trump", "first-transfer")


def screen(display: Display, setup: Setup, seats: int = MIN_SEATS, page: str = BASICS, table: int = 0) -> Screen:
    """Draw one page, with a button to the other. `table` is the id of the table whose rules these are, or 0."""
    words, rules = display.words, setup.house.rules
    order = ranks(setup.house.deck_size(seats))

    def paragraph(name: str) -> str:
        return words(f"guide-{name}{'.teams' if rules.teams and name in FOR_TEAMS else ''}", ranks=order)

    said: list[str | None]
    if page == BASICS:
        other, said = HOUSE, ["\n\n".join(map(paragraph, _BASIC))]
    else:
        transfers = [paragraph("transferring")] if rules.transfer else []
        other, said = BASICS, [*transfers, *map(subtext, _house_rules(words, setup))]
    turn = button(ids.make("guide-page", other, table), words(f"guide-{other}"))
    return panel(
        Accent.TABLE,
        titled(words(f"guide-{page}"), *said),
        row(turn, close(words) if page == BASICS else first_steps.learn(words)),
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
