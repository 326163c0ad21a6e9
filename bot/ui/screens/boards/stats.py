"""One member's record in a server."""

from collections.abc import Callable, Iterator

from bot.storage import RATE_NEEDS, RUNGS, Form, MemberStats
from bot.ui import names
from bot.ui.art import StatsPicture
from bot.ui.components import Accent, Screen, divider, join_dots, panel, picture_slot, subtext, text, titled
from bot.ui.controls import Part
from bot.ui.display import Display
from bot.ui.names import NamedUser
from bot.ui.screens.boards import podium
from bot.ui.screens.common import ladder
from bot.ui.translator import Translator

_MARKS = {Form.FIRST_OUT: "★", Form.OUT: "▮", Form.DRAW: "=", Form.FOOL: "↓"}


def screen(display: Display, stats: MemberStats, member: NamedUser, caller: NamedUser | None) -> Screen:
    """Draw a member's stats, with their record against the `caller` if that is someone else."""
    words = display.words
    everyone = (*stats.namesakes, stats.nemesis, stats.partner, member, caller)
    plain = names.distinct_labels((each for each in everyone if each), [words("erased-member")])

    def named(user: int | None) -> str:
        return names.markdown(plain[user]) if user else words("erased-member")

    name = named(member.user)
    solo = words("stats-solo", fools=stats.solo_fools, games=stats.solo_games) if stats.solo_games else None
    if not stats.games:
        return panel(Accent.FOOL, titled(name, words("stats-empty"), *_ladder(words, stats), solo))
    picture = _picture(display, stats) if display.pictures else None
    games = ", ".join(words(f"form-{game}") for game in stats.form)
    return panel(
        Accent.FOOL,
        titled(
            display.cap(member.user) + name,
            words("stats-fools", count=stats.fools, games=stats.games, share=round(100 * stats.fools / stats.games)),
            words("stats-skill", skill=str(stats.skill)),
        ),
        picture_slot(words("stats-form.picture", games=games)) if picture else None,
        _form(words, stats, drawn=picture is not None),
        *_nemesis_and_partner(words, stats, named),
        text(*_figures(words, stats), *_ladder(words, stats), subtext(solo)),
        *([] if caller is None else [divider(), _rivalry(words, stats, name, named(caller.user))]),
        picture=picture,
    )


def _picture(display: Display, stats: MemberStats) -> StatsPicture:
    nemesis = stats.nemesis
    own, theirs = display.portraits([stats.user, nemesis.user if nemesis else None])
    rival = (theirs, nemesis.times) if nemesis else None
    return StatsPicture(own, stats.form, stats.fools, stats.skill or 0, stats.user in display.capped, rival)


def _figures(words: Translator, stats: MemberStats) -> list[str | None]:
    return [
        join_dots(
            words("stats-first-out", count=stats.first_out),
            words("stats-draws", count=stats.draws) if stats.draws else None,
            words("stats-epaulettes", count=stats.epaulettes) if stats.epaulettes else None,
        ),
        words("stats-streak", count=stats.streak, longest=stats.longest_streak) if stats.longest_streak else None,
        words("stats-champion", count=stats.champion) if stats.champion else None,
        words("stats-night-fool", count=stats.night_fool) if stats.night_fool else None,
        *_rate(words, stats),
    ]


def _ladder(words: Translator, stats: MemberStats) -> list[str | None]:
    if not (stats.solo_games or any(stats.ladder)):
        return []
    beaten = words("ladder-beaten", beaten=stats.ladder.beaten, rungs=RUNGS)
    return [beaten if 0 < stats.ladder.beaten < RUNGS else None, ladder.standing(words, stats.ladder)]


def _rate(words: Translator, stats: MemberStats) -> list[str | None]:
    if stats.rate is not None:
        return [words("stats-rate", rate=podium.rate(words, stats.rate))]
    so_far = words("stats-no-rate-yet", count=stats.rated) if stats.rated < stats.games else None
    return [words("stats-no-rate", count=RATE_NEEDS), subtext(so_far)]


def _nemesis_and_partner(words: Translator, stats: MemberStats, named: Callable[[int | None], str]) -> Iterator[Part]:
    if nemesis := stats.nemesis:
        times = words("stats-nemesis.times", count=nemesis.times)
        yield text(words("stats-nemesis", name=named(nemesis.user)), subtext(times))
    if partner := stats.partner:
        record = words("stats-partner.record", wins=partner.wins, games=partner.games)
        yield text(words("stats-partner", name=named(partner.user)), subtext(record))


def _rivalry(words: Translator, stats: MemberStats, name: str, caller: str) -> Part:
    title, record = f"**{words('stats-against', name=name, caller=caller)}**", stats.rivalry
    if record is None:
        return text(title, words("stats-never-met"))
    return text(
        title,
        words("stats-together", count=record.games),
        words("stats-ahead", theirs=record.ahead, callers=record.behind),
        words("stats-made-fool", theirs=record.made_fool, callers=record.was_made_fool),
    )


def _form(words: Translator, stats: MemberStats, drawn: bool) -> Part:
    # A no-break space keeps each mark on the same line as its meaning.
    meanings = (f"{mark} {words(f'form-{game}')}".replace(" ", "\xa0") for game, mark in _MARKS.items())
    marks = None if drawn else " ".join(_MARKS[game] for game in stats.form)
    return text(marks, subtext(words("stats-form", count=len(stats.form))), subtext(join_dots(*meanings)))
