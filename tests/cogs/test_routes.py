import pytest

from cogs.base import Cog, routes, tap


class Joining(Cog):
    def __init__(self):
        pass

    @tap("join")
    async def join(self, interaction, fields): ...


class Dealing(Joining):
    @tap("deal", "redeal")
    async def deal(self, interaction, fields): ...


class JoiningTwice(Joining):
    @tap("join")
    async def sit_down(self, interaction, fields): ...


def test_a_base_class_keeps_its_routes():
    cog = Dealing()
    assert routes([cog]) == {"join": cog.join, "deal": cog.deal, "redeal": cog.deal}


@pytest.mark.parametrize("kinds", [(Joining, Dealing), (JoiningTwice,)])
def test_a_verb_that_is_routed_twice_is_an_error(kinds):
    with pytest.raises(ValueError, match="'join' is routed to"):
        routes(kind() for kind in kinds)
