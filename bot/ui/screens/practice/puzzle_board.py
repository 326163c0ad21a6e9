"""The leaderboard's tab for the daily ending."""

from bot.storage.puzzles import PuzzlePage, PuzzleRow
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, button, divider, dotted, panel, row, small, text
from bot.ui.screens.boards import board
from bot.ui.translator import Translator


def screen(words: Translator, found: PuzzlePage, reader: int) -> Screen:
    page, pages = found.page, found.pages
    others = [names.Named(each.user, each.name, each.username) for each in found.namesakes if each.user]
    labels = names.apart([*others, *(names.Named(each.user, each.name, each.username) for each in found.rows)])

    def entry(each: PuzzleRow) -> str:
        name = names.markdown(labels[each.user])
        who = f"▸ **{each.place}.** **{name}**" if each.user == reader else f"**{each.place}.** {name}"
        record = words("puzzle-board.record", solved=each.solved, played=each.played, longest=each.longest_streak)
        return f"{dotted(who, f'**🔥 {each.streak}**')}\n{small(record)}"

    pager = row(
        button(ids.make("puzzle-board", max(page - 1, 0), "back"), "‹", lit=page > 0),
        button(ids.make("puzzle-board", 0, "top"), words("board-page", page=page + 1, pages=pages), lit=page > 0),
        button(ids.make("puzzle-board", page + 1, "next"), "›", lit=page < pages - 1),
    )
    return panel(
        Accent.FOOL,
        text(f"### {words('puzzle-board')}", small(words("puzzle-board.meaning"))),
        divider(),
        text(*map(entry, found.rows)) if found.rows else text(words("puzzle-board.empty")),
        pager if pages > 1 else None,
        divider(),
        *board.tabs(words, None),
    )
