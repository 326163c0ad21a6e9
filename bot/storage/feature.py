"""The base of each feature's store, and the decorators that make one of its methods a transaction."""

from collections.abc import Callable, Coroutine
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.storage.boards.recount import Recounter
from bot.storage.drivers.base import Database, Sql, T
from bot.storage.journal import Journal


class FeatureStore:
    """One feature's part of the open database."""

    def __init__(self, database: Database, journal: Journal, recounter: Recounter) -> None:
        self._database, self._journal, self._recounter = database, journal, recounter


S = TypeVar("S", bound=FeatureStore)
P = ParamSpec("P")
_WithSql = Callable[Concatenate[S, Sql, P], Coroutine[Any, Any, T]]
_WithoutSql = Callable[Concatenate[S, P], Coroutine[Any, Any, T]]


def reads(method: _WithSql[S, P, T]) -> _WithoutSql[S, P, T]:
    """Run a method as the body of a read. Callers leave out its `sql`."""
    return lambda self, /, *args, **kwargs: self._database.read(lambda sql: method(self, sql, *args, **kwargs))


def writes(method: _WithSql[S, P, T]) -> _WithoutSql[S, P, T]:
    """Run a method as the body of a write, which may be run twice. Callers leave out its `sql`."""
    return lambda self, /, *args, **kwargs: self._database.write(lambda sql: method(self, sql, *args, **kwargs))
