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
