from bot.delivery.transport.payload import Payload
from bot.ui.components import plain_message


def test_an_edit_mentions_nobody():
    assert Payload(plain_message("<@1>"))._edit()["allowed_mentions"] == {"parse": []}
