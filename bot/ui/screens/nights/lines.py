"""Lines about a night that both its public message and the hands show."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache

from bot.nights import NightPhase, NightView, Sitting, Standing
from bot.nights.standings import latecomers
from bot.tables import Pace
from bot.ui import names
from bot.ui.components import countdown, dotted, small
from bot.ui.translator import Translator

_FULL_LINES = 10  # of the standings. The places after these share lines


def points(score: Fraction) -> int:
    """In hundredths, with a half rounded up."""
    return int(score * 100 + Fraction(1, 2))


@lru_cache(maxsize=64)
def _apart(people: tuple[names.Named, ...]) -> dict[int, str]:
    return names.apart(people)


class NightLines:
    def __init__(self, words: Translator, seen: NightView) -> None:
        self.words, self.seen, self.night = words, seen, seen.night
        self.labels = _apart(tuple(names.Named(each.user, each.name, each.username) for each in self.night.entrants))

    def name(self, user: int) -> str:
        return names.markdown(self.labels[user])

    def names(self, users: Iterable[int], room: int = 500) -> str:
        return ", ".join(self.within([self.name(user) for user in users], room))

    def within(self, items: Sequence[str], room: int) -> list[str]:
        """As many as fit in so many characters. Sixty long names are more than a message holds."""
        for count, item in enumerate(items):
            if (room := room - len(item.encode("utf-16-le")) // 2 - 3) < 0:
                return [*items[:count], self.words("night-more", count=len(items) - count)]
        return list(items)

    def title(self) -> str:
        night = self.night
        if night.final:
            return self.words("night-final")
        if not night.round:
            return self.words("night")
        key = "night-round" if night.phase is NightPhase.PLAYING else "night-round-over"
        return self.words(key, round=night.round, rounds=night.last_round)

    def table(self, sitting: Sitting) -> str:
        if sitting.final:
            return self.words("night-final")
        return self.words("night-table", number=self.night.tables.index(sitting) + 1)

    def company(self, sitting: Sitting) -> str:
        """In order of going out, once that is known."""
        if sitting.void:
            return f"{', '.join(map(self.name, sitting.users))} ({self.words('night-void')})"
        users = [user for tied in sitting.places for user in tied] or sitting.users
        return ", ".join(("🃏\u00a0" if user == sitting.fool else "") + self.name(user) for user in users)

    def hurried(self) -> str | None:
        quicker = self.night.hurried and self.night.plan.setup.pace is not Pace.QUICK
        return self.words("night-hurried") if quicker and self.night.phase is NightPhase.PLAYING else None

    def start(self) -> str | None:
        starts = self.night.plan.starts
        return (
            None if starts is None else self.words("night-starts", date=f"<t:{int(starts)}:F>", when=countdown(starts))
        )

    def coming(self) -> str | None:
        """What a call or a break is waiting for."""
        night, words = self.night, self.words
        if night.deadline is None or night.phase not in (NightPhase.CALLING, NightPhase.BREAK):
            return None
        when = countdown(night.deadline)
        if night.phase is NightPhase.CALLING:
            return words("night-calling", names=self.names(night.called), when=when)
        if night.has_rounds_to_deal:
            return words("night-next-round", when=when)
        if self.seen.finalists:
            return words("night-next-final", names=self.names(self.seen.finalists), when=when)
        return words("night-next-result", when=when)

    def standings(self, most: int, room: int) -> list[str]:
        """The first `most` places, and the reader's own."""
        if not (places := self._places()):
            return []
        own = [line for each, line in zip(self.seen.standings, places, strict=True) if each.user == self.seen.user]
        shown = self.within(places[:most], room)
        shown += [line for line in own if line not in shown]
        return [f"**{self.words('night-standings')}**", *shown]

    def legend(self) -> str | None:
        """Explain the mark on points that the computer won."""
        marked = any(each.by_computer for each in self.seen.standings)
        return small(self.words("night-by-computer")) if marked else None

    def all_standings(self) -> list[str | None]:
        rest = self.within([line.replace(" ", "\u00a0") for line in self._places()[_FULL_LINES:]], 1500)
        first = NightLines(self.words, self.seen._replace(user=None)) if rest else self
        return [*first.standings(_FULL_LINES, 800), small(dotted(*rest))]

    def place(self, standing: Standing) -> int:
        """Equal totals share a place."""
        return self._first_with[standing.total]

    def why_finalists(self) -> list[str | None]:
        """Say what put the finalists in the final, and what kept out anyone who did as badly."""
        seen, words = self.seen, self.words
        if not seen.finalists or set(seen.finalists) != set(seen.lowest):
            return []
        by_user, late = {each.user: each for each in seen.standings}, latecomers(self.night)
        lowest = [by_user[user] for user in seen.lowest]
        line = lowest[0].mean, lowest[0].total
        spared = [each for each in seen.standings if (each.mean, each.total) <= line and each not in lowest]
        level = [each.user for each in spared if each.user not in late and (each.mean, each.total) == line]
        reasons = {
            "night-why-final.late": [each.user for each in spared if each.user in late],
            "night-why-final.lot": level,
            "night-why-final.leader": [each.user for each in spared if each.user not in (*late, *level)],
        }
        means = ", ".join(f"{self.name(each.user)} {points(each.mean)}" for each in lowest)
        return [
            small(words("night-why-final", names=means)),
            *(small(words(key, names=self.names(users, 100))) for key, users in reasons.items() if users),
        ]

    def why_champion(self) -> list[str | None]:
        """Own up to a tie for the title, and say why anyone with as many points was passed over."""
        seen, words = self.seen, self.words
        best = seen.contenders[0] if seen.contenders else None
        level = [each for each in seen.contenders[1:] if best and each.own == best.own]
        drawn = [each.user for each in level if best and each.games == best.games]
        ahead = [each.user for each in seen.standings if each.own and (best is None or each.own >= best.own)]
        tie = "night-why-champion.lot" if drawn else "night-why-champion.games"
        return [
            words(tie, names=self.names(drawn or [each.user for each in level], 150)) if level else None,
            small(words("night-why-champion.left")) if not all(map(self.night.includes, ahead)) else None,
            small(words("night-why-champion.final")) if set(ahead) & set(seen.lowest) else None,
        ]

    @cached_property
    def _first_with(self) -> dict[Fraction, int]:
        return {each.total: place for place, each in reversed(list(enumerate(self.seen.standings, 1)))}

    def _places(self) -> list[str]:
        """The full stop is escaped, or Discord would make a list of the lines and number them itself."""
        listed, gone = [], {each.user: each for each in self.night.entrants if each.left}
        for each in self.seen.standings:
            notes = [f"🤖 {points(each.by_computer)}"] if each.by_computer else []
            if each.user in gone:
                notes.append(self.words("night-gone.removed" if gone[each.user].removed else "night-gone"))
            name = f"__{self.name(each.user)}__" if each.user == self.seen.user else self.name(each.user)
            line = f"{self.place(each)}\\. {name} **{points(each.total)}**"
            listed.append(f"{line} ({', '.join(notes)})" if notes else line)
        return listed
