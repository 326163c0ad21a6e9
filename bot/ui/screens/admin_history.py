"""Seasons, and voiding and restoring games."""

from collections.abc import Callable, Sequence

from bot.storage import AdminAction, GameSummary, Player
from bot.ui import ids, names
from bot.ui.parts import Accent, Choice, Screen, Style, button, dotted, note, panel, row, select, small, text
from bot.ui.words import Words

_DESCRIPTION_HOLDS = 100


def ask_season(words: Words, current: int) -> Screen:
    return note(
        words("admin-season.ask", current=current, following=current + 1),
        button(ids.make("admin-season", current), words("admin-season.confirm", following=current + 1), Style.RED),
        button(ids.make("admin-cancel"), words("admin-cancel")),
    )


def recent(words: Words, action: AdminAction, games: Sequence[GameSummary]) -> Screen:
    """The games that `action` can be done to."""
    title = f"### {words(f'admin-{action}')}"
    if not games:
        return panel(Accent.CALM, text(title, words(f"admin-{action}.empty")))
    choices = [
        Choice(
            str(game.number),
            dotted(words("result-number", number=str(game.number)), _loser(words, game, names.plain)),
            _players(words, game, names.plain)[:_DESCRIPTION_HOLDS],
        )
        for game in games
    ]
    menu = select(ids.make(f"admin-{action}"), choices, None, prompt=words("admin-pick-game"))
    return panel(Accent.CALM, text(title, words(f"admin-{action}.meaning")), menu)


def done(words: Words, action: AdminAction, number: int, game: GameSummary | None) -> Screen:
    """With no `game`, it was that way already."""
    if game is None:
        return panel(Accent.CALM, text(words(f"admin-{action}.already", game=str(number))))
    undo = AdminAction.RESTORE if action is AdminAction.VOID else AdminAction.VOID
    return panel(
        Accent.CALM,
        text(
            f"**{words(f'changed-{action}', game=str(number))}**",
            _players(words, game, names.escaped),
            _loser(words, game, names.escaped),
            f"<t:{int(game.outcome.at)}:f>",
            small(words("admin-counts-follow")),
        ),
        row(button(ids.make(f"admin-{undo}", number), words("admin-undo"))),
    )


def _name(words: Words, player: Player, safe: Callable[[str], str]) -> str:
    return safe(player.name) if player.user else words("admin-computer" if player.level else "erased-member")


def _players(words: Words, game: GameSummary, safe: Callable[[str], str]) -> str:
    return ", ".join(_name(words, player, safe) for player in game.players)


def _loser(words: Words, game: GameSummary, safe: Callable[[str], str]) -> str:
    result = game.outcome.result
    if result is None or result.fool is None:
        return words("form-draw")
    return f"🃏 {_name(words, game.players[result.fool], safe)}"
