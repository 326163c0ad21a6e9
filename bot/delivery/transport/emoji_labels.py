"""The card labels that the bot's uploaded emojis allow just now."""

from collections.abc import Callable, Mapping

from bot.ui.card_labels import CardLabels


class EmojiLabels:
    """Holds the current labels. The uploader fills them in, and the sender drops them when Discord refuses one."""

    def __init__(self) -> None:
        self.current = CardLabels()
        self._subscribers: list[Callable[[], None]] = []

    def subscribe(self, on_refusal: Callable[[], None]) -> None:
        self._subscribers.append(on_refusal)

    def use(self, emojis: Mapping[str, int]) -> None:
        self.current = CardLabels(emojis)

    def refused(self) -> None:
        """Go back to text, and tell the subscribers."""
        self.current = CardLabels()
        for subscriber in self._subscribers:
            subscriber()
