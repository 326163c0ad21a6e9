import pytest
from markdown_it import MarkdownIt

from bot.ui import names

HOSTILE = [
    *("@everyone", "@here", "<@123>", "<@&123>", "<#123>", "<t:1:R>", "<:card_As:1>", ":joy:", "</durak start:1>"),
    *("**bold**_x_", "`code`", "||secret||", "~~gone~~", "# big", "-# small", "> quote", "- item", "1. item", "\\"),
    *("[tap](https://a.b)", "https://a.invalid", "discord.gg/abc", "www.example.com", "a\n# b", "\u202eevil", "\u200b"),
]


@pytest.mark.parametrize("name", HOSTILE)
def test_a_name_stays_text(name):
    markdown = MarkdownIt("gfm-like").parse(names.escaped(name))
    assert [token.type for token in markdown] == ["paragraph_open", "inline", "paragraph_close"]
    assert {token.type for token in markdown[1].children} == {"text"}
    shown = "".join(token.content for token in markdown[1].children)
    assert shown.replace("\u200b", "") == names.plain(name)
    assert not any(live in shown for live in ("@everyone", "@here", "<@1", "://", ":joy:", ".gg/", "\u202e"))


@pytest.mark.parametrize("name", ["Ann", "Борис", "李雷 🃏", "O'Neil", "Anne-Marie", "👩‍🚀"])
def test_an_ordinary_name_is_left_as_it_is(name):
    assert names.escaped(name) == name


def test_a_long_name_is_cut():
    assert names.plain("W" * 32) == "W" * 19 + "…"


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


def labels(*people, reserved=()):
    return list(
        names.distinct_labels([names.NamedUser(1000 + n, *each) for n, each in enumerate(people)], reserved).values()
    )


@pytest.mark.parametrize("name", ["گل\u200cناز", "ශ්\u200dරී", f"Ian {SCOTLAND}", SCOTLAND * 4, "ᠬᠠᠷ\u180eᠠ", "❤️"])
def test_joiners_and_tags_that_spell_a_name_stay(name):
    assert labels((name, "someone")) == [name]


def test_a_cut_splits_no_character():
    assert names.plain("W" * 18 + SCOTLAND + "WW") == "W" * 18 + SCOTLAND + "…"


@pytest.mark.parametrize(
    "blank", ["", " ", "\u3164", "\u200d\u200c", "\u2800 \uffa0", "\ufe0f", "\u0301", "\U000e0061"]
)
def test_a_blank_name_gives_way_to_the_username(blank):
    assert labels((blank, "ghost"), ("Ann", "ann")) == ["ghost", "Ann"]


@pytest.mark.parametrize("twin", ["Sasha", "sasha", "Sa\u200dsha", "Sаshа", "Ｓasha", "Sasha\u3164", "S asha"])
def test_names_that_look_the_same_get_their_usernames(twin):
    first, second, third = labels(("Sasha", "sasha_k"), (twin, "sasha_m"), ("Ann", "ann"))
    assert (first, third) == ("Sasha (sasha_k)", "Ann") and second.endswith(" (sasha_m)")


def test_names_with_the_same_long_tag_keep_their_ends():
    tag = "[Night Owls of Riga]"
    assert labels((f"{tag} Ann", "a"), (f"{tag} Boris", "b")) == ["[Night Ow… Riga] Ann", "[Night Ow…iga] Boris"]


def test_with_no_usernames_the_ends_of_the_ids_tell_people_apart():
    assert labels(("Sasha",), ("Sasha",)) == ["Sasha (#1000)", "Sasha (#1001)"]


def test_a_name_that_copies_a_label_is_told_from_it():
    shown = labels(("Sasha", "k"), ("Sasha", "m"), ("Sasha (k)", "x"), ("Bot A", "b"), reserved=["Bot A"])
    assert len({*shown, "Bot A"}) == 5
