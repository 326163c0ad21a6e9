"""Lines about a night that both its public message and the hands show."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache

from bot.nights import NightGame, NightPhase, NightView, Standing
from bot.nights.standings import latecomers
from bot.tables import Pace
from bot.ui import names
from bot.ui.components import countdown, join_dots, subtext
from bot.ui.translator import Translator

_FULL_LINES = 10  # of the standings. The places after these share lines


def points(score: Fraction) -> int:
    """Return a score in hundredths, with a half rounded up."""
    return int(score * 100 + Fraction(1, 2))


@lru_cache(maxsize=64)
def _labels_of(people: tuple[names.NamedUser, ...]) -> dict[int, str]:
    return names.distinct_labels(people)


class NightLines:
    """Writes the lines about one night for one reader."""

    def __init__(self, words: Translator, seen: NightView) -> None:
        self.words, self.seen, self.night = words, seen, seen.night
        people = tuple(names.NamedUser(each.user, each.name, each.username) for each in self.night.entrants)
        self.labels = _labels_of(people)

    def name(self, user: int) -> str:
        return names.markdown(self.labels[user])

    def names(self, users: Iterable[int], room: int = 500) -> str:
        return ", ".join(self.within([self.name(user) for user in users], room))

    def within(self, items: Sequence[str], room: int) -> list[str]:
        """Keep as many items as fit in `room` characters, and count the rest. Sixty long names overflow a message."""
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

    def table(self, table: NightGame) -> str:
        if table.final:
            return self.words("night-final")
        return self.words("night-table", number=self.night.round_games.index(table) + 1)

    def players_of(self, table: NightGame) -> str:
        """List a table's players, in order of going out once that is known."""
        if table.void:
            return f"{', '.join(map(self.name, table.users))} ({self.words('night-void')})"
        users = [user for tied in table.places for user in tied] or table.users
        return ", ".join(("🃏\u00a0" if user == table.fool else "") + self.name(user) for user in users)

    def hurried(self) -> str | None:
        quicker = self.night.hurried and self.night.plan.setup.pace is not Pace.QUICK
        return self.words("night-hurried") if quicker and self.night.phase is NightPhase.PLAYING else None

    def start(self) -> str | None:
        starts = self.night.plan.starts
        if starts is None:
            return None
        return self.words("night-starts", date=f"<t:{int(starts)}:F>", when=countdown(starts))

    def awaited(self) -> str | None:
        """Say what a call or a break is waiting for."""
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
        """List the first `most` places, and the reader's own."""
        if not (places := self._place_lines()):
            return []
        own = [line for each, line in zip(self.seen.standings, places, strict=True) if each.user == self.seen.user]
        shown = self.within(places[:most], room)
        shown += [line for line in own if line not in shown]
        return [f"**{self.words('night-standings')}**", *shown]

    def legend(self) -> str | None:
        """Explain the mark on points that the computer won."""
        marked = any(each.by_computer for each in self.seen.standings)
        return subtext(self.words("night-by-computer")) if marked else None

    def all_standings(self) -> list[str | None]:
        rest = self.within([line.replace(" ", "\u00a0") for line in self._place_lines()[_FULL_LINES:]], 1500)
        first = NightLines(self.words, self.seen._replace(user=None)) if rest else self
        return [*first.standings(_FULL_LINES, 800), subtext(join_dots(*rest))]

    def place(self, standing: Standing) -> int:
        """Return a player's place. Equal totals share one."""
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
            subtext(words("night-why-final", names=means)),
            *(subtext(words(key, names=self.names(users, 100))) for key, users in reasons.items() if users),
        ]

    def why_champion(self) -> list[str | None]:
        """Say how a tie for the title was broken, and why anyone with as many points was passed over."""
        seen, words = self.seen, self.words
        best = seen.contenders[0] if seen.contenders else None
        level = [each for each in seen.contenders[1:] if best and each.own == best.own]
        drawn = [each.user for each in level if best and each.games == best.games]
        ahead = [each.user for each in seen.standings if each.own and (best is None or each.own >= best.own)]
        tie = "night-why-champion.lot" if drawn else "night-why-champion.games"
        return [
            words(tie, names=self.names(drawn or [each.user for each in level], 150)) if level else None,
            subtext(words("night-why-champion.left")) if not all(map(self.night.includes, ahead)) else None,
            subtext(words("night-why-champion.final")) if set(ahead) & set(seen.lowest) else None,
        ]

    @cached_property
    def _first_with(self) -> dict[Fraction, int]:
        return {each.total: place for place, each in reversed(list(enumerate(self.seen.standings, 1)))}

    def _place_lines(self) -> list[str]:
        """Write a line for each place. The full stop is escaped, or Discord would number the lines itself."""
        listed, gone = [], {each.user: each for each in self.night.entrants if each.left}
        for each in self.seen.standings:
            notes = [f"🤖 {points(each.by_computer)}"] if each.by_computer else []
            if each.user in gone:
                notes.append(self.words("night-gone.removed" if gone[each.user].removed else "night-gone"))
            name = f"__{self.name(each.user)}__" if each.user == self.seen.user else self.name(each.user)
            line = f"{self.place(each)}\\. {name} **{points(each.total)}**"
            listed.append(f"{line} ({', '.join(notes)})" if notes else line)
        return listed
