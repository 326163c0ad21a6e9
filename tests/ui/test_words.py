"""The shipped messages are sound in every language, and are the ones that the code asks for."""

import ast
import re
from collections import Counter
from itertools import product

import discord
import pytest
from babel import Locale
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from bot.ai import Level, Reason
from bot.delivery.transport import permissions
from bot.delivery.transport.roles import Fault
from bot.engine import Action, full_deck
from bot.engine.objections import Objection
from bot.nights import NightCloseReason
from bot.paths import DATA
from bot.practice.lesson import STEPS
from bot.practice.puzzle import EXTRA_GRADES
from bot.runtime.refusals import Refusal
from bot.storage import AdminAction, Form, Milestone, Restriction
from bot.stories import StoryKind
from bot.tables import ClockAction, CloseReason
from bot.ui import options
from bot.ui.reactions import Reaction
from bot.ui.screens.boards.choice import SPANS, Ranking
from bot.ui.screens.people import guide
from bot.ui.screens.people.settings import SETTINGS, VALUES
from bot.ui.screens.servers.admin_check import CheckStep
from bot.ui.screens.tables.story import WORDINGS
from bot.ui.translator import ENGLISH, FOR_GUESTS, Translator, language_of, languages
from tests.support.locales import add_language, synced, walk
from tests.support.messages import entries, keyed, patterns

COMPLETE = ("de", "ru", "uk")  # any other translation may be partial
TRANSLATIONS = [language for language in languages() if language != ENGLISH]
COUNTS = (0, 1, 2, 5, 11, 21, 22, 101, 1000)
SOURCES = [path for folder in ("bot", "cogs") for path in (DATA.parent / folder).rglob("*.py")]


def within(pattern, kind):
    found = []

    class Finder(Visitor):
        def generic_visit(self, node):
            found.extend([node] if isinstance(node, kind) else [])
            super().generic_visit(node)

    Finder().visit(pattern)
    return found


def variables(pattern):
    return {each.id.name for each in within(pattern, ftl.VariableReference)}


def text_of(pattern):
    return "\n".join(each.value for each in within(pattern, ftl.TextElement))


@pytest.mark.parametrize("language", languages())
def test_every_file_parses_and_defines_nothing_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ftl.Junk)] == []
    assert [key for key, times in Counter(key for key, _ in keyed(language)).items() if times > 1] == []


@pytest.mark.parametrize("language", languages())
def test_every_folder_is_a_language_that_discord_has_and_names_itself(language):
    assert language in {language_of(locale.value) for locale in discord.Locale}
    assert "language-name" in patterns(language)


@pytest.mark.parametrize("language", languages())
def test_every_message_is_worded_for_every_count_without_falling_back(language, caplog):
    for key, count in product(patterns(language), COUNTS):
        assert Translator(language)(key, **dict.fromkeys(variables(patterns(ENGLISH)[key]), count)).strip(), key
    assert caplog.messages == []


@pytest.mark.parametrize("language", languages())
def test_a_plural_has_each_form_of_its_language_and_no_other(language):
    forms = set(map(Locale.parse(language, sep="-").plural_form, range(200)))
    for key, pattern in patterns(language).items():
        for choice in within(pattern, ftl.SelectExpression):
            named = {each.key.name for each in choice.variants if isinstance(each.key, ftl.Identifier)}
            assert named == {"other"} or forms <= named <= forms | {"other"}, key


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["1 card", "2 cards", "5 cards", "11 cards", "21 cards", "22 cards"]),
        ("de", ["1 Karte", "2 Karten", "5 Karten", "11 Karten", "21 Karten", "22 Karten"]),
        ("ru", ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта", "22 карты"]),
        ("uk", ["1 карта", "2 карти", "5 карт", "11 карт", "21 карта", "22 карти"]),
    ],
)
def test_cards_are_counted_as_a_speaker_counts_them(language, expected):
    assert [Translator(language)("cards", count=count) for count in (1, 2, 5, 11, 21, 22)] == expected


@pytest.mark.parametrize("language", COMPLETE)
def test_a_complete_translation_lacks_no_message_and_drops_no_variable(language):
    assert patterns(ENGLISH).keys() - patterns(language).keys() == set()
    assert [
        key for key, each in patterns(ENGLISH).items() if variables(each) - variables(patterns(language)[key])
    ] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_no_message_or_variable_that_english_lacks(language):
    assert patterns(language).keys() - patterns(ENGLISH).keys() == set()
    assert [
        key for key, each in patterns(language).items() if variables(each) - variables(patterns(ENGLISH)[key])
    ] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_names_the_same_commands_and_closes_its_bold(language):
    for key, pattern in patterns(language).items():
        said, english = text_of(pattern), text_of(patterns(ENGLISH)[key])
        assert set(re.findall("`.*?`", said)) == set(re.findall("`.*?`", english)), key
        assert said.count("**") % 2 == 0, key


