"""Members' avatars and the latest fool's cap, as the tables show them."""

import json
from io import BytesIO

import discord
import pytest
from PIL import Image

from bot.cli.demo import avatars
from bot.delivery.messages.game_messages import NEXT_MOVE
from bot.ui.art import TablePicture
from bot.ui.art.seats import Role
from bot.ui.card_labels import CardLabels
from bot.ui.display import CAP, Display
from tests.club import NAMES, words
from tests.support.slow import MINUTE, direct_hand, slow_lobby

ADMIN = discord.Permissions(manage_guild=True)


@pytest.fixture
def fetched(monkeypatch):
    """List the paths that the bot downloads. Ask for this before `club`."""
    paths, download = [], avatars.download

    async def noting(path):
        paths.append(path)
        return await download(path)

    monkeypatch.setattr(avatars, "download", noting)
    return paths


@pytest.fixture
def drawn(club, monkeypatch):
    """List the tables' pictures that are sent."""
    pictures, png = [], type(club.bot.sender.renderer).png

    async def noting(renderer, picture):
        pictures.extend([picture] if isinstance(picture, TablePicture) else [])
        return await png(renderer, picture)

    monkeypatch.setattr(type(club.bot.sender.renderer), "png", noting)
    return pictures


def with_avatars(club, count):
    users = (club.env.create_user(NAMES[n], avatar=avatars.avatar_hash(n)) for n in range(count))
    return [club.member(user=user, permissions=ADMIN) for user in users]


def photos(picture):
    return [bool(seat.portrait.photo) for seat in picture.seats]


async def for_a_board(club, *members):
    with club.env._bot_scope():
        plain = Display(words, CardLabels(), pictures=True)
        display = await club.bot.sender.faces.dressed(plain, club.guild.id, [member.id for member in members])
    return display.capped, [bool(face.photo) for face in display.portraits([member.id for member in members])]


async def lose(club, loser):
    await club.deal()
    await loser.tap(await loser.command("leave"), "concede")
    await club.wait(3)


async def test_one_picture_shows_everyone_and_each_avatar_is_fetched_once(fetched, club, drawn):
    ann, boris = with_avatars(club, 2)
    club.env.backend.guilds[club.guild.id].members[boris.id].avatar = avatars.avatar_hash(4)
    players = await club.deal(4, 1)
    assert {tuple(photos(picture)) for picture in drawn} == {(True, True, False, False, False)}
    for _ in range(6):
        await club.step(players)
    game, seats = club.state.game, drawn[-1].seats
    assert len({seat.portrait for seat in seats}) == 5
    assert [seat.cards for seat in seats] == [len(hand) for hand in game.hands]
    assert (seats[game.bout.attacker].role, seats[game.bout.defender].role) == (Role.ATTACKS, Role.DEFENDS)
    assert set(drawn[-4:]) == {drawn[-1]}
    assert fetched == [
        f"avatars/{ann.id}/{avatars.avatar_hash(0)}",
        f"guilds/{club.guild.id}/users/{boris.id}/avatars/{avatars.avatar_hash(4)}",
    ]


async def test_play_does_not_wait_for_a_slow_avatar_and_the_hands_wait_a_little_for_a_move(club, drawn, monkeypatch):
    download = avatars.download

    async def slowly(path):
        await club.simulation.sleep(5)
        return await download(path)

    monkeypatch.setattr(avatars, "download", slowly)
    await club.simulation.restart()
    with_avatars(club, 2)
    await club.step(await club.deal())
    assert club.state.game.moves and photos(drawn[-1]) == [False, False]
    await club.wait(6)
    assert photos(drawn[-1]) == [True, True]  # on the table
    drawn.clear()
    await club.wait(NEXT_MOVE)
    assert [photos(picture) for picture in drawn] == [[True, True]] * 2


