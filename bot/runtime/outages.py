"""The ledger of outages: times in which players could not see or tap, and which no deadline may count."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.runtime.clock import GameTime
from bot.shards import Shards

NOTICED = 8.0  # seconds. Anything shorter is Discord's everyday slowness, such as a wait for a channel's rate limit
DISCONNECTED = "disconnected"  # the cause of an outage while a server's shard has no connection

Scope = tuple[str, int]  # whom an outage affects
Probe = Callable[[int], Awaitable[None]]  # given a server's id, it looks for an outage and reports any to the ledger
EVERYWHERE: Scope = ("everywhere", 0)


def server_scope(guild: int) -> Scope:
    return "server", guild


def game_scope(game_id: int) -> Scope:
    """Return the scope of one table, or of a night with all of its tables."""
    return "game", game_id


class Debt(NamedTuple):
    """The time that a table or night is owed."""

    losses: list[tuple[float, bool]]  # the seconds of each, and whether players will have noticed it
    jumped: float  # the system clock's jumps that this covers
    until: float | None  # the instant up to which it covers outages, if it covers any


class OutageAccount:
    """The outages that affect one table or night, and the time that they have cost it."""

    def __init__(self, time: GameTime, guild: int, scopes: Sequence[Scope], on_end: Callable[[object], None]) -> None:
        self.guild, self.scopes = guild, scopes
        self._time, self._on_end = time, on_end
        self._began: dict[object, float] = {}  # by cause
        self._owed_from: float | None = None
        self._noticed = False
        self._jumped = time.jumped()
        self._paid_until = self._owed_until = time.steady()

    def __contains__(self, cause: object) -> bool:
        return cause in self._began

    @property
    def ongoing(self) -> bool:
        return bool(self._began)

    @property
    def owed(self) -> bool:
        """Say whether an outage that has ended is still to be repaid."""
        return self._owed_from is not None

    def begin(self, cause: object, at: float) -> None:
        self._began.setdefault(cause, at)

    def end(self, cause: object, *, noticed: bool = False) -> None:
        """End an outage. A short one earns no time, unless a player has `noticed` it or it was a disconnection."""
        if (began := self._began.pop(cause, None)) is None:
            return
        noticed = noticed or self._time.steady() - began >= NOTICED
        if noticed or cause is DISCONNECTED:
            self._noticed |= noticed
            self._owed_until = self._time.steady()
            self._owed_from = began if self._owed_from is None else min(began, self._owed_from)
        self._on_end(cause)

    def debt(self) -> Debt:
        """Return what is owed now. Pass it to `pay` once the new deadlines are saved."""
        jumped, losses, until = self._time.jumped(), [], None
        if jump := jumped - self._jumped:
            losses.append((jump, jump >= NOTICED))
        if self._owed_from is not None and not self._began:
            until = self._time.steady()
            losses.append((max(0, until - max(self._owed_from, self._paid_until)), self._noticed))
        return Debt(losses, jumped, until)

    def pay(self, debt: Debt) -> None:
        self._jumped = debt.jumped
        if debt.until is not None:
            self._paid_until = debt.until
            if self._owed_until <= debt.until:  # otherwise another outage ended during the save
                self._owed_from, self._noticed = None, False


class OutageLedger:
    """Passes each outage on to the tables and nights in its scope, including those that open while it lasts."""

    def __init__(self, time: GameTime) -> None:
        self._time = time
        self._ongoing: dict[Scope, dict[object, float]] = {}
        self._accounts: defaultdict[Scope, set[OutageAccount]] = defaultdict(set)
        self._probes: dict[Scope, Probe] = {}
        self._connected: dict[Shards, bool] = {}

    @property
    def lost_shards(self) -> list[Shards]:
        """Return the shards whose connection has dropped and not come back."""
        return [shards for shards, connected in self._connected.items() if not connected]

    def open_account(self, guild: int, game_ids: Sequence[int], on_end: Callable[[object], None]) -> OutageAccount:
        scopes = (*map(game_scope, game_ids), server_scope(guild), EVERYWHERE)
        account = OutageAccount(self._time, guild, scopes, on_end)
        for scope in scopes:
            self._accounts[scope].add(account)
            for cause, began in self._ongoing.get(scope, {}).items():
                account.begin(cause, began)
        if not any(connected and shards.owns(guild) for shards, connected in self._connected.items()):
            account.begin(DISCONNECTED, self._time.steady())
        return account

    def close_account(self, account: OutageAccount) -> None:
        for scope in account.scopes:
            self._accounts[scope].discard(account)
            if not self._accounts[scope]:
                del self._accounts[scope]

    def begin(self, scope: Scope, cause: object) -> None:
        """Start an outage. Until it ends, no deadline in its scope costs a person anything."""
        began = self._ongoing.setdefault(scope, {}).setdefault(cause, self._time.steady())
        for account in self._accounts.get(scope, ()):
            account.begin(cause, began)

    def end(self, scope: Scope, cause: object, *, noticed: bool = False) -> None:
        if (causes := self._ongoing.get(scope)) is None or causes.pop(cause, None) is None:
            return
        if not causes:
            del self._ongoing[scope]
        for account in self._accounts.get(scope, ()):
            account.end(cause, noticed=noticed)

    def disconnect(self, shards: Shards, ago: float = 0) -> None:
        """Stop every timer on these shards, whose taps have not been heard for `ago` seconds."""
        self._connected[shards] = False
        for account in self._accounts_on(shards):
            account.begin(DISCONNECTED, self._time.steady() - ago)

    def connect(self, shards: Shards) -> None:
        """Start the timers on these shards. None runs before its shard has first connected."""
        self._connected[shards] = True
        for account in self._accounts_on(shards):
            account.end(DISCONNECTED)

    def add_probe(self, scope: Scope, probe: Probe) -> None:
        self._probes[scope] = probe

    def remove_probe(self, scope: Scope) -> None:
        del self._probes[scope]

    async def probe(self, account: OutageAccount) -> None:
        """Look for outages that nothing has reported yet, before a deadline costs someone."""
        for scope in account.scopes:
            if probe := self._probes.get(scope):
                await probe(account.guild)

    def _accounts_on(self, shards: Shards) -> list[OutageAccount]:
        return [account for account in self._accounts.get(EVERYWHERE, ()) if shards.owns(account.guild)]
