"""The first line of a hand, which says what to do, and the line that explains it to a newcomer."""

from bot.engine import Action, View
from bot.engine.cards import ACE
from bot.tables import Sight
from bot.ui.display import Look
from bot.ui.screens.common import game_lines


def prompt(look: Look, sight: Sight, view: View, seat: int) -> tuple[str, str | None]:
    words, table, bout = look.words, sight.table, view.bout
    actions = {move.action for move in view.legal}
    defender = look.name(table, bout.defender)
    if game_lines.is_out(view, seat):
        return words("teams-prompt-out" if view.rules.teams else "prompt-out"), None
    if table.seats[seat].left:
        return words("prompt-left"), None
    if Action.TAKE in actions:
        return _defence(look, view, actions)
    if bout.turn == seat:
        return words("prompt-lead", defender=defender), words("lesson-lead")
    if not bout.pairs:
        key = "prompt-leading-at-you" if seat == bout.defender else "prompt-leading"
        return words(key, attacker=look.name(table, bout.attacker)), None
    if sight.held_back:
        return words("prompt-held-back", attacker=look.name(table, bout.attacker)), None
    if Action.ATTACK in actions and not sight.passing:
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


def _defence(look: Look, view: View, actions: set[Action]) -> tuple[str, str]:
    words, faces, attacks = look.words, look.faces, view.bout.uncovered
    cards = faces.listed(attacks)
    if actions & {Action.TRANSFER, Action.SHOW}:
        key = "prompt-beat-or-transfer" if Action.COVER in actions else "prompt-transfer"
        return words(key, cards=cards), _transfer_lesson(look, view)
    key = "prompt-beat" if Action.COVER in actions else "prompt-must-take"
    return words(key, cards=cards), _cover_lesson(look, view)


def _cover_lesson(look: Look, view: View) -> str:
    words, trump = look.words, look.faces.suit(view.trump)
    attack, *others = view.bout.uncovered
    if others:
        return words("lesson-cover-each", trump=trump)
    if attack.suit == view.trump:
        return words("lesson-cover-top" if attack.rank == ACE else "lesson-cover-trump", trump=trump)
    if attack.rank == ACE:
        return words("lesson-cover-ace", trump=trump)
    return words("lesson-cover", suit=look.faces.suit(attack.suit), trump=trump)


def _transfer_lesson(look: Look, view: View) -> str:
    if shown := next((move.card for move in view.legal if move.action is Action.SHOW), None):
        return look.words("lesson-show", card=look.faces.card(shown))
    key = "teams-lesson-transfer" if view.rules.teams else "lesson-transfer"
    return look.words(key, rank=view.bout.uncovered[0].face)
