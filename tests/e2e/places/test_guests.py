"""People with no commands do everything by buttons, and are told of nothing else."""

import json
import re

import pytest
from fluent.syntax.serializer import serialize_pattern

from bot.ui.screens.people import privacy
from bot.ui.translator import ENGLISH, FOR_GUESTS, Translator, languages
from tests.support.messages import patterns
from tests.support.stored_games import DAY


async def choose(person, message, what):
    return await person.tap(await person.tap(message, "durak:menu"), what)


def rows(seen):
    return [[each["custom_id"] for each in part["components"]] for part in seen.parts if part["type"] == 1]


async def concede(chat, guest):
    question = await choose(guest, guest.hand, f"durak:menu:leave:{chat.state.id}")
    await guest.tap(question, question.lit("concede", "leave")[0])
    await chat.world.wait(5)


@pytest.mark.parametrize("kind", ["group", "foreign"])
async def test_a_guest_leaves_and_after_a_restart_reads_and_erases_their_data(world, kind):
    chat = await world.chat(kind)
    _, guest = await chat.deal()
    erase = await guest.tap(await choose(guest, guest.hand, "notice"), "ask-erase")
    refusal = (await guest.tap(erase, "erase")).text
    assert "Nothing was erased" in refusal
    assert ("<#" in refusal) == (kind == "foreign")
    await concede(chat, guest)
    await world.restart()
    result = chat.table
    assert rows(result)[-1] == ["durak:menu"]
    assert guest.name in (await choose(guest, result, "stats")).text
    assert (await choose(guest, result, "board")).private
    settings = await choose(guest, result, "settings")
    assert not [part for part in settings.parts if "Slow games" in str(part)]
    await guest.pick(settings, "pictures", "off")
    assert not world.bot.sender.preferences.get(guest.id).pictures
    notice = await choose(guest, result, "notice")
    assert "180 days" in notice.text
    assert guest.name in (await guest.tap(notice, "my-data")).files["durak-data.json"].decode()
    await guest.tap(await guest.tap(notice, "ask-erase"), "erase")
    assert guest.name not in json.dumps(await world.store.privacy.data(guest.id))
    assert (chat.table.id, chat.table.text) == (result.id, result.text)
    assert [each.text for each in world.wire.history if re.search("/durak|this server", each.text)] == []


async def test_a_vote_by_the_menu_ends_the_game_and_an_old_menu_leaves_the_next_table_alone(world):
    chat = await world.chat()
    host, guest = await chat.deal()
    first, old = chat.state.id, await guest.tap(guest.hand, "durak:menu")
    for player in (guest, host):
        await choose(player, player.hand, f"durak:menu:end:{first}")
    await world.wait(5)
    assert chat.state is None
    await chat.lobby()
    assert "closed" in (await guest.tap(old, f"durak:menu:leave:{first}")).text
    assert guest.id in chat.state.people


@pytest.mark.parametrize("people", [1, 2])
async def test_the_menu_is_only_where_there_are_guests_and_adds_no_row(world, people):
    heights = {}
    for kind in ("server", "group"):
        chat = await world.chat(kind)
        host, *_ = await chat.lobby(people, computers=2 - people)
        waiting = host.private[-1]
        await host.tap(chat.table, "deal")
        for hand in (waiting, host.hand):
            assert len(hand.lit("menu")) == (kind == "group")
        controls = [each for each in rows(host.hand) if any(re.match("durak:(pass|banter|menu)", id) for id in each)]
        heights[kind] = len(controls)
        assert len(controls[-1]) <= 4
    assert heights["group"] == heights["server"]
    assert (await choose(host, host.hand, "banter")).lit("react")


async def test_where_files_are_forbidden_the_download_comes_as_pages(world, monkeypatch):
    chat = await world.chat("foreign")
    _, guest = await chat.deal()
    await concede(chat, guest)
    chat.place.permissions = str(1 << 10 | 1 << 11)
    monkeypatch.setattr(privacy, "_PAGE", 400)
    page = await guest.tap(await choose(guest, chat.table, "notice"), "my-data")
    pages = []
    while (part := page.text.split("```")[1][1:-1]) not in pages:
        pages.append(part)
        await world.wait(4)
        await guest.tap(page, "my-data")
        page = guest.private[-1]
    assert len(pages) > 1
    assert json.loads("".join(pages)) == json.loads(json.dumps(await world.store.privacy.data(guest.id)))


async def test_a_guest_who_only_tried_a_shared_puzzle_can_erase_it(world):
    chat = await world.chat()
    host, guest = chat.person(), chat.person()
    await host.command("puzzle")
    while not (shown := host.private[-1]).lit("puzzle-share"):
        await host.tap(shown, (shown.lit("play", "take", "pass") or shown.lit("puzzle-again"))[0])
    await host.tap(shown, "puzzle-share")
    (shared,) = chat.public()
    await guest.tap(shared, "puzzle")
    assert guest.name in json.dumps(await world.store.privacy.data(guest.id))
    await guest.tap(await guest.tap(await choose(guest, shared, "notice"), "ask-erase"), "erase")
    assert guest.name not in json.dumps(await world.store.privacy.data(guest.id))


def test_a_name_cannot_break_out_of_a_page():
    (box,) = privacy.as_text(Translator(), data := {"name": "```@everyone"}, 0).parts
    assert json.loads(box["components"][0]["content"].split("```")[1]) == data


async def test_a_real_game_and_a_real_puzzle_give_their_places_180_days(world):
    chat, server = await world.chat(), await world.chat("foreign")
    _, guest = await chat.deal()
    await concede(chat, guest)
    await server.person().command("puzzle")
    await world.wait(3601)
    servers, shards, now = world.store.servers, world.bot.home.shards, world.clock.now()
    assert await servers.purge(shards, now + 179 * DAY) == []
    assert await servers.purge(shards, now + 180 * DAY) == [-chat.place.channel, server.place.guild]


@pytest.mark.parametrize("language", languages())
def test_words_for_guests_name_no_command_or_server_and_need_no_other_variable(language):
    english = patterns(ENGLISH)
    for key in (key.removeprefix(FOR_GUESTS) for key in english if key.startswith(FOR_GUESTS)):
        given = dict.fromkeys(re.findall(r"\$(\w+)", serialize_pattern(english[key])), 2)
        assert not re.search("(?i)/durak|server|сервер", Translator(language, guests=True)(key, **given)), key
