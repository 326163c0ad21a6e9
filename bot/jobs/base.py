"""What every background job is built on."""

import inspect
from dataclasses import dataclass

from discord.ext import commands

from bot.delivery.transport.sender import Sender
from bot.runtime.clock import Clock
from bot.shards import Shards
from bot.storage import Store
from bot.tasks import Tasks


@dataclass(eq=False)
class Job:
    """Background work for this process's servers, which listens for gateway events from the moment it is made."""

    bot: commands.AutoShardedBot
    store: Store
    clock: Clock
    sender: Sender
    tasks: Tasks
    shards: Shards

    def __post_init__(self) -> None:
        """Register each `on_EVENT` method as a listener for that gateway event."""
        for name, method in inspect.getmembers(self, inspect.iscoroutinefunction):
            if name.startswith("on_"):
                self.bot.add_listener(method)
