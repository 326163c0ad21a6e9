"""The public lobby, and the buttons that each seated person has in private."""

from bot.ai import Level
from bot.engine import MAX_SEATS
from bot.runtime.refusals import Refusal
from bot.tables import Pace, Table, ladder
from bot.tables.gathering import seating, sides
from bot.tables.gathering.lobby import anyone_may_deal, can_deal_itself, cannot_deal
from bot.ui import ids, opponents
from bot.ui.components import Accent, Screen, countdown, join_dots, panel, subtext, titled
from bot.ui.controls import Choice, Part, Style, button, row, select
from bot.ui.display import Display
from bot.ui.screens.common import first_steps
from bot.ui.screens.common.game_lines import TEAM_MARKS
from bot.ui.screens.people import menu
from bot.ui.screens.tables import calls, house_rules, invitations
from bot.ui.translator import Translator


def screen(display: Display, table: Table) -> Screen:
    words, likely = display.words, _likely_step(table)

    def tap(verb: str, key: str | None = None) -> Part:
        style = Style.GREEN if verb == "join" else Style.BLUE if verb == likely else Style.GREY
        return button(ids.make(verb, table.id), words(key or f"button-{verb}"), style)

    teams = table.setup.house.rules.teams
    computer = tap("computer", "button-fill" if teams and sides.lacking(table) else None)
    seats = _sides(display, table) if teams else [_seat(display, table, number) for number in range(len(table.seats))]
    holds = table.guest_list.held_seats
    most = max(seating.capacity(table), len(table.seats))
    full = seating.room(table) <= 0 and not holds
    return panel(
        Accent.TABLE,
        titled(
            words("lobby-title", seats=len(table.seats), most=most),
            *seats,
            *(invitations.held(display, table, hold) for hold in holds if not teams or hold.order == sides.LAST),
            subtext(words("lobby-held", when=countdown(max(hold.until for hold in holds)))) if holds else None,
            invitations.queue(display, table),
            subtext(house_rules.summary(words, table.setup, min(most, len(table.seats) + len(holds)))),
            _waiting_for(display, table) or slow_start(words, table),
            subtext(words("direct-notice")) if table.setup.pace is Pace.SLOW and not table.setup.invited_only else None,
        ),
        _levels(words, table),
        row(tap("join"), tap("seats"), tap("deal")) if not full else row(tap("join", "button-next"), tap("deal")),
        row(computer if len(table.seats) < MAX_SEATS else None, tap("rules")),
        row(tap("solo") if likely == "solo" else None, calls.ping_me(words) if table.venue.has_bot else None),
    )


def own_buttons(display: Display, table: Table, seat: int) -> list[Part]:
    def tap(verb: str) -> Part:
        return button(ids.make(verb, table.id), display.words(f"button-{verb}"))

    may_change_side = table.setup.house.rules.teams and len(table.people) > 1
    hosting, other_side = table.seats[seat].user == table.host, 1 - table.seats[seat].side
    change = button(ids.make("side", table.id, other_side), display.words("button-side"))
    others = len(table.seats) > 1 or table.guest_list.awaited
    remove = button(ids.make("seats", table.id), display.words("remove-seat"))
    deal = button(ids.make("deal", table.id), display.words("button-deal"), Style.BLUE)  # pings can bury the lobby
    may_deal = _likely_step(table) == "deal" and (hosting or anyone_may_deal(table))
    return [
        row(change, tap("shuffle") if hosting else None) if may_change_side else {},
        row(deal if may_deal else None, remove if hosting and others else None),
        row(None if table.seats[seat].games else first_steps.learn(display.words, Style.BLUE)),
        row(tap("guide"), tap("leave"), menu.opener(display.words)),
    ]


def slow_start(words: Translator, table: Table) -> str | None:
    """Say how a slow lobby's game will begin."""
    if table.setup.pace is not Pace.SLOW:
        return None
    if any(hold.by for hold in table.guest_list.held_seats):
        return words("slow-start")
    if can_deal_itself(table) and anyone_may_deal(table):
        return words("slow-start.ready")
    return words("slow-start.joined" if table.guest_list.welcome else "slow-start.open")


def _likely_step(table: Table) -> str | None:
    """Return the verb of the button that the host probably wants next."""
    if table.guest_list.held_seats:
        return None
    if len(table.seats) == 1:
        return "solo"
    if table.setup.house.rules.teams and sides.lacking(table):
        return "computer"
    return None if cannot_deal(table) else "deal"


def _sides(display: Display, table: Table) -> list[str]:
    said, size = [], (len(table.seats) + (sides.lacking(table) or 0)) // 2
    for side, mark in enumerate(TEAM_MARKS):
        members = [_seat(display, table, number) for number, seat in enumerate(table.seats) if seat.side == side]
        returning = [hold for hold in table.guest_list.held_seats if hold.order < sides.LAST and hold.order % 2 == side]
        members += [invitations.held(display, table, hold) for hold in returning]
        said += [f"{mark} {line}" for line in members + [display.words("seat-empty")] * (size - len(members))]
        said += [] if side else [subtext(display.words("lobby-against")) or ""]
    return said


def _seat(display: Display, table: Table, number: int) -> str:
    seat, words = table.seats[number], display.words
    return join_dots(
        f"{display.cap(seat.user)}**{display.name(table, number)}**",
        words("seat-host") if seat.user and seat.user == table.host else None,
        words("opponent-level", number=seat.level.number) if seat.level else None,
        words("seat-deals") if seat.deals else None,
    )


def _waiting_for(display: Display, table: Table) -> str | None:
    if table.called and table.deadline is not None:
        called = display.names(table, [table.require_seat(user) for user in table.called])
        return display.words("lobby-calling", names=called, when=countdown(table.deadline))
    refused = cannot_deal(table)
    stuck = refused and refused.code in (Refusal.TOO_FEW_CARDS, Refusal.UNEVEN_SIDES)
    return f"⚠️ {display.refusal(refused)}" if refused and stuck else None


def _levels(words: Translator, table: Table) -> Part | None:
    level = next((seat.level for seat in table.seats if seat.level), None)
    offered = [each for each in Level if each is level or each in ladder.choices(table)]
    if level is None and (len(offered) == 1 or not ladder.climber(table)):
        return None
    choices = [
        Choice(each, f"{each.number}. {opponents.name(words, each)}", words(f"level-{each}.meaning"))
        for each in offered
    ]
    return select(ids.make("level", table.id), choices, level, prompt=words("ladder-choose"))
