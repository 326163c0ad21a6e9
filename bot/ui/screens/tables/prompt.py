"""The first line of a hand, which says what to do, and the line that explains it to a newcomer."""

from bot.engine import Action, View
from bot.engine.cards import ACE
from bot.tables import TableView
from bot.ui.display import Display
from bot.ui.screens.common import game_lines


def prompt(display: Display, seen: TableView, view: View, seat: int) -> tuple[str, str | None]:
    words, table, bout = display.words, seen.table, view.bout
    actions = {move.action for move in view.legal}
    defender = display.name(table, bout.defender)
    if game_lines.is_out(view, seat):
        return words("teams-prompt-out" if view.rules.teams else "prompt-out"), None
    if table.seats[seat].left:
        return words("prompt-left"), None
    if Action.TAKE in actions:
        explain = _transfer_lesson if actions & {Action.TRANSFER, Action.SHOW} else _cover_lesson
        return game_lines.defence_prompt(display, view), explain(display, view)
    if bout.turn == seat:
        return words("prompt-lead", defender=defender), words("lesson-lead")
    if not bout.pairs:
        key = "prompt-leading-at-you" if seat == bout.defender else "prompt-leading"
        return words(key, attacker=display.name(table, bout.attacker)), None
    if seen.held_back:
        return words("prompt-held-back", attacker=display.name(table, bout.attacker)), None
    if Action.ATTACK in actions and not seen.auto_passing:
        if bout.turn is not None:
            return words("prompt-may-add", defender=defender), words("lesson-throw")
        return words("prompt-throw-taken" if bout.taken else "prompt-throw", defender=defender), words("lesson-throw")
    if seat == bout.defender:
        lesson = words("teams-lesson-window" if view.rules.teams else "lesson-window")
        return words("prompt-you-take" if bout.taken else "prompt-you-covered"), lesson
    watching = words("teams-lesson-partner") if bout.defender in view.partners(seat) else None
    if bout.turn is not None:
        return words("prompt-defending", defender=defender), watching
    return words("prompt-taking" if bout.taken else "prompt-covered", defender=defender), watching


def _cover_lesson(display: Display, view: View) -> str:
    words, trump = display.words, display.card_labels.suit(view.trump)
    attack, *others = view.bout.uncovered
    if others:
        return words("lesson-cover-each", trump=trump)
    if attack.suit == view.trump:
        return words("lesson-cover-top" if attack.rank == ACE else "lesson-cover-trump", trump=trump)
    if attack.rank == ACE:
        return words("lesson-cover-ace", trump=trump)
    return words("lesson-cover", suit=display.card_labels.suit(attack.suit), trump=trump)


def _transfer_lesson(display: Display, view: View) -> str:
    if shown := next((move.card for move in view.legal if move.action is Action.SHOW), None):
        return display.words("lesson-show", card=display.card(shown))
    key = "teams-lesson-transfer" if view.rules.teams else "lesson-transfer"
    return display.words(key, rank=view.bout.uncovered[0].face)
