"""The public lobby."""

from bot.ai import Level
from bot.engine import MAX_SEATS
from bot.tables import Refusal, Table
from bot.tables.lobby import cannot_deal
from bot.ui import ids
from bot.ui.look import Look
from bot.ui.parts import Accent, Choice, Part, Screen, Style, button, countdown, dotted, panel, row, select, small, text
from bot.ui.screens import house_rules


def screen(look: Look, table: Table) -> Screen:
    words = look.words

    def tap(verb: str, style: Style = Style.GREY) -> Part:
        return button(ids.make(verb, table.id), words(f"button-{verb}"), style)

    alone = len(table.seats) == 1
    return panel(
        Accent.TABLE,
        text(
            f"### {words('lobby-title', seats=len(table.seats), most=MAX_SEATS)}",
            *(_seat(look, table, number) for number in range(len(table.seats))),
            small(house_rules.summary(words, table.setup, len(table.seats))),
            _waiting_for(look, table),
        ),
        _levels(look, table),
        row(tap("join", Style.GREEN), tap("leave"), tap("deal", Style.GREY if alone else Style.BLUE)),
        row(tap("computer"), tap("rules")),
        row(tap("solo", Style.BLUE) if alone else None, tap("guide")),
    )


def _seat(look: Look, table: Table, number: int) -> str:
    seat, words = table.seats[number], look.words
    return dotted(
        f"**{look.name(table, number)}**",
        words("seat-host") if seat.user and seat.user == table.host else None,
        words(f"level-{seat.level}") if seat.level else None,
        words("seat-deals") if seat.deals else None,
    )


def _waiting_for(look: Look, table: Table) -> str | None:
    if table.called and table.deadline is not None:
        called = look.names(table, [table.require_seat(user) for user in table.called])
        return look.words("lobby-calling", names=called, when=countdown(table.deadline))
    refused = cannot_deal(table)
    return f"⚠️ {look.refusal(refused)}" if refused and refused.code is Refusal.TOO_FEW_CARDS else None


def _levels(look: Look, table: Table) -> Part | None:
    level = next((seat.level for seat in table.seats if seat.level), None)
    if level is None:
        return None
    choices = [Choice(each, look.words(f"level-{each}.choice"), look.words(f"level-{each}.meaning")) for each in Level]
    return select(ids.make("level", table.id), choices, level)
