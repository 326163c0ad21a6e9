"""House rules: a private panel of menus, for a lobby or for a server's defaults."""

from collections.abc import Callable

from bot.engine import PRESETS
from bot.tables import Setup, Table
from bot.ui import ids, options
from bot.ui.look import Look, seat_labels
from bot.ui.options import Option
from bot.ui.parts import Accent, Choice, Part, Screen, Style, button, divider, dotted, panel, row, select, small, text
from bot.ui.words import Words

SEATS = "seats"


def summary(words: Words, setup: Setup, seats: int) -> str:
    """The rules in a line: the preset, or else how they differ from Classic."""
    if preset := options.PRESET.chosen(setup):
        rules = [words(f"option-preset-{preset}")]
    else:
        classic = Setup(PRESETS["classic"])
        differing = [each for each in (*options.RULES, *options.DEALING) if each.chosen(setup) != each.chosen(classic)]
        rules = [words(f"option-{each.name}-{each.chosen(setup)}") for each in differing]
    return dotted(
        *rules,
        words("cards", count=setup.house.deck_size(seats)),
        words(f"option-pace-{setup.pace}"),
        words("option-length-match") if setup.match else None,
        words("option-hints-on") if setup.hints else None,
    )


def menus(words: Words, setup: Setup, page: str, custom_id: Callable[[Option], str], lit: bool = True) -> list[Part]:
    """Each option on the page, with what its current value does."""
    parts = []
    for option in options.pages()[page]:
        choices = [_choice(words, option, value) for value in option.values]
        chosen = option.chosen(setup)
        meaning = next((choice.description for choice in choices if choice.value == chosen), None)
        parts.append(text(f"**{words(f'option-{option.name}')}**", small(meaning)))
        parts.append(select(custom_id(option), choices, chosen, prompt=words("option-own"), lit=lit))
    return parts


def tabs(words: Words, pages: list[str], current: str, custom_id: Callable[[str], str]) -> Part:
    return row(
        *(
            button(custom_id(page), words(f"page-{page}"), Style.BLUE if page == current else Style.GREY)
            for page in pages
        )
    )


def for_lobby(look: Look, table: Table, user: int, page: str, done: str | None = None) -> Screen:
    words, hosting = look.words, user == table.host
    if page == SEATS:
        body = _seats(look, table) if hosting else []
    else:
        body = menus(words, table.setup, page, lambda option: ids.make("set", table.id, option.name), hosting)
    pages = [*options.pages(), *([SEATS] if hosting else [])]
    return panel(
        Accent.TABLE,
        text(f"### {words('house-rules')}", done, small(None if hosting else words("house-rules-read-only"))),
        divider(),
        *body,
        tabs(words, pages, page, lambda page: ids.make("rules", table.id, page)),
    )


def _choice(words: Words, option: Option, value: str) -> Choice:
    if option.name == "language":
        return Choice(value, Words(value)("language-name"), words("option-language.meaning"))
    key = f"option-{option.name}-{value}"
    return Choice(value, words(key), words(f"{key}.meaning"))


def _seats(look: Look, table: Table) -> list[Part]:
    others = [
        Choice(str(table.key(number)), seat_labels(look.words, table.seats)[number])
        for number, seat in enumerate(table.seats)
        if seat.user is None or seat.user != table.host
    ]
    if not others:
        return [text(look.words("remove-nobody"))]
    return [select(ids.make("remove", table.id), others, None, prompt=look.words("remove-seat"))]
