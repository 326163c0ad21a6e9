import re
from functools import cache
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.engine import SUITS, full_deck
from bot.ui.art import EMOJI_NAMES, emoji_png

DARK, LIGHT, GREEN = "#313338", "#ffffff", "#248046"
FACES = [f"card_{card}" for card in full_deck(52)]


@cache
def emoji(name):
    return Image.open(BytesIO(emoji_png(name)))


def shown(name, background=DARK, opacity=1.0):
    """The emoji at Discord's size, to a reader who sees no colour."""
    plain = Image.new("RGBA", (22, 22), background)
    subtext = emoji(name).resize((22, 22), Image.Resampling.LANCZOS)
    return Image.blend(plain, Image.alpha_composite(plain, subtext), opacity).convert("L")


def pixels_apart(one, other, levels):
    return sum(ImageChops.difference(one, other).histogram()[levels:])


def test_every_card_has_a_plain_and_a_trump_emoji_under_a_name_that_discord_accepts():
    expected = [*FACES, *(f"{name}_trump" for name in FACES), "card_back", *(f"suit_{suit}" for suit in SUITS)]
    assert sorted(EMOJI_NAMES) == sorted(expected)
    assert all(re.fullmatch(r"\w{2,32}", name, re.ASCII) for name in EMOJI_NAMES)


def test_the_usual_deck_is_uploaded_first():
    assert set(EMOJI_NAMES[:72]) == {f"card_{card}{mark}" for card in full_deck(36) for mark in ("", "_trump")}


def test_an_emoji_is_a_128_px_png_with_clear_corners():
    for name in EMOJI_NAMES:
        image = emoji(name)
        assert (image.format, image.size) == ("PNG", (128, 128))
        assert [image.getpixel(at)[3] for at in ((0, 0), (127, 127), (64, 64))] == [0, 0, 255], name


@pytest.mark.parametrize("opacity", [1.0, 0.5], ids=["enabled", "disabled"])
@pytest.mark.parametrize("background", [DARK, LIGHT, GREEN])
def test_no_two_emojis_look_alike_in_grey_at_22_px(background, opacity):
    images = {name: shown(name, background, opacity) for name in EMOJI_NAMES}
    for one, other in combinations(EMOJI_NAMES, 2):
        assert pixels_apart(images[one], images[other], round(64 * opacity)) >= 8, (one, other)


def test_a_club_is_well_apart_from_a_spade_at_22_px():
    assert pixels_apart(shown("card_9c"), shown("card_9s"), 64) >= 20


def test_the_trump_mark_covers_none_of_the_rank_or_suit():
    for name in FACES:
        plain, trump = emoji(name).convert("L"), emoji(f"{name}_trump").convert("L")
        ink = plain.point(lambda level: 255 * (level < 80))
        marked = ImageChops.difference(plain, trump).point(lambda level: 255 * (level > 40))
        assert ink.getbbox() and marked.getbbox()
        assert ImageChops.darker(ink, marked).getbbox() is None, name


@pytest.mark.parametrize("background", [DARK, LIGHT])
@pytest.mark.parametrize("suit", SUITS)
def test_a_suit_stands_out_on_both_themes(suit, background):
    assert pixels_apart(shown(f"suit_{suit}", background), Image.new("L", (22, 22), background), 128) >= 60


@pytest.mark.parametrize("name", ["", "card_1d", "card_9D", "card_back_trump", "suit_x"])
def test_an_unknown_name_is_refused(name):
    with pytest.raises(ValueError, match="no emoji"):
        emoji_png(name)
