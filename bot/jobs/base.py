"""What every background job is built on."""

import inspect

from discord.ext import commands

from bot.delivery.transport.sender import Sender
from bot.runtime.clock import Clock
from bot.shards import Shards
from bot.storage import Store
from bot.tasks import Tasks


class Job:
    """Background work for this process's servers, set off by gateway events."""

    def __init__(self, store: Store, clock: Clock, sender: Sender, tasks: Tasks, shards: Shards) -> None:
        self.store, self.clock, self.sender, self.tasks, self.shards = store, clock, sender, tasks, shards

    def listen_to(self, bot: commands.AutoShardedBot) -> None:
        """Register each `on_EVENT` method as a listener for that gateway event."""
        for name, method in inspect.getmembers(self, inspect.iscoroutinefunction):
            if name.startswith("on_"):
                bot.add_listener(method)
