"""The line that tells a finished game's story."""

from bot.tables import TableView
from bot.ui.display import Display


def line(display: Display, seen: TableView) -> str | None:
    """Return the story, which is the same for every reader. A game without a result has none."""
    table, view = seen.table, seen.view
    result = table.outcome.result if table.outcome else None
    if view is None or result is None:
        return None
    if result.fool is None:
        return display.words("result-stalemate" if any(view.counts) else "result-all-out")
    if not view.over:
        return display.words("result-conceded", name=display.name(table, result.fool))
    return display.words("result-epaulettes", count=result.epaulettes) if result.epaulettes else None
