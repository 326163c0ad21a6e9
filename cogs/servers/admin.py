"""`/durak-admin`, put together from its parts, since discord.py binds all of a group's commands to one cog."""

from cogs.servers.check import CheckCommand
from cogs.servers.history import HistoryCommands
from cogs.servers.home import HomeCommands
from cogs.servers.restrictions import RestrictionCommands
from cogs.servers.settings import SettingsCommands


class AdminCog(SettingsCommands, HomeCommands, CheckCommand, HistoryCommands, RestrictionCommands):
    """All of `/durak-admin`. A new set of subcommands is one more base class here."""
