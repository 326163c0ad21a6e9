"""The private panel and questions with which a night's organiser sets its start, removes a player or ends it."""

from collections.abc import Sequence
from datetime import tzinfo

from bot.nights import Night, NightView
from bot.ui import ids
from bot.ui.components import Accent, Screen, TextForm, panel, subtext, text, titled
from bot.ui.controls import MOST_CHOICES, Choice, Part, Style, button, close, row, rows, select
from bot.ui.input import start_times
from bot.ui.screens.nights.lines import NightLines
from bot.ui.translator import Translator

_MOST_STARTS = 9


def screen(words: Translator, seen: NightView, done: str | None = None, removed: int | None = None) -> Screen:
    """Draw the organiser's panel, with a button to let back anyone who has just been `removed`."""
    night, labels = seen.night, NightLines(words, seen).labels
    others = [Choice(str(each.user), labels[each.user]) for each in night.staying if each.user != seen.user]
    others.sort(key=lambda choice: choice.label.casefold())
    menus = []
    for start in range(0, len(others), MOST_CHOICES):
        choices, prompt = others[start : start + MOST_CHOICES], words("night-organise.remove")
        if len(others) > MOST_CHOICES:
            prompt = words("night-organise.remove-between", first=choices[0].label[:4], last=choices[-1].label[:4])
        menus.append(select(ids.make("night-remove", night.id, start), choices, None, prompt=prompt))
    cut = button(ids.make("night-ask-cut", night.id), words("night-organise.cut"))
    move = button(ids.make("night-ask-start", night.id), _move_label(words, night))
    undo = button(ids.make("night-readmit", night.id, removed), words("night-organise.undo")) if removed else None
    return panel(
        Accent.TABLE,
        titled(words("night-organise"), None if night.running else _named(words, night), done),
        row(undo),
        *menus,
        row(cut if night.round and night.has_rounds_to_deal else None, None if night.running else move),
        row(button(ids.make("night-ask-end", night.id), words("night-organise.end")), close(words)),
    )


def _move_label(words: Translator, night: Night) -> str:
    return words("start-move.set" if night.plan.starts is None else "start-move")


def which(words: Translator, asked: str, verb: str, nights: Sequence[Night], zone: tzinfo) -> Screen:
    """Ask which of several nights is meant, with a button of this verb for each."""
    buttons = []
    for night in nights:
        at = None if night.running else night.plan.starts
        label = _named(words, night) if at is None else start_times.label(at, zone, words)
        buttons.append(button(ids.make(verb, night.id), label))
    return panel(Accent.ACT, titled(words(asked)), *rows(buttons, 1), row(close(words)))


def which_start(words: Translator, offered: Sequence[float], zone: tzinfo, action: Sequence[object]) -> Screen:
    """Ask which start was meant. Each button's id is the `action`, a verb with its fields, and then the start."""
    buttons = [
        button(ids.make(*map(str, (*action, int(each)))), start_times.label(each, zone, words))
        for each in offered[:_MOST_STARTS]
    ]
    heading = titled(words("start-which"), subtext(words("start-which.hint")))
    return panel(Accent.ACT, heading, *rows(buttons, 1), row(close(words)))


def start_form(words: Translator, night: Night) -> TextForm:
    custom_id = ids.make("night-start-typed", night.id)
    return TextForm(custom_id, _move_label(words, night), words("start-move.field"), words("start-move.example"))


def question(words: Translator, seen: NightView) -> Screen:
    night = seen.night
    said = titled(
        words("night-end"),
        f"**{_named(words, night)}**",
        words("night-signed-up", count=len(night.staying)),
        words("night-end.played" if night.round else "night-end.unplayed"),
    )
    return _confirm(words, night, said, "night-end", words("night-end.confirm"))


def last_round(words: Translator, seen: NightView) -> Screen:
    said = titled(words("night-cut"), words("night-cut.meaning"))
    return _confirm(words, seen.night, said, "night-cut", words("night-cut.confirm"))


def early(words: Translator, seen: NightView) -> Screen:
    confirm = button(ids.make("night-begin-early", seen.night.id), words("night-early.confirm"), Style.RED)
    return panel(
        Accent.ACT,
        titled(words("night-early"), NightLines(words, seen).start(), words("night-early.meaning")),
        row(close(words), confirm),
    )


def said(line: str) -> Screen:
    """Draw one line as a panel, since Discord cannot turn a panel into a plain message."""
    return panel(Accent.CALM, text(line))


def _confirm(words: Translator, night: Night, said: Part, verb: str, label: str) -> Screen:
    back = button(ids.make("night-organise", night.id), words("button-night-back"))
    return panel(Accent.ACT, said, row(back, button(ids.make(verb, night.id), label, Style.RED)))


def _named(words: Translator, night: Night) -> str:
    if night.running or night.plan.starts is None:
        return words("night-named.running" if night.running else "night-named.unplanned")
    return words("night-named", date=f"<t:{int(night.plan.starts)}:F>")
