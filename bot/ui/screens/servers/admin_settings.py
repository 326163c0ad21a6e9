"""A server's settings, for its admins. `done` says what the last change did, and `fault` is the role's fault code."""

from collections.abc import Callable, Sequence

from bot.storage import ServerSettings
from bot.storage.servers.editions import Subscription
from bot.tables import Setup
from bot.ui import ids
from bot.ui.components import Accent, Screen, divided, panel, subtext, text, titled
from bot.ui.controls import MOST_CHOICES, ChannelKind, Choice, Part, button, channel_select, row, select
from bot.ui.screens.servers.admin_changes import mentions
from bot.ui.screens.tables import house_rules
from bot.ui.translator import Translator, languages

AUTOMATIC = "auto"
_FEWEST_SEATS = 2
_PLAYABLE = (ChannelKind.TEXT, ChannelKind.NEWS, ChannelKind.FORUM, ChannelKind.VOICE)


def overview(
    words: Translator,
    server: ServerSettings,
    season: int,
    fault: str | None,
    warnings: Sequence[str],
    weekly: Subscription | None,
) -> Screen:
    values = {
        "rules": house_rules.summary(words, Setup.from_json(server.setup), _FEWEST_SEATS),
        "language": Translator(server.language)("language-name") if server.language else words("admin-automatic"),
        "time-zone": f"`{server.time_zone}`",
        "channels": mentions(server.channels) or words("admin-anywhere"),
        "threads": words("admin-on" if server.threads else "admin-off"),
        "fool-role": "\n⚠️ ".join([_role(words, server, fault), *warnings]),
        "weekly": _home(words, weekly) if weekly else words("admin-off"),
        "season": str(season),
    }
    listed = divided(
        text(f"**{words(f'admin-{name}')}**: {value}", subtext(f"/durak-admin {name}"))
        for name, value in values.items()
    )
    log = button(ids.make("admin-log", 0), words("admin-log"))
    return panel(Accent.CALM, titled(words("admin-settings")), *listed, row(log))


def rules(
    words: Translator, server: ServerSettings, page: str, done: str | None = None, changed: str | None = None
) -> Screen:
    """Draw the default rules. The language has its own screen, because a server may leave it automatic."""
    setup = Setup.from_json(server.setup)
    return panel(
        Accent.TABLE,
        house_rules.heading(words("admin-rules"), done or words("admin-rules.meaning")),
        *house_rules.menus(
            words, setup, page, lambda option: ids.make("admin-set", option.name), changed=changed, without=["language"]
        ),
        *house_rules.footer(words, page, lambda page: ids.make("admin-rules", page)),
    )


def language(words: Translator, server: ServerSettings, done: str | None = None) -> Screen:
    choices = [Choice(AUTOMATIC, words("admin-automatic"), words("admin-automatic.meaning"))]
    choices += [Choice(code, Translator(code)("language-name")) for code in languages()]
    menu = select(ids.make("admin-language"), choices, server.language or AUTOMATIC)
    return panel(Accent.CALM, _heading(words, "language", done), menu)


def channels(
    words: Translator, server: ServerSettings, exists: Callable[[int], object], done: str | None = None
) -> Screen:
    chosen = [channel for channel in server.channels if exists(channel)]
    menu = channel_select(ids.make("admin-channels"), words("admin-channels.prompt"), _PLAYABLE, chosen, MOST_CHOICES)
    anywhere = button(ids.make("admin-channels", "any"), words("admin-channels.clear"), lit=bool(server.channels))
    return panel(Accent.CALM, _heading(words, "channels", done), menu, row(anywhere))


def fool_role(
    words: Translator, server: ServerSettings, fault: str | None, done: str | None, warnings: Sequence[str]
) -> Screen:
    role = _role(words, server, fault) if server.fool_role else words("admin-fool-role.none")
    return panel(
        Accent.FOOL,
        _heading(words, "fool-role", done),
        text(role) if fault or not done else None,
        text(*(f"⚠️ {warning}" for warning in warnings)),
        row(button(ids.make("admin-no-role"), words("admin-fool-role.clear"))) if server.fool_role else None,
    )


def _heading(words: Translator, name: str, done: str | None) -> Part:
    return titled(words(f"admin-{name}"), subtext(words(f"admin-{name}.meaning")), done)


def _home(words: Translator, found: Subscription) -> str:
    often = words("home-button.mondays" if found.daily_since is None else "home-button.mornings")
    return f"<#{found.channel}> · {often}{' ⚠️' if found.refusal else ''}"


def _role(words: Translator, server: ServerSettings, fault: str | None) -> str:
    if server.fool_role is None:
        return words("admin-off")
    warning = f"\n⚠️ {words('admin-fool-role.stuck', why=words(f'role-fault-{fault}'))}" if fault else ""
    return f"<@&{server.fool_role}>{warning}"
