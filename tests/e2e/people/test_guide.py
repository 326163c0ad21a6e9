import pytest

from bot.engine import PRESETS
from bot.tables import Setup
from bot.ui.screens.people.guide import PAGES
from tests.club import words

TRANSFERS = words("guide-transferring.transfer", card="9♦")


async def read_on(member, page):
    pages = [page]
    for _ in PAGES[1:]:
        pages.append(await member.tap(pages[-1], pages[-1].lit("lesson")[-1]))
    return pages


@pytest.mark.real_pictures
async def test_the_guide_turns_its_pages_in_one_private_message(club):
    ann = club.member()
    pages = await read_on(ann, await ann.command("rules"))
    assert [page.text.splitlines()[0] for page in pages] == [f"### {words(f'guide-{name}')}" for name in PAGES]
    assert [seen.id for seen in ann.private] == [pages[0].id]
    assert [len(page.lit("lesson")) for page in pages] == [1, 2, 2, 2, 2, 1]
    assert [len(page.attachments) for page in pages] == [1, 1, 1, 1, 0, 1]
    assert "10♥★" in pages[1].text
    assert (await ann.tap(pages[-1], "lesson")).text == pages[-2].text


async def test_the_guide_follows_the_table_in_this_channel(club):
    (ann,) = await club.lobby(1, rules="night-one")
    boris = club.member()
    for reader, page in ((ann, await ann.tap(ann.hand, "guide")), (boris, await boris.command("rules"))):
        said = "\n".join(page.text for page in await read_on(reader, page))
        for rule in ("throwers-neighbours", "throw-after-take-off", "one-at-a-time-on", "first-lead-dealers-left"):
            assert words(f"option-{rule}.meaning") in said
        assert TRANSFERS not in said


async def test_an_open_guide_follows_a_change_of_rules(club):
    ann, boris = await club.lobby(2)
    page = (await read_on(boris, await boris.command("rules")))[-1]
    assert "whole team" not in page.text
    await club.house_rule(ann, "game", "teams", "on")
    assert "whole team" in next(seen for seen in boris.private if seen.id == page.id).text
    await club.simulation.restart()
    await club.house_rule(ann, "rules", "transfer", "on")
    assert TRANSFERS in (await boris.tap(page, "lesson")).text


async def test_with_no_table_the_guide_follows_the_servers_default(club):
    ann = club.member()
    opened_before = await ann.command("rules")
    await club.store.servers.change(club.guild.id, ann.id, 0, setup=Setup(PRESETS["transfer"]).to_json())
    for page in opened_before, await ann.command("rules"):
        assert TRANSFERS in (await read_on(ann, page))[4].text


async def test_the_guide_keeps_its_rules_after_the_table_closes_and_the_bot_restarts(club):
    (ann,) = await club.lobby(1, rules="transfer")
    lobby = ann.hand
    page = await ann.tap(lobby, "guide")
    await ann.command("end")
    await club.simulation.restart()
    assert not club.bot.tables.in_server(club.guild.id)
    assert TRANSFERS in (await read_on(ann, page))[4].text
    assert words("guide-goal") in (await ann.tap(lobby, "guide")).text


@pytest.mark.parametrize("fields", ["", ":goal", ":cheating:off:all:six:on:off:lowest-trump", ":goal:off:nobody"])
async def test_a_malformed_page_is_refused(club, fields):
    ann = club.member()
    answer = await ann.tap(await ann.command("rules"), f"durak:lesson{fields}")
    assert answer.text == words("refusal-unknown-button")
