"""Which of Discord's shards a process runs."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Shards:
    """One process's shards, out of `count`. The default is every server, however many connections that takes."""

    ids: tuple[int, ...] = (0,)
    count: int = 1

    def owns(self, guild: int) -> bool:
        """Say whether a place is this process's. One that is no server has a negative id, and is shard 0's."""
        return (max(guild, 0) >> 22) % self.count in self.ids

    @property
    def share(self) -> float:
        """Return this process's part of the limits that all of the bot's processes have in common."""
        return len(self.ids) / self.count

    @property
    def is_first(self) -> bool:
        """Say whether this process does the work that is done only once: syncing commands and uploading emojis."""
        return 0 in self.ids
