"""The two buttons that start a newcomer off. They name no table, so they work on any message, for good."""

from bot.ui import ids
from bot.ui.controls import Part, Style, button
from bot.ui.translator import Translator


def learn(words: Translator, style: Style = Style.GREY) -> Part:
    """Return the button that opens the lesson in a new private message."""
    return button(ids.make("learn"), words("button-learn"), style)


def play_now(words: Translator, style: Style = Style.GREEN) -> Part:
    """Return the button that deals a game against the tapper's next opponent, or opens the hand that they have."""
    return button(ids.make("solo-now"), words("button-play-now"), style)
