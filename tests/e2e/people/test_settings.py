import pytest

from bot.cli.demo.simulation import UNHURRIED
from tests.club import Club

CARDS = {"trump": "h", "hands": ["6s 7c 8s 9c 6h", "Jc Js"], "stock": "Ac 7h"}


@pytest.fixture
def tuning():
    return UNHURRIED


async def prefer(member, name, value):
    await member.pick(await member.command("settings"), name, value)


def labels(hand):
    return [part.get("label") for part in hand.controls("play", "why", "gap")]


async def test_a_choice_changes_the_open_hand_at_once_and_nobody_elses(club):
    ann, boris = await club.dealt(**CARDS)
    assert (ann.hand.playable, len(ann.hand.attachments)) == (["6s", "7c", "8s", "9c", "6h"], 1)
    await prefer(ann, "by_suit", "on")
    assert ann.hand.playable == ["7c", "9c", "6s", "8s", "6h"]
    await prefer(ann, "pictures", "off")
    await prefer(ann, "card_words", "on")
    assert labels(ann.hand)[-2:] == ["eight of spades", "trump six of hearts"]
    await ann.play("7c")
    await boris.play("Jc")
    assert "seven of clubs, covered by jack of clubs" in ann.hand.text
    assert labels(ann.hand)[0] == "played"
    assert "<:" not in ann.hand.text
    assert [len(each.attachments) for each in (ann.hand, boris.hand, club.table)] == [0, 1, 1]
    assert "<:card_7c:" in club.table.text


async def test_cards_in_words_are_parted_by_commas_in_the_story_and_the_prompt(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 9d 6s", "Jc Js"])
    await prefer(boris, "card_words", "on")
    await ann.tap(ann.hand, "several")
    assert "Ann led nine of clubs, nine of diamonds" in boris.hand.text
    assert boris.hand.headline == "Beat nine of clubs, nine of diamonds or take"


async def test_choices_hold_in_every_server_and_language_from_the_first_answer_after_a_restart(club):
    await prefer(member := club.member(), "card_words", "on")
    other = Club(club.simulation, "Other")
    ann = other.member(user=member.actor.user)
    await other.deal(2)
    await club.simulation.restart()
    member.locale = ann.locale = "de"
    suits = {label.split()[0] for label in labels(await ann.command("hand"))}
    assert suits and suits <= {"Kreuz", "Karo", "Herz", "Pik"}


async def test_a_choice_made_through_another_process_reaches_an_open_hand(club):
    ann, _ = await club.dealt(**CARDS)
    await club.store.people.choose(ann.id, "by_suit", True)
    with club.env._bot_scope():
        await club.bot.sender.preferences.poll()
    await club.wait(1)
    assert ann.hand.playable[:2] == ["7c", "9c"]