@pytest.mark.parametrize("language", COMPLETE)
@pytest.mark.parametrize("button", ["hand", "join", "deal", "computer", "rules", "ready"])
def test_text_that_names_a_button_uses_its_label(language, button):
    english, label = Translator()(f"button-{button}"), Translator(language)(f"button-{button}")
    naming = [
        key for key, each in patterns(ENGLISH).items() if re.search(rf"[a-z,] {english}\b|Tap {english}", text_of(each))
    ]
    assert naming
    assert [key for key in naming if label not in text_of(patterns(language)[key])] == []


def sources():
    return [node for path in SOURCES for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]


def strings_in(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def literals(node):
    """What an expression such as `"a" if b else "c"` can be."""
    return literals(node.body) | literals(node.orelse) if isinstance(node, ast.IfExp) else strings_in([node])


def literal_uses():
    """Each key written out in a call of `words`, or put in a variable named `key`, with the call if there is one."""
    for node in sources():
        if isinstance(node, ast.Call) and node.args and re.search(r"[wW]ords(\(.*\))?$", ast.unparse(node.func)):
            if ast.unparse(node.func) != "Translator":
                yield from ((key, node) for key in literals(node.args[0]))
        elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "key":
            yield from ((key, None) for key in literals(node.value))


def computed_keys():
    """The keys that the code builds from a name or an enum."""

    def each(template, values, *attributes):
        return {template.format(value) + attribute for value in values for attribute in ("", *attributes)}

    listed = [option for page in options.pages().values() for option in page]
    values = [f"{option.name}-{value}" for option in listed if option.name != "language" for value in option.values]
    needed = (*permissions.IN_VOICE_CHAT, *permissions.FOR_NEW_THREAD, "attach_files")
    settings = ["language", "channels", "threads", "fool-role"]
    told = ["lead", "must-take", Action.ATTACK, Action.COVER, Action.TAKE, Action.PASS]
    return set().union(
        each("refusal-{}", Refusal),
        each("reaction-{}", Reaction),
        each("why-{}", [*Objection, "playable"]),
        each("button-{}", [Action.TRANSFER, Action.SHOW]),
        each("button-{}-several", [Action.ATTACK, Action.TRANSFER]),
        each("reason-{}", Reason),
        each("level-{}", Level, ".meaning"),
        each("closing-{}", [f"{level.animal}-{end}" for level in Level for end in ("won", "lost")], *WORDINGS[1:]),
        each("milestone-{}", Milestone),
        each("story-{}", StoryKind, ".second", ".third"),
        each("closed-{}", CloseReason),
        each("night-closed-{}", NightCloseReason),
        each("hand-clock-{}", ClockAction),
        each("advice-{}", Action),
        each("moved-{}", set(Action) - {Action.PASS}),
        each("moved-{}.you", ["lead", *set(Action) - {Action.PASS, Action.TAKE}]),
        each("story-{}.you", ["first-lead", "take", "beaten", "taken", "swap"]),
        each("form-{}", Form),
        each("role-fault-{}", Fault),
        each("permission-{}", [name.replace("_", "-") for name in needed]),
        each("option-{}", [option.name for option in listed]),
        each("option-{}", values, ".meaning"),
        each("option-invited-only-{}", options.ADMISSION.values, ".meaning"),
        each("setting-{}", [f"{name}-{on}".replace("_", "-") for name in SETTINGS for on in VALUES], ".meaning"),
        each("aloud-rank.r{}", {card.face for card in full_deck(52)}),
        each("aloud-suit-{}", "cdhs", ".of"),
        each("admin-{}", Restriction, ".meaning", ".empty", ".undo"),
        each("page-{}", options.pages()),
        each("button-{}", ["join", "leave", "deal", "computer", "rules", "solo", "guide", "seats", "side", "shuffle"]),
        each("guide-{}", [*guide.PARAGRAPHS, guide.BASICS, guide.HOUSE]),
        each("guide-{}.teams", guide.FOR_TEAMS),
        each("learn-step.{}", [step.name for step in STEPS]),
        each("review-{}", ["back", "next", "mark"]),
        each("board-{}", Ranking, ".choice", ".meaning", ".empty"),
        each("board-period-{}", SPANS),
        each("privacy-{}", ["stored", "not-stored", "seen", "kept", "bar"], ".text"),
        each("admin-{}", [*settings, "rules", "time-zone", "season"]),
        each("admin-{}.meaning", ["rules", "language", "channels", "fool-role"]),
        each("admin-{}", [AdminAction.VOID, AdminAction.RESTORE], ".meaning", ".empty", ".already"),
        each("changed-{}", set(AdminAction) - {AdminAction.SETTINGS}),
        each("changed-{}", settings, ".off"),
        each("check-{}", CheckStep),
        {"changed-time-zone", "admin-weekly", "changed-weekly", "changed-weekly.off"},
        each("puzzle-slip.{}", [Action.TAKE, Action.PASS]),
        each("puzzle-extra.{}", EXTRA_GRADES),
        each("my-games.to-{}", ["leave", "end"]),
        each("puzzle-you.{}", told),
        each("puzzle-computer.{}", told),
        each("week-night-{}.figure", ["champion", "fool"]),
        each("{}.figure", ["week-fool", "week-best", "week-streak", "week-solver", "season-champion", "season-fool"]),
    )


def test_every_key_that_the_code_writes_out_exists_and_is_given_its_variables():
    uses = list(literal_uses())
    assert len(uses) > 100
    assert {key for key, _ in uses} - patterns(ENGLISH).keys() == set()
    for key, call in uses:
        if call and None not in (given := {keyword.arg for keyword in call.keywords}):
            assert variables(patterns(ENGLISH)[key]) <= given, key


def test_every_key_that_the_code_computes_exists():
    assert computed_keys() - patterns(ENGLISH).keys() == set()


async def test_no_english_message_is_unused(club):
    used = strings_in(sources()) | computed_keys()
    for path, part in walk(synced(club)):
        key = "-".join(("command", *path)).replace("_", "-")
        used |= {key, *(f"{key}-{choice['value']}" for choice in part.get("choices", ()))}
        used |= {f"{key}.name"} if part.get("name_localizations") else set()
    used |= {FOR_GUESTS + key for key in used}
    assert patterns(ENGLISH).keys() - used == set()


def spellings(part, field):
    return [part[field], *(part.get(f"{field}_localizations") or {}).values()]


async def test_the_synced_commands_obey_discords_limits_in_every_locale(club):
    commands = {command["name"]: command for command in synced(club)}
    assert all(len(name) <= 32 for name in spellings(commands.pop("Challenge to Durak"), "name"))
    assert commands.keys() == {"durak", "durak-admin"}
    for command in commands.values():
        total = 0  # Discord counts the longest spelling of each field
        for path, part in walk([command]):
            names, descriptions = spellings(part, "name"), spellings(part, "description")
            assert all(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower() for name in names), path
            assert all(1 <= len(each) <= 100 for each in descriptions), path
            total += max(map(len, names)) + max(map(len, descriptions))
            for choice in part.get("choices", ()):
                assert all(1 <= len(each) <= 100 for each in spellings(choice, "name")), path
                total += max(map(len, spellings(choice, "name"))) + len(str(choice["value"]))
            # No spelling may be shared by two siblings in one locale, nor be a sibling's default name.
            siblings = part.get("options") or part.get("choices") or ()
            for locale in part["description_localizations"]:
                spelled = [{each["name"], (each.get("name_localizations") or {}).get(locale)} for each in siblings]
                said = [name for names in spelled for name in names if name]
                assert len(said) == len(set(said)), (path, locale)
        assert total <= 8000


def test_a_language_is_one_folder_and_what_it_lacks_is_in_english(tmp_path):
    written = "language-name = Suomi\nlevel-easy = helppo\ntrump = Valtti { $trump }\nbutton-take = Ota { $typo }\n"
    with add_language(tmp_path, "fi", written):
        words = Translator(language_of("fi"))
        assert "fi" in options.find("language")[1].values
        assert (words("trump", trump="♥"), words("level-easy")) == ("Valtti ♥", "helppo")
        assert words("button-pass") == "Pass"
        assert words("level-easy.meaning") == Translator()("level-easy.meaning")
        assert words("button-take", count=3) == "Take 3"


def test_a_regions_folder_comes_before_its_languages(tmp_path):
    with add_language(tmp_path, "es", "button-pass = Paso"), add_language(tmp_path, "es-419", "button-pass = Pasar"):
        assert [language_of(locale) for locale in ("es-419", "es-ES", "en-GB", "xx")] == ["es-419", "es", "en", "en"]


def test_a_message_that_english_cannot_word_is_an_error():
    for key in ("no-such-message", "trump.no-such-attribute", "trump"):
        with pytest.raises(LookupError, match=key):
            Translator("ru")(key)
