"""Phrases that players found rude or puzzling stay out of the messages, and a move is told in a sentence."""

import re

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from bot.ui.translator import Translator, languages
from tests.support.messages import patterns

BANNED = re.compile(
    r"\bbeat(s|en|ing)?\b([ -]\S+){0,3}[ -]off\b|\bstock\b|(daily|today.s|next) ending|\bnight one\b|plays alone"
    r"|what chance gives|концов\w+ дня|ендшпіл\w+ дня|endspiele? des tages|первый вечер|перший вечір|erster abend",
    re.IGNORECASE,
)
MOVES = ["moved-lead", "moved-attack", "moved-cover", "moved-transfer", "moved-show"]
MOVES += ["story-first-lead", "story-take", "story-beaten", "story-taken", "story-swap"]


class Text(Visitor):
    """Gathers every wording of a message, with an X for each variable."""

    def __init__(self, pattern):
        self.said = ""
        self.visit(pattern)

    def generic_visit(self, node):
        if isinstance(node, ftl.TextElement):
            self.said += node.value
        self.said += {ftl.VariableReference: "X", ftl.Variant: "\n"}.get(type(node), "")
        super().generic_visit(node)


@pytest.mark.parametrize("said", ["X beat off X", "Beaten off.", "You cannot beat this attack off", "the **stock**"])
def test_the_ban_catches_each_form(said):
    assert BANNED.search(said)


@pytest.mark.parametrize("language", languages())
def test_no_message_uses_a_banned_phrase(language):
    assert [key for key, pattern in patterns(language).items() if BANNED.search(Text(pattern).said)] == []


@pytest.mark.parametrize("language", ["en", "de", "ru", "uk"])
@pytest.mark.parametrize("key", MOVES)
def test_a_move_is_a_sentence_about_a_name_or_about_the_reader(language, key):
    given = dict.fromkeys(["card", "cards", "target", "gave", "got"], "6♥") | {"name": "Ann", "count": 2}
    words = Translator(language)
    assert re.match(r"Ann \w", words(key, **given))
    assert re.match(r"(You|Du|Вы|Ви|У вас) \w", words(f"{key}.you", **given))
