"""The row of players in the table's picture."""

from io import BytesIO
from itertools import combinations
from random import Random

from PIL import Image, ImageChops

from bot.engine import Card, Pair
from bot.ui.art import TablePicture, seats
from bot.ui.art.portraits import Portrait
from bot.ui.art.seats import Role, SeatPicture
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.translator import Translator

TURNED, PAIR = Card.parse("Ah"), Pair(Card.parse("6s"), Card.parse("9s"))


def photo(image):
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return Portrait(photo=file.getvalue())


def shown(players, pairs=(), **more):
    return Image.open(BytesIO(TablePicture(pairs, TURNED, 12, seats=tuple(players), **more).png())).convert("RGB")


def test_every_mark_shows_at_a_phones_width_with_six_seats():
    plain = SeatPicture(Portrait(1), 6)
    marks = [{}, {"cards": 8}, {"out": True}, {"away": True}, {"capped": True}, {"team": 0}, {"team": 1}]
    marks += [{"role": role} for role in Role] + [{"portrait": Portrait(2)}]
    small = [shown([plain] * 5 + [plain._replace(**mark)]).reduce(2) for mark in marks]
    for one, other in combinations(small, 2):
        assert sum(ImageChops.difference(one, other).convert("L").histogram()[60:]) >= 8


def test_each_seat_keeps_the_colours_of_its_own_photo():
    colours = [(200, 0, 200), (0, 220, 220), (90, 60, 20), (250, 250, 0), (120, 120, 120), (0, 0, 250)]
    picture = shown(SeatPicture(photo(Image.new("RGB", (128, 128), colour)), 6) for colour in colours)
    for number, colour in enumerate(colours):
        assert max(abs(a - b) for a, b in zip(picture.getpixel((60 + 104 * number, 60)), colour, strict=True)) < 8


def test_no_bout_covers_the_players():
    players = [SeatPicture(Portrait(number), 6) for number in range(6)]
    for over in False, True:
        rows = {shown(players, (PAIR,) * n, over=over).crop((0, 0, 640, seats.HEIGHT)).tobytes() for n in range(1, 27)}
        assert len(rows) == 1


def test_six_noisy_photos_make_a_small_upload():
    noise = (Image.frombytes("RGB", (24, 24), Random(n).randbytes(3 * 24 * 24)).resize((128, 128)) for n in range(6))
    players = tuple(SeatPicture(photo(image), 6) for image in noise)
    assert len(TablePicture((PAIR,) * 3, TURNED, 12, seats=players).png()) < 32_000


def test_players_look_different_with_no_avatar_or_the_same_one():
    rng = Random(1)
    for same in None, b"one file":
        display = Display(Translator(), CardLabels(), photo=lambda user, same=same: same)
        for _ in range(200):
            faces = display.portraits([rng.getrandbits(60) for _ in range(6)])
            assert len({face.token for face in faces}) == 6
