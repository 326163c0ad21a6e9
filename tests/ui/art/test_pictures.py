import random
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.engine import SUITS, Card, Pair, full_deck
from bot.storage import Form
from bot.ui.art import Hat, PodiumPicture, ResultPicture, StatsPicture, Step, TablePicture
from bot.ui.art.portraits import Portrait

DECK = tuple(random.Random(1).sample(full_deck(52), 52))
TURNED = Card.parse("7h")


def bout(attacks):
    return tuple(Pair(*DECK[2 * index : 2 * index + 2]) for index in range(attacks))


def opened(picture):
    return Image.open(BytesIO(picture.png()))


def on_a_phone(picture):
    """The picture 270 px wide, to a reader who sees no colour."""
    image = opened(picture).convert("RGBA").convert("L")
    return image.resize((270, image.height * 270 // image.width), Image.Resampling.BOX)


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).histogram()[48:])


def assert_all_differ(pictures, pixels):
    images = {picture: on_a_phone(picture) for picture in pictures}
    for one, other in combinations(pictures, 2):
        assert pixels_apart(images[one], images[other]) >= pixels, (one, other)


def with_another_rank(card):
    return card._replace(rank=7 if card.rank != 7 else 8)


def with_the_twin_suit(card):
    return card._replace(suit={"c": "s", "s": "c", "d": "h", "h": "d"}[card.suit])


@pytest.mark.parametrize(
    "pictures",
    [
        [TablePicture(bout(attacks), TURNED, 40, taken) for attacks in range(27) for taken in (False, True)],
        [ResultPicture(DECK[:held], "h", 2) for held in range(53)] + [ResultPicture((), "h", draw=True)],
        [ResultPicture(DECK[:held], "h", 2, portraits=(Portrait(),) * n) for held in (0, 6, 52) for n in (1, 2, 3)]
        + [ResultPicture((), "h", draw=True, portraits=(Portrait(),) * n) for n in range(2, 7)],
        [
            PodiumPicture((Step(Portrait(0), 1, score, Hat.CAP),) * people, level=level, fool=fool)
            for people, score, level in ((0, "", 0), (1, "-12", 0), (3, "×1,71", 997))
            for fool in (None, Portrait(1))
        ],
        [StatsPicture(Portrait(0), tuple(Form) * 5, 10**5, -5, capped, (Portrait(), 999)) for capped in (False, True)],
    ],
    ids=["table", "result", "team", "podium", "stats"],
)
def test_a_picture_keeps_one_wide_size_under_40_kb_with_nothing_over_its_rim(pictures):
    sizes = set()
    for picture in pictures:
        png = picture.png()
        image = Image.open(BytesIO(png)).convert("RGBA")
        width, height = image.size
        sizes.add(image.size)
        assert len(png) < 40_000 and width >= 2 * height, picture
        assert image.getpixel((0, 0))[3] == 0
        sides = (0, 24, 6, height - 24), (width - 6, 24, width, height - 24)
        for rim in *sides, (24, 0, width - 24, 6), (24, height - 6, width - 24, height):
            assert len(image.crop(rim).getcolors()) == 1, picture
    assert len(sizes) == 1


@pytest.mark.parametrize("attacks", [1, 2, 3, 6, 8, 15, 26])
def test_the_rank_and_suit_of_every_attack_and_cover_show(attacks):
    pairs = (Pair(Card.parse("9c"), Card.parse("Ks")),) * attacks
    table = on_a_phone(TablePicture(pairs, TURNED, 12))
    for index, (attack, cover) in enumerate(pairs):
        for change in with_another_rank, with_the_twin_suit:
            for pair in Pair(change(attack), cover), Pair(attack, change(cover)):
                changed = on_a_phone(TablePicture((*pairs[:index], pair, *pairs[index + 1 :]), TURNED, 12))
                assert pixels_apart(table, changed) >= (20 if attacks <= 6 else 4), (index, pair)


