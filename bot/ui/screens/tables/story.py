"""The line that tells a finished game's story, and a computer's closing line."""

from bot.stories import best, from_play
from bot.tables import TableView
from bot.ui.components import subtext
from bot.ui.display import Display

WORDINGS = ("", ".second", ".third")


def line(display: Display, seen: TableView) -> str | None:
    """Return the story, which is the same for every reader. A game without a result has none."""
    table, view, words = seen.table, seen.view, display.words
    result = table.outcome.result if table.outcome else None
    if view is None or result is None:
        return None
    number, stored = (table.recorded.number, table.recorded.story) if table.recorded else (0, None)
    story = stored or best(from_play(view, result))  # a result from before release 0.3 has none stored
    return words(
        f"story-{story.kind}{WORDINGS[number % len(WORDINGS)]}",
        fool="" if story.fool is None else display.name(table, story.fool),
        other="" if story.other is None else display.name(table, story.other),
        card=display.card(story.card, view.trump) if story.card else "",
        count=story.figure,
        cards=words("cards", count=story.figure),
        trumps=words("story-count-trumps", count=story.figure),
        bouts=words("story-count-bouts", count=story.figure),
        games=words("story-count-games", count=story.figure),
    )


def closing(display: Display, seen: TableView) -> str | None:
    """Quote a computer that is the fool, or else the last one to go out. A draw or a game given up gets no line."""
    table = seen.table
    result = table.outcome.result if table.outcome else None
    if result is None or not result.fools or seen.view is None or not seen.view.over:
        return None
    wording = WORDINGS[(table.recorded.number if table.recorded else 0) % len(WORDINGS)]
    for seat in (seat for place in reversed(result.places) for seat in place):
        if level := table.seats[seat].level:
            said = display.words(f"closing-{level.animal}-{'lost' if seat in result.fools else 'won'}{wording}")
            return subtext(display.words("opponent-says", name=display.name(table, seat), line=said))
    return None
