"""A night's public message, in each of its phases."""

from bot.nights import NightCloseReason, NightPhase, NightView
from bot.nights.night import FEWEST, MOST
from bot.ui import ids
from bot.ui.art import Hat
from bot.ui.components import Accent, Screen, divider, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part, Style, button, row
from bot.ui.display import Display
from bot.ui.screens.boards import podium
from bot.ui.screens.boards.podium import Placed
from bot.ui.screens.nights.lines import NightLines, points
from bot.ui.screens.tables import house_rules
from bot.ui.translator import Translator

_PLACES_SHOWN = 10


def screen(display: Display, seen: NightView) -> Screen:
    lines = NightLines(display.words, seen)
    if seen.night.phase is NightPhase.OVER:
        return result(display, lines)
    return _running(lines) if seen.night.running else _sign_up(lines)


def my_cards(words: Translator, night_id: int) -> Part:
    return button(ids.make("hand", "night", night_id), words("button-hand"), Style.BLUE)


def sign_up_button(lines: NightLines) -> Part:
    return button(ids.make("signup", lines.night.id), lines.words("button-signup"), Style.GREEN)


def has_room(lines: NightLines) -> bool:
    return lines.night.has_rounds_to_deal and len(lines.night.entrants) < MOST


def result(display: Display, lines: NightLines, own: str | None = None) -> Screen:
    seen, night, words = lines.seen, lines.night, lines.words
    if not (seen.standings or night.final):
        why = words(f"night-closed-{night.close_reason}") if night.close_reason else None
        again = night.round or night.close_reason in (NightCloseReason.TOO_FEW, NightCloseReason.MISSED)
        return panel(Accent.CALM, titled(words("night-closed"), why), row(_encore(lines) if again else None))
    placed, level = _podium(seen) if seen.champion else ([], 0)
    picture = podium.picture(display, placed, Hat.CROWN, level, seen.fool) if placed else None
    cut_short = "night-cut-too-few" if night.close_reason is NightCloseReason.TOO_FEW else "night-cut-ended"
    drawn = night.final and night.final.counts and seen.fool is None
    title = words("night-champion", name=lines.name(seen.champion)) if seen.champion else words("night-no-champion")
    return panel(
        Accent.FOOL,
        titled(
            title,
            *lines.why_champion(),
            None if seen.fool is None else f"### {words('night-fool', name=lines.name(seen.fool))}",
            words("night-final-drawn") if drawn else None,
            words(cut_short) if night.close_reason else None,
            own,
        ),
        picture_slot(words("night-picture")) if picture else None,
        text(
            podium.tied(words, picture),
            *lines.all_standings(),
            lines.legend(),
            subtext(words("night-finalists", names=lines.players_of(night.final))) if night.final else None,
            *lines.why_finalists(),
            subtext(join_dots(words("night"), words("night-people", count=len(seen.standings)))),
        ),
        row(_encore(lines), button(ids.make("board"), words("button-board"))),
        picture=picture,
    )


def _podium(seen: NightView) -> tuple[list[Placed], int]:
    """Return the champion and the next two who stayed, by their own points, and how many more tie with the last."""
    champion = seen.contenders[0]
    stayed = (each for each in seen.standings if each != champion and seen.night.includes(each.user))
    ranked = [champion, *sorted((each for each in stayed if each.own <= champion.own), key=lambda each: -each.own)]
    scores = [points(each.own) for each in ranked]
    placed = [
        Placed(each.user, scores.index(score) + 1, str(score), Hat.CROWN if each is champion else None)
        for each, score in zip(ranked[:3], scores, strict=False)
    ]
    return placed, scores[3:].count(scores[len(placed) - 1])


def _sign_up(lines: NightLines) -> Screen:
    night, words = lines.night, lines.words
    count, organiser = len(night.entrants), lines.name(night.organiser)
    due = count >= FEWEST and night.plan.starts is None
    needs = words("night-needs.planned" if night.plan.starts else "night-needs", fewest=FEWEST)
    # The deck is named only if it is the same at every table.
    rules = house_rules.summary(words, night.plan.setup, FEWEST if night.plan.setup.house.deck else None)
    begin = button(ids.make("begin", night.id), words("button-begin"), Style.BLUE if due else Style.GREY)
    return panel(
        Accent.TABLE,
        titled(
            words("night"),
            lines.start() or words("night-begins", name=organiser),
            needs if count < FEWEST else None,
        ),
        text(words("night-signed-up", count=count), lines.names((each.user for each in night.entrants), 3000)),
        text(
            subtext(join_dots(words("night-rounds", count=night.plan.rounds), rules)),
            subtext(words("night-scoring")),
            subtext(words("night-organiser", name=organiser)) if night.plan.starts else None,
        ),
        row(sign_up_button(lines), button(ids.make("night-leave", night.id), words("button-leave"))),
        row(begin, _organise(lines)),
    )


def _running(lines: NightLines) -> Screen:
    night, words = lines.night, lines.words
    playing = night.phase is NightPhase.PLAYING
    unseated = [each.user for each in night.staying if playing and not night.final and not night.game_of(each.user)]
    standings = lines.standings(_PLACES_SHOWN, 600)
    more = len(lines.seen.standings) - _PLACES_SHOWN
    watch = button(ids.make("night-watch", night.id), words("button-watch" if playing else "button-standings"))
    return panel(
        Accent.TABLE,
        titled(
            f"🌙 {lines.title()}" if night.round else lines.title(),
            lines.awaited(),
            lines.hurried(),
            *lines.within(_tables(lines), 1300 if lines.seen.finalists else 2000),
            *lines.why_finalists(),
            subtext(words("night-not-seated", names=lines.names(unseated, 300))) if unseated else None,
        ),
        divider() if standings else None,
        text(*standings, subtext(words("night-more", count=more)) if more > 0 else None, lines.legend()),
        text(subtext(words("night-organiser", name=lines.name(night.in_charge)))) if night.staying else None,
        row(my_cards(words, night.id), watch if night.round else None),
        row(sign_up_button(lines) if has_room(lines) else None, _organise(lines)),
    )


def _tables(lines: NightLines) -> list[str]:
    if lines.night.final:
        return [lines.players_of(lines.night.final)]
    return [
        f"{'✅' if each.done else '▶️'} **{lines.table(each)}**: {lines.players_of(each)}"
        for each in lines.night.round_games
    ]


def _organise(lines: NightLines) -> Part:
    return button(ids.make("night-organise", lines.night.id), lines.words("button-organise"))


def _encore(lines: NightLines) -> Part:
    label = lines.words("button-encore" if lines.night.plan.starts is None else "button-encore.scheduled")
    return button(ids.make("encore", lines.night.id), label, Style.GREEN)
