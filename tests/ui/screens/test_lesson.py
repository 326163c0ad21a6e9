import pytest

from bot.engine import Action
from bot.practice.lesson import LEARNER, OPPONENT, STEPS, after
from bot.tables import Person
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.ids import IdFields
from bot.ui.screens.practice import lesson
from bot.ui.screens.practice.position import PositionTap
from bot.ui.translator import Translator, languages

ANN = lesson.Learner(Person(1, "Ann"))


def drawn(number, custom_id=None, language="en", learner=ANN):
    """Return the text of a step, or of the answer to a tap on it, and its live buttons."""
    tap = None
    if custom_id:
        fields = IdFields(custom_id)
        assert (fields.read(str), fields.number()) == (lesson.ROUTE, number)
        tap = PositionTap.read(fields, LEARNER)
    (panel,) = lesson.screen(Display(Translator(language), CardLabels()), learner, number, tap).parts
    buttons = [each for part in panel["components"] for each in part.get("components", ())]
    said = "\n".join(part.get("content", "") for part in panel["components"])
    return said, [each["custom_id"] for each in buttons if not each.get("disabled")]


def test_the_lesson_is_a_legal_game_with_every_kind_of_move_that_the_opponent_loses():
    assert {step.move.action for step in STEPS} == {Action.ATTACK, Action.COVER, Action.TAKE, Action.PASS}
    assert after(len(STEPS)).game.fools == (OPPONENT,)


def test_the_learner_is_passed_for_only_with_nothing_to_throw_as_at_a_table():
    for number, step in enumerate(STEPS):
        game = after(number).game.play(step.move)
        for answer in step.answers:
            assert answer.seat == OPPONENT or game.legal(LEARNER) == [answer]
            game = game.play(answer)


@pytest.mark.parametrize("language", languages())
def test_one_button_of_each_step_goes_on_and_every_other_is_explained_and_costs_nothing(language, caplog):
    for number in range(len(STEPS)):
        _, buttons = drawn(number, language=language)
        answers = [drawn(number, each, language) for each in buttons if ":lesson:" in each]
        assert [answer for answer in answers if "✋" not in answer[0]] == [drawn(number + 1, language=language)]
        assert all(after_it == buttons for said, after_it in answers if "✋" in said)
    assert not caplog.records


@pytest.mark.parametrize(
    ("number", "button", "reason"),
    [
        (1, "why:lesson:1:0:7c", "7♣ is lower than 10♣. From low to high: 6 7 8 9 10 J Q K A."),
        (1, "why:lesson:1:0:8s", "another suit, and not a trump"),
        (1, "why:lesson:1:0:9h", "You could do that in a real game"),
        (1, "take:lesson:1", "You could do that in a real game"),
        (4, "why:lesson:4:0:7d", "Only 8s and kings can be thrown in"),
        (6, "why:lesson:6:0:Qh", "Q♥ is lower than A♥"),
    ],
)
def test_a_wrong_tap_gets_its_own_reason(number, button, reason):
    assert reason in drawn(number, f"durak:{button}")[0].replace("\ufe0e", "").replace("\u00a0", " ")


def test_the_ending_offers_a_game_only_where_one_can_be_dealt():
    assert drawn(len(STEPS))[1] == ["durak:solo-now", "durak:guide"]
