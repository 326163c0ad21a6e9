"""Seasons, and voiding and restoring games."""

from collections.abc import Callable, Sequence

from bot.storage import AdminAction, GameSummary
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, join_dots, panel, plain_message, subtext, text, titled
from bot.ui.controls import Choice, Style, button, row, select
from bot.ui.display import seat_labels
from bot.ui.translator import Translator

_CHOICE_HOLDS = 100  # characters, in its label and in its description


def ask_season(words: Translator, current: int) -> Screen:
    return plain_message(
        words("admin-season.ask", current=current, following=current + 1),
        button(ids.make("admin-season", current), words("admin-season.confirm", following=current + 1), Style.RED),
        button(ids.make("admin-cancel"), words("admin-cancel")),
    )


def recent(words: Translator, action: AdminAction, games: Sequence[GameSummary]) -> Screen:
    """Draw a menu of the games that can be voided or restored."""
    title = words(f"admin-{action}")
    if not games:
        return panel(Accent.CALM, titled(title, words(f"admin-{action}.empty")))
    choices = [Choice(str(game.number), _cut(_label(words, game)), _cut(_players(words, game))) for game in games]
    menu = select(ids.make(f"admin-{action}"), choices, None, prompt=words("admin-pick-game"))
    return panel(Accent.CALM, titled(title, words(f"admin-{action}.meaning")), menu)


def done(
    words: Translator, action: AdminAction, number: int, game: GameSummary | None, warnings: Sequence[str]
) -> Screen:
    """Confirm that a game was voided or restored or, if `game` is None, say that it already was."""
    if game is None:
        return panel(Accent.CALM, text(words(f"admin-{action}.already", game=str(number))))
    undo = AdminAction.RESTORE if action is AdminAction.VOID else AdminAction.VOID
    return panel(
        Accent.CALM,
        text(
            f"**{words(f'changed-{action}', game=str(number))}**",
            _players(words, game, names.markdown),
            join_dots(_loser(words, game, names.markdown), _conceded(words, game)),
            f"<t:{int(game.outcome.at)}:f>",
            subtext(words("admin-counts-follow")),
            *(f"⚠️ {warning}" for warning in warnings),
        ),
        row(button(ids.make(f"admin-{undo}", number), words("admin-undo"))),
    )


def _label(words: Translator, game: GameSummary) -> str:
    return join_dots(words("result-number", number=str(game.number)), _conceded(words, game), _loser(words, game))


def _players(words: Translator, game: GameSummary, safe: Callable[[str], str] = str) -> str:
    return ", ".join(map(safe, seat_labels(words, game.players, words("erased-member"))))


def _cut(listed: str) -> str:
    """Shorten a text to fit a menu's entry, ending it with an ellipsis."""
    return listed if len(listed) <= _CHOICE_HOLDS else f"{listed[: _CHOICE_HOLDS - 1]}…"


def _conceded(words: Translator, game: GameSummary) -> str | None:
    return words("admin-conceded", bout=game.conceded_in) if game.conceded_in else None


def _loser(words: Translator, game: GameSummary, safe: Callable[[str], str] = str) -> str:
    result = game.outcome.result
    if result is None or result.fool is None:
        return words("form-draw")
    labels = seat_labels(words, game.players, words("erased-member"))
    return f"🃏 {' + '.join(safe(labels[seat]) for seat in result.fools)}"
