"""The leaderboard's tab for the daily ending."""

from bot.storage.puzzles import PuzzlePage, PuzzleRow
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, divider, join_dots, panel, subtext, text, titled
from bot.ui.screens.boards import board
from bot.ui.translator import Translator


def screen(words: Translator, found: PuzzlePage, reader: int) -> Screen:
    labels = names.distinct_labels([*found.namesakes, *found.rows])

    def entry(each: PuzzleRow) -> str:
        name = names.markdown(labels[each.user])
        who = f"▸ **{each.place}.** **{name}**" if each.user == reader else f"**{each.place}.** {name}"
        record = words("puzzle-board.record", solved=each.solved, played=each.played, longest=each.longest_streak)
        return f"{join_dots(who, f'**🔥 {each.streak}**')}\n{subtext(record)}"

    return panel(
        Accent.FOOL,
        titled(words("puzzle-board"), subtext(words("puzzle-board.meaning"))),
        divider(),
        text(*map(entry, found.rows)) if found.rows else text(words("puzzle-board.empty")),
        board.pager(words, found.page, found.pages, lambda page, control: ids.make("puzzle-board", page, control)),
        divider(),
        *board.tabs(words, None),
    )
