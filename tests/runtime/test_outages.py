"""The time that an outage costs a game is given back once, and in full."""

from random import Random

import pytest

from bot.runtime.clock import GameTime
from bot.runtime.outages import EVERYWHERE, NOTICED, OutageLedger, game_scope
from bot.shards import Shards

GUILD, GAME = 1 << 22, 7


class Clock:
    at = 1000.0

    def now(self):
        return self.at


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def ledger(clock):
    ledger = OutageLedger(GameTime(clock, Random(0)))
    ledger.connect(Shards())
    return ledger


@pytest.fixture
def account(ledger):
    return ledger.open_account(GUILD, [GAME], lambda cause: None)


@pytest.fixture
def outage(clock, ledger):
    def lasting(seconds, scope=EVERYWHERE):
        ledger.begin(scope, "a fault")
        clock.at += seconds
        ledger.end(scope, "a fault")

    return lasting


def test_an_outage_is_owed_until_it_is_paid(account, outage):
    outage(30)
    assert account.debt().losses == [(30, True)]
    account.pay(account.debt())
    assert account.debt().losses == []


def test_a_short_outage_and_another_games_earn_nothing(account, outage):
    outage(NOTICED - 1)
    outage(30, game_scope(GAME + 1))
    assert account.debt().losses == []


def test_an_outage_during_the_save_that_repays_another_is_still_owed(account, outage):
    outage(30)
    being_saved = account.debt()
    outage(12)
    account.pay(being_saved)
    assert account.debt().losses == [(12, True)]
