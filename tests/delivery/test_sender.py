from bot.delivery.transport.sender import Payload
from bot.ui.components import plain_message


async def test_an_edit_mentions_nobody():
    """discord.py leaves the client's rule on mentions out of an edit that changes only components."""
    assert Payload(plain_message("<@1>"), None).to_edit()["allowed_mentions"].to_dict() == {"parse": []}
