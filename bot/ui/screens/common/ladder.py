"""The lines that say how far someone has climbed the ladder of computer opponents."""

from bot.engine import Result
from bot.storage import RUNGS, WINS_A_RUNG, Progress
from bot.tables import Table, ladder
from bot.ui import opponents
from bot.ui.components import subtext
from bot.ui.translator import Translator


def opponent(words: Translator, beaten: int) -> str:
    return opponents.name(words, ladder.next_opponent(beaten))


def standing(words: Translator, progress: Progress) -> str:
    if progress.beaten == RUNGS:
        return words("ladder-top")
    return words("ladder-next", name=opponent(words, progress.beaten), wins=progress.wins, needed=WINS_A_RUNG)


def on_board(words: Translator, beaten: int) -> str:
    score = words("ladder-score", beaten=beaten, rungs=RUNGS)
    return f"{score} 👑" if beaten == RUNGS else score


def after_game(words: Translator, table: Table, result: Result) -> list[str | None]:
    """Say how the player of a game against one computer stands, and why a win did not count."""
    if table.recorded is None or (news := table.recorded.ladder) is None:
        return []
    if news.moved_up and news.beaten < RUNGS:
        return [words("ladder-up", name=opponent(words, news.beaten))]
    said = standing(words, Progress(news.beaten, news.wins))
    if news.counted or news.beaten == RUNGS or result.fool is None or table.seats[result.fool].user:
        return [said]
    if not news.climbing:
        return [said, subtext(words("ladder-other", name=opponent(words, news.beaten)))]
    return [said, subtext(words("ladder-hint.won" if table.seats[1 - result.fool].hinted else "ladder-stood-in"))]


def during_game(words: Translator, table: Table, seat: int) -> str | None:
    """Warn that Hint costs this game its place on the ladder, or say why it has none."""
    own = table.seats[seat]
    if ladder.climbing(table):
        return subtext(words("ladder-hint.used" if own.hinted else "ladder-hint"))
    if ladder.climber(table) and own.beaten < RUNGS and not table.setup.practice:
        return subtext(words("ladder-other", name=opponent(words, own.beaten)))
    return None