def test_every_turned_card_can_be_told_under_the_stock():
    assert_all_differ([TablePicture((), card, 12) for card in DECK], 12)


def test_every_size_of_stock_looks_different():
    assert_all_differ([TablePicture((), TURNED, stock) for stock in range(41)], 8)


def test_an_empty_stock_shows_the_trump_suit_and_no_card():
    assert TablePicture((), TURNED, 0).png() == TablePicture((), with_another_rank(TURNED), 0).png()
    assert_all_differ([TablePicture((), Card(7, suit), 0) for suit in SUITS], 80)


def test_an_attack_that_waits_one_that_is_beaten_and_one_that_is_taken_look_different():
    attack, cover = DECK[:2]
    states = (None, False), (cover, False), (None, True)
    assert_all_differ([TablePicture((Pair(attack, cover),), TURNED, 5, taken) for cover, taken in states], 500)


@pytest.mark.parametrize("held", [1, 6, 10, 14, 24, 30, 52])
def test_the_first_and_last_of_the_fools_cards_show(held):
    cards = (Card.parse("9c"),) * (held - 1)
    assert_all_differ([ResultPicture((*cards, Card.parse(card)), "h") for card in ("2c", "7c", "Ac", "As")], 4)


def test_the_fools_cards_are_sorted_whatever_order_they_came_in():
    assert ResultPicture(DECK[:9], "h").png() == ResultPicture(DECK[:9][::-1], "h").png()


def test_a_draw_and_each_epaulette_look_different():
    assert_all_differ([ResultPicture((), "h", draw=True), *(ResultPicture((), "h", sixes) for sixes in range(3))], 300)


def test_the_fool_has_only_two_shoulders():
    assert ResultPicture(DECK[:4], "h", 4).png() == ResultPicture(DECK[:4], "h", 2).png()


def with_form(games):
    return StatsPicture(Portrait(), games)


def where_they_differ(one, other):
    """Each of these pictures has its own palette, so faint differences do not count."""
    return ImageChops.difference(one, other).point(lambda level: 255 * (level > 40)).getbbox()


def test_form_is_told_by_height():
    empty = on_a_phone(with_form(()))
    order = Form.FIRST_OUT, Form.OUT, Form.DRAW, Form.FOOL
    marks = [where_they_differ(on_a_phone(with_form((form,))), empty) for form in order]
    middles = [(top + bottom) / 2 for _, top, _, bottom in marks]
    assert all(lower - higher >= 5 for higher, lower in combinations(middles, 2))


def test_form_shows_the_last_twenty_games_with_the_newest_on_the_right():
    safe = (Form.OUT,) * 20
    assert with_form((Form.FOOL, *safe)).png() == with_form(safe).png()
    newest = where_they_differ(on_a_phone(with_form((*safe, Form.FOOL))), on_a_phone(with_form(safe)))
    assert newest[0] > 240


def test_a_bout_or_a_hand_that_no_deck_could_make_is_refused():
    with pytest.raises(ValueError, match="no bout has 40"):
        TablePicture(bout(20) * 2, TURNED, 0).png()
    with pytest.raises(ValueError, match="no hand has 104"):
        ResultPicture(DECK * 2, "h").png()


def test_pictures_drawn_at_once_in_threads_equal_those_drawn_alone():
    pictures = [TablePicture(bout(index % 9), card, index) for index, card in enumerate(DECK[:40])]
    pictures += [ResultPicture(DECK[:held], "s", held % 3) for held in range(8)]
    with ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda picture: picture.png(), pictures))
    assert together == [picture.png() for picture in pictures]


@pytest.mark.parametrize(("count", "draw"), [(1, False), (3, False), (6, True)])
def test_a_result_shows_the_face_of_each_fool_or_of_each_who_drew(count, draw):
    faces = [tuple(Portrait(int(seat == changed)) for seat in range(count)) for changed in range(-1, count)]
    assert_all_differ([ResultPicture(DECK[:3], "h", draw=draw, portraits=each) for each in faces], 100)
