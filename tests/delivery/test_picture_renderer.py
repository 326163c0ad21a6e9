"""The thread that draws pictures."""

from contextlib import closing

from bot.delivery.transport.picture_renderer import PictureRenderer
from bot.engine import Pair, full_deck
from bot.ui.art import TablePicture, table
from bot.ui.art.portraits import Portrait
from bot.ui.art.seats import SeatPicture


async def test_after_drawing_ahead_a_usual_bout_needs_no_new_card():
    table._face.cache_clear()
    deck, seats = full_deck(36), (SeatPicture(Portrait(), 6),) * 2
    with closing(PictureRenderer()) as renderer:
        await renderer.draw_ahead()
        drawn = table._face.cache_info().misses
        for attacks in range(1, 7):
            pairs = tuple(Pair(deck[n], deck[-1 - n]) for n in range(attacks))
            for over in (False, True):
                assert await renderer.png(TablePicture(pairs, deck[20], 12, over=over, seats=seats))
    assert table._face.cache_info().misses == drawn
