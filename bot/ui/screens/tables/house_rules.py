"""House rules: a private panel of menus, for a lobby or for a server's defaults. Each page fits a phone's screen."""

from collections.abc import Callable, Collection

from bot.tables import Pace, Setup, Table
from bot.ui import ids, options
from bot.ui.components import Accent, Screen, join_dots, panel, subtext, text, titled
from bot.ui.controls import Choice, Part, Style, button, close, rows, select
from bot.ui.display import Display
from bot.ui.options import Option
from bot.ui.translator import Translator

_TABS_A_ROW = 3
_ALWAYS_EXPLAINED = (options.PRESET.name, options.PACE.name)


def summary(words: Translator, setup: Setup, seats: int | None) -> str:
    """Sum up the rules in a line: the preset, or how they differ from Classic. The deck is named only for `seats`."""
    preset = options.PRESET.chosen(setup)
    listed = (
        *(() if preset == "teams" else (options.TEAMS,)),
        *(() if preset else (*options.RULES, *options.DEALING)),
        options.NEXT_LEAD,
        options.FOOL_LEAVES,
    )
    differing = [each for each in listed if each.chosen(setup) != each.chosen(Setup())]
    return join_dots(
        words(f"option-preset-{preset}") if preset else None,
        *(words(f"option-{each.name}-{each.chosen(setup)}") for each in differing),
        None if seats is None else words("cards", count=setup.house.deck_size(seats)),
        words(f"option-pace-{setup.pace}"),
        words("option-length-match") if setup.match else None,
        words("option-hints-on") if setup.hints else None,
        words("practice") if setup.practice else None,
        words("option-invited-only-on") if setup.invited_only else None,
    )


def also_changed(words: Translator, changed: Collection[Option], setup: Setup) -> str | None:
    """Say what became of the options that changed along with the chosen one."""
    keys = ((f"option-{each.name}", each.chosen(setup)) for each in changed)
    values = (f"{words(key)}: **{words(f'{key}-{value}')}**" for key, value in keys)
    return words("house-rules-also", changes=join_dots(*values)) if changed else None


def heading(title: str, *remarks: str | None) -> Part:
    return titled(title, *(subtext(line) for remark in remarks if remark for line in remark.split("\n")))


def menus(
    words: Translator,
    setup: Setup,
    page: str,
    custom_id: Callable[[Option], str],
    *,
    changed: str | None,
    without: Collection[str] = (),
    slow: bool = True,
) -> list[Part]:
    """Return a menu for each option of a page. The one just `changed` has its value explained beneath it.

    The `slow` pace is left out where it cannot be played.
    """
    parts = []
    for option in (option for option in _offered(setup, page) if option.name not in without):
        values = [name for name, value in option.values.items() if slow or value is not Pace.SLOW]
        choices, chosen = [choice(words, option, value) for value in values], option.chosen(setup)
        parts.append(select(custom_id(option), choices, chosen, prompt=words("option-own")))
        if chosen and option.name in (changed, *_ALWAYS_EXPLAINED):
            parts.append(text(subtext(choice(words, option, chosen).description)))
    return parts


def footer(words: Translator, current: str, custom_id: Callable[[str], str]) -> list[Part]:
    """Return More and Close for the first page. The others get a tab each, and Back."""
    first, *others = options.pages()
    if current == first:
        return rows([button(custom_id(options.SECOND_PAGE), words("page-more")), close(words)], _TABS_A_ROW)
    tabs = [
        button(custom_id(page), words(f"page-{page}"), Style.BLUE if page == current else Style.GREY)
        for page in (*others, first)
    ]
    return rows(tabs, _TABS_A_ROW)


def for_lobby(display: Display, table: Table, user: int, page: str, done: str | None, changed: str | None) -> Screen:
    words = display.words
    if user == table.host:
        body = menus(
            words,
            table.setup,
            page,
            lambda option: ids.make("set", table.id, option.name),
            changed=changed,
            slow=table.venue.has_bot,
        )
    else:
        body = [text(*(_described(words, option, table.setup) for option in _offered(table.setup, page)))]
    return panel(
        Accent.TABLE,
        heading(words("house-rules"), done, None if user == table.host else words("house-rules-read-only")),
        *body,
        *footer(words, page, lambda page: ids.make("rules", table.id, page)),
    )


def _offered(setup: Setup, page: str) -> list[Option]:
    return [option for option in options.pages()[page] if option.applies(setup)]


def _described(words: Translator, option: Option, setup: Setup) -> str | None:
    if (chosen := option.chosen(setup)) is None:
        return subtext(f"**{words('option-own')}**")
    _, label, meaning = choice(words, option, chosen)
    return subtext(f"**{label}.** {meaning}")


def choice(words: Translator, option: Option, value: str) -> Choice:
    if option.name == "language":
        return Choice(value, Translator(value)("language-name"), words("option-language.meaning"))
    key = f"option-{option.name}-{value}"
    return Choice(value, words(key), words(f"{key}.meaning"))