async def test_a_face_goes_at_once_when_it_is_turned_off_or_hidden_and_follows_a_new_avatar(club, drawn):
    ann, boris = with_avatars(club, 2)
    await club.deal()
    first = drawn[-1].seats[0].portrait
    settings = await ann.pick(await ann.command("settings"), "face", "off")
    assert photos(drawn[-1]) == [False, True]
    await ann.command("/durak-admin hide", member=boris.actor)
    assert photos(drawn[-1]) == [False, False]
    club.env.backend.get_user(ann.id).avatar = avatars.avatar_hash(3)
    await ann.pick(settings, "face", "on")
    await club.wait(NEXT_MOVE + 1)
    assert photos(drawn[-1]) == [True, False] and drawn[-1].seats[0].portrait != first


async def test_a_face_that_is_turned_off_leaves_a_direct_hand_from_before_a_restart(club, drawn):
    with_avatars(club, 2)
    players = await slow_lobby(club)
    await players[0].tap(club.tables(players[0].channel)[0], "deal")
    await club.wait(4 * MINUTE)
    leader, other = players if club.state.game.bout.turn == 0 else players[::-1]
    before = direct_hand(leader).attachments
    await club.simulation.restart()
    await club.wait(MINUTE)
    assert direct_hand(leader).attachments == before
    await other.pick(await other.command("settings"), "face", "off")
    assert direct_hand(leader).attachments != before and sum(photos(drawn[-1])) == 1


async def test_faces_outlive_a_restart_but_not_an_erasure(club):
    ann, boris = with_avatars(club, 2)
    await lose(club, ann)
    await club.simulation.restart()
    assert await for_a_board(club, ann, boris) == ({ann.id}, [True, True])
    assert avatars.avatar_hash(0) in json.dumps(await club.store.privacy.data(ann.id))
    await ann.tap(await ann.tap(await ann.command("privacy"), "ask-erase"), "erase")
    await ann.command("help")
    assert await for_a_board(club, ann, boris) == (set(), [False, True])
    assert (await club.store.privacy.data(ann.id))["avatars"] == []


async def test_a_newcomer_has_their_own_face_in_the_lesson_and_it_is_not_stored(club, drawn):
    (ann,) = with_avatars(club, 1)
    await ann.tap(await ann.command("rules"), "play")
    assert [photos(picture) for picture in drawn] == [[True, False]] * 2
    assert (await club.store.privacy.data(ann.id))["avatars"] == []


async def test_the_latest_fool_wears_the_cap_through_a_void_a_restore_a_restart_and_hiding(club, drawn):
    ann, boris = with_avatars(club, 2)

    def capped():
        named = [name for name in ("Ann", "Boris") if f"{CAP} **{name}**" in club.table.text]
        assert named == [
            seat.name for seat, shown in zip(club.state.seats, drawn[-1].seats, strict=True) if shown.capped
        ]
        return named

    await lose(club, ann)
    await lose(club, boris)
    await club.deal()
    assert capped() == ["Boris"]
    assert "Boris\xa0**6\xa0cards**\xa0(last\xa0fool)" in ann.hand.text
    assert "You\xa0**6**\xa0(last\xa0fool)" in boris.hand.text
    await ann.command("/durak-admin void", game=2)
    assert capped() == ["Ann"]
    await ann.command("/durak-admin restore", game=2)
    assert capped() == ["Boris"]
    await club.simulation.restart()
    assert capped() == ["Boris"]
    await ann.command("/durak-admin hide", member=boris.actor)
    assert capped() == []


async def test_a_six_seat_hand_drops_old_moves_to_fit_a_phone(club):
    players, tallest = await club.deal(6), 0
    for _ in range(25):
        await club.step(players)
        for hand in (player.hand for player in players):
            rows = sum(part["type"] == discord.ComponentType.action_row.value for part in hand.parts)
            tallest = max(tallest, len(hand.text.splitlines()) + 2 * rows)
    assert 12 <= tallest <= 15


async def test_the_demos_avatars_all_differ():
    files = [await avatars.download(f"avatars/1/{avatars.avatar_hash(number)}") for number in range(8)]
    assert len({Image.open(BytesIO(file)).tobytes() for file in files}) == 8
