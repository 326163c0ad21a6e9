"""Who reads what in which language."""

import discord
import pytest

from bot.ui.translator import Translator
from tests.support.locales import add_language, synced, walk


def speakers(club, *locales):
    for locale in locales:
        club.member().locale = locale
    return club.members


def label(seen, verb):
    return seen.controls(verb)[0]["label"]


def give_the_server_a_locale(club, locale, *, community):
    """Set the server's locale, which SimCord always gives as en-US."""
    backend, emit = club.env.backend, club.env.backend.emit

    def located(event, payload, *args, **kwargs):
        emit(event, payload | {"guild_locale": locale} if event == "INTERACTION_CREATE" else payload, *args, **kwargs)

    vars(backend)["emit"] = located
    club.bot.get_guild(club.guild.id).features = ["COMMUNITY"] if community else []


async def test_each_hand_is_in_its_players_language_and_the_table_in_the_hosts(club):
    ann, boris, chen = speakers(club, "de", "ru", "uk")
    await club.dealt(trump="h", hands=["9c 6s", "Jc 7s", "9d Kd"])
    await ann.play("9c")
    assert (ann.hand.headline, label(ann.hand, "pass")) == ("Boris verteidigt", "Passe")
    assert (boris.hand.headline, label(boris.hand, "take")) == ("Бейте 9♣ или берите", "Беру 1")
    assert chen.hand.headline == "Boris відбивається"
    assert (club.table.headline, label(club.table, "hand")) == ("Boris verteidigt", "Meine Karten")


async def test_a_hand_follows_a_change_of_its_players_language(club):
    ann, boris = speakers(club, "en-US", "en-GB")
    await club.dealt(trump="h", hands=["9c 9s 6s", "Jc 7s Js"])
    await ann.play("9c")
    assert boris.hand.headline == "Beat 9♣ or take"
    boris.locale = "ru"
    await boris.play("Jc")
    await ann.play("9s")
    assert boris.hand.headline == "Бейте 9♠ или берите"


async def test_a_private_answer_is_in_its_readers_language_whatever_the_tables(club):
    _, boris = speakers(club, "de", "uk")
    await club.lobby(2)
    refusal = await boris.tap(club.table, "deal")
    assert refusal.private
    assert Translator("uk")("refusal-not-host") in refusal.text
    assert (await boris.tap(club.table, "rules")).headline == "Правила столу"
    assert "Урок 1/11" in (await boris.command("rules")).text
    assert (await boris.command("privacy")).headline == "Ваші дані"


@pytest.mark.parametrize(("community", "join"), [(True, "Сісти"), (False, "Сесть")])
async def test_a_table_starts_in_the_servers_language_only_in_a_community_server(club, community, join):
    (ann,) = speakers(club, "ru")
    give_the_server_a_locale(club, "uk", community=community)
    await club.lobby(1)
    assert label(club.table, "join") == join
    assert ann.private[-1].headline == "Ждём раздачи"


async def test_an_admins_choice_comes_before_a_community_servers_language(club):
    admin = club.member(permissions=discord.Permissions(manage_guild=True))
    give_the_server_a_locale(club, "uk", community=True)
    await admin.pick(await admin.command("/durak-admin language"), "admin-language", "de")
    await club.lobby(1)
    assert label(club.table, "join") == "Mitspielen"


async def test_house_rules_change_the_tables_language_and_nobodys_hand(club):
    ann, boris = speakers(club, "en-US", "de")
    await club.lobby(2)
    panel = await club.house_rule(ann, "table", "language", "ru")
    offered = [option["label"] for option in panel.controls("set")[-1]["options"]]
    assert {"English", "Deutsch", "Русский", "Українська"} <= set(offered)
    assert (panel.headline, label(club.table, "join")) == ("House rules", "Сесть")
    await ann.tap(club.table, "deal")
    assert label(club.table, "hand") == "Мои карты"
    assert (label(ann.hand, "pass"), label(boris.hand, "pass")) == ("Pass", "Passe")


async def test_a_reminder_in_the_channel_is_in_the_tables_language(club):
    ann, boris = speakers(club, "ru", "de")
    await club.dealt(trump="h", hands=["9c 6s", "Jc 7s"])
    await ann.play("9c")
    await club.wait(45)
    (ping,) = club.pings()
    assert ping.text.startswith(f"<@{boris.id}>, ваш ход")


async def test_the_tables_language_outlives_a_restart(club):
    ann, _ = speakers(club, "uk", "de")
    await club.deal(2)
    await club.simulation.restart()
    ann.locale = "en-US"
    await ann.command("table")
    assert label(club.table, "hand") == "Мої карти"


async def test_a_game_ends_in_each_readers_language(club):
    ann, boris = speakers(club, "ru", "de")
    await club.dealt(trump="h", hands=["6c", "7s 8s"])
    await ann.play("6c")
    await boris.tap(boris.hand, "take")
    await club.wait(5)
    assert club.table.headline == "Boris в дураках!"
    assert boris.hand.headline == "Diesmal bist du Durak"


@pytest.mark.parametrize("locale", ["ja", "en-GB", "xx-XX"])
async def test_a_locale_with_no_translation_gets_english(club, locale):
    (ann,) = speakers(club, locale)
    await club.lobby(1)
    assert label(club.table, "join") == "Join"
    assert ann.private[-1].headline == "Waiting for the deal"


async def test_a_new_folder_reaches_the_table_and_the_commands_at_the_next_start(club, tmp_path):
    speakers(club, "fi")
    with add_language(tmp_path, "fi", "button-join = Liity\ncommand-durak = Pelaa durakia\n"):
        await club.simulation.restart()
        await club.lobby(1)
    assert (label(club.table, "join"), label(club.table, "deal")) == ("Liity", "Deal")
    assert dict(walk(synced(club)))["durak",]["description_localizations"]["fi"] == "Pelaa durakia"


async def test_descriptions_options_and_choices_are_localised_and_command_names_are_not(club):
    parts = dict(walk(synced(club)))
    for path, part in parts.items():
        if path == ("Challenge to Durak",):  # it has no description, so its name is what people read
            assert part["name_localizations"]["de"] == "Zu Durak herausfordern"
            continue
        assert all(part["description_localizations"][each] != part["description"] for each in ("de", "ru", "uk")), path
        assert bool(part.get("name_localizations")) == (len(path) > 2), path
    rules = parts["durak", "start", "rules"]
    assert rules["name_localizations"].items() >= {("de", "regeln"), ("ru", "правила")}
    assert [choice["name_localizations"]["uk"] for choice in rules["choices"]][:2] == ["Підкидний", "Перевідний"]
    assert [choice["value"] for choice in rules["choices"]][:2] == ["classic", "transfer"]
