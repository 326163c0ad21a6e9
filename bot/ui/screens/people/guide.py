"""How to play, in private pages."""

from functools import partial

from bot.engine import Card, Rules, Throwers
from bot.tables import Setup
from bot.ui import ids, options
from bot.ui.art import ResultPicture, TablePicture
from bot.ui.art.portraits import Portrait
from bot.ui.components import Accent, Picture, Screen, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display
from bot.ui.screens.people.guide_examples import TURNED, Example, examples

PAGES = ("goal", "beating", "throwing", "taking", "transferring", "end")
# A page's buttons carry these, in this order, so that a guide outlives its table and the bot's memory.
FOLLOWED = ("transfer", "throwers", "limit", "throw-after-take", "one-at-a-time", "first-lead")
# These follow as one field, with the index of each one's value, because an id holds only 100 characters.
_RARE = ("teams", "show-trump", "first-transfer", "trump-swap", "redeal")
_FROM_SERVER = "server"
_HOUSE_RULES = {
    "goal": ("first-lead", "redeal", "trump-swap"),
    "throwing": ("throwers", "limit", "one-at-a-time"),
    "taking": ("throw-after-take",),
    "transferring": ("show-trump", "first-transfer"),
}
TEAM_PAGES = ("goal", "throwing", "transferring", "end")  # whose rule is worded differently for teams
_A_TRUMP = Card.parse("10h")


def screen(display: Display, setup: Setup, page: str, *, from_server: bool = False) -> Screen:
    """Draw a page of the guide. `from_server` says that the setup is the server's default, and no table's."""
    words, rules, number = display.words, setup.house.rules, PAGES.index(page)
    example = examples(rules).get(page)
    picture, alt = _picture(display, example, rules) if example and display.pictures else (None, "")
    wording = "teams" if rules.teams and page in TEAM_PAGES else "rule"
    rule = words(
        f"guide-{page}.{wording if example else 'off'}",
        trump=display.card_labels.suit(TURNED.suit),
        turned=display.card(TURNED),
        marked=display.card(_A_TRUMP, TURNED.suit),
    )
    house = [subtext(words(f"option-{name}-{_chosen(setup, name)}.meaning")) for name in _worth_saying(setup, page)]
    carried = [*_carried(setup), *([_FROM_SERVER] if from_server else [])]

    def turn(step: int, label: str, style: Style) -> Part:
        lit = 0 <= number + step < len(PAGES)
        return button(ids.make("lesson", PAGES[number + step] if lit else page, *carried), label, style, lit=lit)

    return panel(
        Accent.TABLE,
        titled(words(f"guide-{page}"), rule.replace("\n", "\n\n")),
        text(f"**{words('guide-house')}**", *house) if house else None,
        picture_slot(alt) if picture else None,
        text(*_steps(display, page, example)) if example else None,
        text(subtext(words("guide-page", page=number + 1, pages=len(PAGES)))),
        row(turn(-1, words("guide-back"), Style.GREY), turn(1, words("guide-next"), Style.BLUE)),
        picture=picture,
    )


def read(fields: ids.IdFields) -> tuple[str, Setup | None]:
    """Return the page that a button turns to, and the rules that it was drawn by, or None for the server's."""
    page, setup = PAGES[fields.read(PAGES.index)], Setup()
    for name in FOLLOWED:
        setup = fields.read(partial(options.find(name)[1].set, setup))
    setup = fields.read(partial(_with_rare, setup))
    return page, None if fields else setup


def _carried(setup: Setup) -> list[str | None]:
    rare = (list(options.find(name)[1].values).index(_chosen(setup, name) or "") for name in _RARE)
    return [*(_chosen(setup, name) for name in FOLLOWED), "".join(map(str, rare))]


def _with_rare(setup: Setup, digits: str) -> Setup:
    for name, digit in zip(_RARE, digits, strict=True):
        option = options.find(name)[1]
        setup = option.set(setup, list(option.values)[int(digit)])
    return setup


def _worth_saying(setup: Setup, page: str) -> list[str]:
    """Return the house rules that a page explains. A rare one is included only where it is played."""
    rules = setup.house.rules
    rare = (options.find(name)[1] for name in _RARE)
    unsaid = {each.name for each in rare if not each.applies(setup) or each.chosen(setup) == each.chosen(Setup())}
    if rules.teams and rules.throwers is Throwers.ALL:
        unsaid.add("throwers")  # its meaning would let the defender's partners throw in
    return [name for name in _HOUSE_RULES.get(page, ()) if name not in unsaid]


def _chosen(setup: Setup, name: str) -> str | None:
    return options.find(name)[1].chosen(setup)


def _steps(display: Display, page: str, example: Example) -> list[str]:
    said = [f"**{display.words('guide-example', trump=display.card_labels.suit(TURNED.suit))}**"]
    for name, move, allowed in example.steps:
        cards = display.card_labels.of_move(move, TURNED.suit)
        said.append(f"- {'' if allowed else '🚫 '}{display.words(f'guide-{page}.{name}', **cards)}")
    return said


def _picture(display: Display, example: Example, rules: Rules) -> tuple[Picture, str]:
    game = example.played(rules)
    if game.over:
        held = tuple(sorted(game.hands[game.playing[0]]))
        alt = display.words("teams-fools.picture" if rules.teams else "result-fool.picture")
        return ResultPicture(held, game.trump, portraits=tuple(map(Portrait, game.fools))), alt
    bout = game.bout if game.bout.pairs else game.past[-1]
    alt = display.words("table-picture", bout=display.card_labels.in_text().bout(bout.pairs))
    return TablePicture(bout.pairs, TURNED, len(example.stock.split()), bout.taken), alt
