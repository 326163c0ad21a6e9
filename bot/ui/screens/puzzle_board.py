"""The leaderboard's tab for the daily ending."""

from collections.abc import Sequence

from bot.storage.puzzles import PuzzleRow
from bot.ui import ids, names
from bot.ui.parts import Accent, Screen, button, divider, dotted, panel, row, small, text
from bot.ui.screens import board
from bot.ui.words import Words

_PAGE = 10


def screen(words: Words, found: Sequence[PuzzleRow], page: int, reader: int) -> Screen:
    pages = max(1, -(-len(found) // _PAGE))
    page = min(page, pages - 1)
    shown = list(found[page * _PAGE :][:_PAGE])
    shown += [each for each in found if each.user == reader and each not in shown]
    labels = names.apart([names.Named(each.user, each.name, each.username) for each in found])

    def entry(each: PuzzleRow) -> str:
        place = 1 + sum((other.streak, other.solved) > (each.streak, each.solved) for other in found)
        name = names.markdown(labels[each.user])
        who = f"▸ **{place}.** **{name}**" if each.user == reader else f"**{place}.** {name}"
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
        text(*map(entry, shown)) if shown else text(words("puzzle-board.empty")),
        pager if pages > 1 else None,
        divider(),
        *board.tabs(words, None),
    )
