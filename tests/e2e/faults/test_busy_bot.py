"""What gives way when the bot has more to send than it can."""

import pytest

from bot.app import Tuning
from bot.delivery.transport.sender import Sender
from tests.club import IN_TEXT


@pytest.fixture
def tuning():
    return Tuning(IN_TEXT.requests_a_second, edit_gap=1, heartbeat=IN_TEXT.heartbeat, emojis=False)


@pytest.mark.parametrize(("busy", "seconds"), [(False, 1), (True, 4)])
async def test_the_public_table_lags_while_the_bot_is_busy_and_the_hands_do_not(club, monkeypatch, busy, seconds):
    ann, boris = await club.dealt(trump="h", hands=["9c 9s", "Jc 7s"])
    await club.wait(10)
    monkeypatch.setattr(Sender, "backed_up", busy)
    await ann.play("9c")
    await boris.play("Jc")
    assert "J♣" in ann.hand.text
    await club.wait(seconds - 0.1)
    assert "J♣" not in club.table.text
    await club.wait(0.2)
    assert "J♣" in club.table.text
