"""How to play, in private pages."""

from bot.engine import Card, Rules
from bot.tables import Setup
from bot.ui import ids, options
from bot.ui.art import ResultPicture, TablePicture
from bot.ui.faces import Faces
from bot.ui.look import Look
from bot.ui.parts import Accent, Part, Picture, Screen, Style, button, panel, picture_slot, row, small, text
from bot.ui.screens.examples import TURNED, Example, examples

PAGES = ("goal", "beating", "throwing", "taking", "transferring", "end")
# A page's buttons carry these, in this order, so that they need neither the table nor the bot's memory.
FOLLOWED = ("transfer", "throwers", "limit", "throw-after-take", "one-at-a-time", "first-lead")
_HOUSE_RULES = {
    "goal": ("first-lead",),
    "throwing": ("throwers", "limit", "one-at-a-time"),
    "taking": ("throw-after-take",),
}
_A_TRUMP = Card.parse("10h")


def screen(look: Look, setup: Setup, page: str) -> Screen:
    words, rules, number = look.words, setup.house.rules, PAGES.index(page)
    example = examples(rules).get(page)
    picture, alt = _picture(look, example, rules) if example and look.pictures else (None, "")
    rule = words(
        f"guide-{page}.rule" if example else f"guide-{page}.off",
        trump=look.faces.suit(TURNED.suit),
        turned=look.faces.card(TURNED),
        marked=look.faces.card(_A_TRUMP, TURNED.suit),
    )
    house = [small(words(f"option-{name}-{_chosen(setup, name)}.meaning")) for name in _HOUSE_RULES.get(page, ())]
    return panel(
        Accent.TABLE,
        text(f"### {words(f'guide-{page}')}", rule.replace("\n", "\n\n")),
        text(f"**{words('guide-house')}**", *house) if house else None,
        picture_slot(alt) if picture else None,
        text(*_steps(look, page, example)) if example else None,
        text(small(words("guide-page", page=number + 1, pages=len(PAGES)))),
        row(
            _turn(setup, number, -1, words("guide-back"), Style.GREY),
            _turn(setup, number, 1, words("guide-next"), Style.BLUE),
        ),
        picture=picture,
    )


def _chosen(setup: Setup, name: str) -> str | None:
    return options.find(name)[1].chosen(setup)


def _steps(look: Look, page: str, example: Example) -> list[str]:
    said = [f"**{look.words('guide-example', trump=look.faces.suit(TURNED.suit))}**"]
    for name, move, allowed in example.steps:
        named = (("card", move.card), ("target", move.target))
        cards = {role: look.faces.card(card, TURNED.suit) for role, card in named if card}
        said.append(f"- {'' if allowed else '🚫 '}{look.words(f'guide-{page}.{name}', **cards)}")
    return said


def _picture(look: Look, example: Example, rules: Rules) -> tuple[Picture, str]:
    game = example.played(rules)
    if game.over:
        held = tuple(sorted(game.hands[game.playing[0]]))
        return ResultPicture(held, game.trump, 0, draw=False), look.words("result-fool.picture")
    bout = game.bout if game.bout.pairs else game.past[-1]
    alt = look.words("table-picture", bout=Faces().bout(bout.pairs))
    return TablePicture(bout.pairs, TURNED, len(example.stock.split()), bout.taken), alt


def _turn(setup: Setup, number: int, step: int, label: str, style: Style) -> Part:
    lit = 0 <= number + step < len(PAGES)
    custom_id = ids.make("lesson", PAGES[number + step if lit else number], *(_chosen(setup, n) for n in FOLLOWED))
    return button(custom_id, label, style, lit=lit)
