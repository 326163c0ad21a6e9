"""A process's share of Discord's shards."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    """The default is every server, on however many connections Discord asks for."""

    ids: tuple[int, ...] = (0,)
    count: int = 1

    def owns(self, guild: int) -> bool:
        return (guild >> 22) % self.count in self.ids

    @property
    def share(self) -> float:
        """This process's part of the limits that all of the bot's processes have in common."""
        return len(self.ids) / self.count

    @property
    def leads(self) -> bool:
        """One process does the work that is done once: syncing commands and uploading emojis."""
        return 0 in self.ids
