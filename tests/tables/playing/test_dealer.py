"""Who deals the next game of a match."""

import pytest

from tests.support.table_steps import ANN, BORIS, CHEN, SteppedTable


@pytest.mark.parametrize(("fool_deals", "lead"), [(True, 2), (False, 1)])
def test_the_fool_deals_or_the_deal_passes_clockwise(fool_deals, lead):
    stepped = SteppedTable(3, match=True, fool_deals=fool_deals).deal(trump="h", hands=["9c", "Jc 6s", ""])
    stepped.play("0 attack 9c", "1 cover 9c Jc").ready(ANN, BORIS, CHEN)
    assert (stepped.table.round, stepped.table.game.deal.lead) == (2, lead)
