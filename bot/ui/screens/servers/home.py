"""The greeting in a new server, and the admins' panel for its home channel."""

from datetime import datetime

from babel.dates import get_timezone_location

from bot.storage import zone_of
from bot.storage.servers.editions import MOST_IGNORED, Subscription, next_due
from bot.ui import ids
from bot.ui.components import Accent, Screen, TextForm, panel, subtext, text, titled
from bot.ui.controls import ChannelKind, Choice, Part, Style, button, channel_select, row, select
from bot.ui.screens.boards.weekly import play_button
from bot.ui.screens.common import first_steps
from bot.ui.translator import Translator, locale_of

MORNINGS, MONDAYS, OFF = "mornings", "mondays", "off"
ZONES = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York", "America/Sao_Paulo", "UTC"),
    *("Europe/London", "Europe/Berlin", "Europe/Warsaw", "Europe/Kyiv", "Europe/Riga", "Asia/Jerusalem"),
    *("Europe/Istanbul", "Europe/Moscow", "Asia/Tbilisi", "Asia/Yekaterinburg", "Asia/Almaty", "Asia/Kolkata"),
    *("Asia/Novosibirsk", "Asia/Singapore", "Asia/Tokyo", "Asia/Vladivostok", "Australia/Sydney", "Pacific/Auckland"),
)
_POSTABLE = (ChannelKind.TEXT, ChannelKind.NEWS)


def greeting(words: Translator) -> Screen:
    adopt = button(ids.make("admin-home"), words("home-button.adopt"))
    return Screen([row(play_button(words), first_steps.learn(words)), row(adopt)], content=words("greeting"))


def settings(words: Translator, found: Subscription | None, now: float, done: str | None, *, ask_zone: bool) -> Screen:
    """Draw the panel that chooses the home channel and how often it gets a post."""
    chosen = OFF if found is None else MONDAYS if found.daily_since is None else MORNINGS
    labels = {MORNINGS: words("home-button.mornings"), MONDAYS: words("home-button.mondays"), OFF: words("admin-off")}
    choices = [
        button(ids.make("admin-weekly", each), label, Style.BLUE if each == chosen else Style.GREY, lit=each != chosen)
        for each, label in labels.items()
    ]
    channel = [found.channel] if found else []
    return panel(
        Accent.CALM,
        titled(words("admin-weekly"), subtext(words("admin-weekly.meaning")), done, *_state(words, found, now)),
        channel_select(ids.make("admin-weekly"), words("admin-weekly.prompt"), _POSTABLE, channel, most=1),
        row(*choices),
        *(_zone_question(words, now) if ask_zone and chosen == MORNINGS else ()),
    )


def confirmed(words: Translator, found: Subscription | None, now: float, done: str, *, ask_zone: bool) -> Screen:
    """Draw the short answer to the greeting's button, or to the question of the time zone."""
    if ask_zone:
        return panel(Accent.CALM, text(done), *_zone_question(words, now))
    return panel(Accent.CALM, text(done, *_state(words, found, now), subtext(words("home-change"))))


def zone_form(words: Translator) -> TextForm:
    return TextForm(ids.make("admin-zone"), words("admin-time-zone"), words("home-zone.label"), "Lisbon, UTC+3")


def _state(words: Translator, found: Subscription | None, now: float) -> list[str | None]:
    if found is None:
        return []
    key = "admin-weekly.next" if found.daily_since is None else "home-next"
    quiet = found.daily_since is not None and found.mornings.ignored >= MOST_IGNORED
    return [
        words("home-quiet") if quiet else words(key, when=f"<t:{int(next_due(found, now))}:f>"),
        f"⚠️ {words('admin-weekly.refused', reason=found.refusal)}" if found.refusal else None,
    ]


def _zone_question(words: Translator, now: float) -> list[Part]:
    clocks = [
        Choice(zone, f"{datetime.fromtimestamp(now, zone_of(zone)):%H:%M} · {_city(words, zone)}") for zone in ZONES
    ]
    return [
        text(f"**{words('home-zone')}**", subtext(words("home-zone.meaning"))),
        select(ids.make("admin-zone"), clocks, None, prompt=words("home-zone.prompt")),
        row(button(ids.make("admin-zone-form"), words("home-zone.other"))),
    ]


def _city(words: Translator, zone: str) -> str:
    return zone if zone == "UTC" else get_timezone_location(zone, locale_of(words.language), return_city=True)
