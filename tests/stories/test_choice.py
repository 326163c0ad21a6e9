"""Which of the true stories is told, and how long its line is."""

import pytest

from bot.stories import Story, best
from bot.stories import StoryKind as Kind
from bot.ui.screens.tables.story import WORDINGS
from bot.ui.translator import Translator

TWO_LINES = 84  # letters, on a phone


def test_the_most_remarkable_story_is_told_unless_it_was_told_last():
    maker, aces, take = true = [Story(Kind.MAKER), Story(Kind.FOUR_ACES), Story(Kind.HUGE_TAKE)]
    assert best(true) == aces
    assert best(true, Kind.FOUR_ACES) == best(true, None, Kind.FOUR_ACES) == take
    assert best(true, Kind.FOUR_ACES, Kind.HUGE_TAKE) == maker
    assert best([aces, take], Kind.FOUR_ACES, Kind.HUGE_TAKE) == take


@pytest.mark.parametrize("language", ["en", "de", "ru", "uk"])
def test_every_wording_is_different_and_fits_two_lines(language):
    words = Translator(language)
    figures = {unit: words(f"story-count-{unit}", count=12) for unit in ("trumps", "bouts", "games")}
    given = {"fool": "Boris", "other": "Marie", "card": "10♥", "count": 12, "cards": words("cards", count=12)}
    lines = [words(f"story-{kind}{wording}", **given, **figures) for kind in Kind for wording in WORDINGS]
    assert len(set(lines)) == 3 * len(Kind)
    assert [line for line in lines if len(line) > TWO_LINES] == []
