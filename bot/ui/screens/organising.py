"""The private panel from which a night's organiser removes a player, shortens the night or ends it."""

from bot.nights import NightSight
from bot.ui import ids
from bot.ui.parts import Accent, Choice, Screen, Style, button, panel, row, select, text
from bot.ui.screens.closable import close
from bot.ui.screens.night_lines import NightLines
from bot.ui.words import Words

_MOST_CHOICES = 25  # in one menu


def screen(words: Words, sight: NightSight, done: str | None = None, removed: int | None = None) -> Screen:
    """Someone who has just been `removed` can be let back."""
    night, labels = sight.night, NightLines(words, sight).labels
    others = [Choice(str(each.user), labels[each.user]) for each in night.staying if each.user != sight.user]
    others.sort(key=lambda choice: choice.label.casefold())
    menus = []
    for start in range(0, len(others), _MOST_CHOICES):
        choices, prompt = others[start : start + _MOST_CHOICES], words("night-organise.remove")
        if len(others) > _MOST_CHOICES:
            prompt = words("night-organise.remove-between", first=choices[0].label[:4], last=choices[-1].label[:4])
        menus.append(select(ids.make("night-remove", night.id, start), choices, None, prompt=prompt))
    cut = button(ids.make("night-ask-cut", night.id), words("night-organise.cut"))
    undo = button(ids.make("night-readmit", night.id, removed), words("night-organise.undo")) if removed else None
    return panel(
        Accent.TABLE,
        text(f"### {words('night-organise')}", done),
        row(undo),
        *menus,
        row(cut if night.round and night.has_rounds_to_deal else None),
        row(button(ids.make("night-ask-end", night.id), words("night-organise.end")), close(words)),
    )


def question(words: Words, sight: NightSight) -> Screen:
    night = sight.night
    return panel(
        Accent.ACT,
        text(f"### {words('night-end')}", words("night-end.played" if night.round else "night-end.unplayed")),
        row(
            button(ids.make("night-organise", night.id), words("button-night-back")),
            button(ids.make("night-end", night.id), words("night-end.confirm"), Style.RED),
        ),
    )


def last_round(words: Words, sight: NightSight) -> Screen:
    night = sight.night
    return panel(
        Accent.ACT,
        text(f"### {words('night-cut')}", words("night-cut.meaning")),
        row(
            button(ids.make("night-organise", night.id), words("button-night-back")),
            button(ids.make("night-cut", night.id), words("night-cut.confirm"), Style.RED),
        ),
    )


def early(words: Words, sight: NightSight) -> Screen:
    confirm = button(ids.make("night-begin-early", sight.night.id), words("night-early.confirm"), Style.RED)
    return panel(
        Accent.ACT,
        text(f"### {words('night-early')}", NightLines(words, sight).start(), words("night-early.meaning")),
        row(close(words), confirm),
    )


def said(line: str) -> Screen:
    """In place of the panel, which Discord cannot turn into a plain message."""
    return panel(Accent.CALM, text(line))
