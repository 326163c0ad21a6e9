"""The computer opponents' names, faces, reactions and closing lines."""

from itertools import pairwise
from random import Random

import pytest

from bot.ai import Level, easy
from bot.engine import view_of
from bot.storage import Author, Player
from bot.tables import Phase, presence, table_view_of
from bot.tables.playing import play
from bot.ui import names, opponents
from bot.ui.art import portraits
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display, seat_labels
from bot.ui.reactions import Reaction
from bot.ui.screens.tables import story
from bot.ui.translator import Translator, languages
from tests.club import words
from tests.support.invitations import prefer
from tests.support.table_steps import ANN, SteppedTable

DISPLAY = Display(Translator(), CardLabels())
MAGPIE, BEAR = Player(None, level="easy"), Player(None, level="hard")


@pytest.mark.parametrize("language", languages())
def test_each_has_a_name_of_its_own_behind_the_mark(language):
    called = {opponents.name(Translator(language), level) for level in Level}
    assert len(called) == 6 and all(name.startswith(f"{names.MACHINE} ") for name in called)


def test_only_those_of_one_kind_get_letters_and_their_faces_agree():
    players = [MAGPIE, Player(1, "Ann"), BEAR, MAGPIE]
    assert seat_labels(Translator(), players) == ("🤖 Magpie A", "Ann", "🤖 Bear", "🤖 Magpie B")
    assert [(face.computer, face.nth) for face in DISPLAY.player_portraits(players)] == [(3, 1), (0, 0), (6, 0), (3, 2)]


@pytest.mark.parametrize("nick", ["🤖 Bear", "🤖\ufe0fBear", "\u200b🤖🤖 bear", "Bear 🤖", "Bear", "Медведь", "Bär"])
def test_a_member_cannot_take_a_computers_name(nick):
    label, _ = seat_labels(Translator(), [Player(1, nick, username="ann"), BEAR])
    assert "🤖" not in label + names.plain(nick) and label.endswith(" (ann)")


def test_a_member_called_wolf_keeps_the_name_where_no_wolf_plays():
    assert seat_labels(Translator(), [Player(1, "Wolf", username="ann"), BEAR])[0] == "Wolf"


def test_every_face_differs_and_only_a_computers_has_corners():
    players = [*(Player(None, level=level) for level in Level), MAGPIE, Player(1, "Ann"), Player(None)]
    drawn = [portraits.draw(face, 40) for face in DISPLAY.player_portraits(players)]
    assert len({image.tobytes() for image in drawn}) == len(players)
    assert [image.getpixel((3, 3))[3] > 128 for image in drawn] == [True] * 7 + [False] * 2


def tables_of_a_game(level, seed):
    stepped = SteppedTable(1, 1, seed=seed, level=level).deal()
    while stepped.table.phase is Phase.PLAYING:
        yield (table := stepped.table)
        if table.game.legal(0):
            stepped.do(play.make, easy(view_of(table.game, 0)), Author.PERSON)
        else:
            stepped.ring()


@pytest.mark.parametrize("level", Level)
def test_reactions_are_rare_last_a_whole_bout_and_ignore_hidden_cards(level):
    bouts = reacted = 0
    for seed in range(8):
        by_bout = {}
        for table in tables_of_a_game(level, seed):
            game, shown = table.game, opponents.reactions(table)
            stock = tuple(Random(seed).sample(game.stock, len(game.stock)))
            assert opponents.reactions(table._replace(game=game._replace(hands=game.hands[::-1], stock=stock))) == shown
            assert by_bout.setdefault(game.bout.number, shown) == shown and shown.keys() <= {1}
        when = [number for number, shown in by_bout.items() if shown]
        assert all(later - earlier > 3 for earlier, later in pairwise(when))
        bouts, reacted = bouts + len(by_bout), reacted + len(when)
    assert 0 < reacted < bouts / 6


def closing(stepped):
    return story.closing(DISPLAY, table_view_of(stepped.table, None))


def test_a_computer_closes_a_game_that_it_won_or_lost_but_not_a_draw_or_a_concession():
    def ending(*hands, lead=0):
        return SteppedTable(1, 1, level=Level.GOAT).deal(trump="h", hands=hands, lead=lead)

    assert closing(ending("As", "6c 7c").play("0 attack As").wait(20)) == f"-# 🤖 Goat: “{words('closing-goat-lost')}”"
    won = ending("6c 7c", "As", lead=1).ring().play("0 take").wait(20)
    assert closing(won) == f"-# 🤖 Goat: “{words('closing-goat-won')}”"
    drawn, given_up = ending("6s", "7s").play("0 attack 6s").wait(20), ending("6s 8s", "7s 9s").play("0 attack 6s")
    given_up.do(presence.leave, ANN, given_up.table.round)
    assert (drawn.result.fools, given_up.result.fools) == ((), (0,))
    assert closing(drawn) is closing(given_up) is None


async def test_a_reaction_obeys_the_setting_and_the_result_quotes_the_computer(club):
    (ann,) = await club.dealt(computers=1, trump="h", hands=["As Ac Ad Ah", "6s 7c 8d"])
    for card in "As", "Ac", "Ad":
        await ann.play(card)
        await club.wait(3)
    if ann.hand.lit("pass"):
        await ann.tap(ann.hand, "pass")
    tears = Reaction.CRY.emoji
    assert f"**🤖 Hare** {tears}" in club.table.text and tears in ann.hand.text
    await prefer(ann, "reactions", "off")
    assert tears not in (await ann.tap(club.table, "hand")).text and tears in club.table.text
    await ann.play("Ah")
    await club.wait(10)
    said = f"🤖 Hare: “{words('closing-hare-lost.second')}”"
    assert said in club.table.text and said in ann.hand.text and tears not in club.table.text
