"""The list of a person's open games."""

import math
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from bot.tables import Phase
from bot.tables.table_view import TableView
from bot.ui import ids, names
from bot.ui.components import Accent, Screen, countdown, join_dots, panel, subtext, text, titled
from bot.ui.controls import Part, Style, button, link, row
from bot.ui.display import Display
from bot.ui.translator import Translator

_ON_A_PAGE = 8  # a message holds 40 components and 4,000 characters
_MOST_NAMED = 3


class Purpose(StrEnum):
    """What a tap on a listed game does."""

    OPEN = "open"
    LEAVE = "leave"
    END = "end"


class ListedGame(NamedTuple):
    """One of the reader's tables."""

    seen: TableView
    server: str | None  # its name, if that is known and worth saying
    opens_here: bool  # or else its button is a link to its channel
    invited_until: float | None = None  # if the reader has only an invitation
    stalled: bool = False  # its deadline has passed, since its clock is stopped

    @property
    def deadline(self) -> float | None:
        return self.invited_until or self.seen.table.deadline

    @property
    def waits_for_reader(self) -> bool:
        table, seat = self.seen.table, self.seen.seat
        if self.invited_until:
            return True
        if seat is not None and table.phase is Phase.BETWEEN:
            return not table.seats[seat].ready
        return self.seen.must_act or (seat is not None and table.seats[seat].user in table.called)


def screen(display: Display, games: Iterable[ListedGame], page: int = 0, purpose: Purpose = Purpose.OPEN) -> Screen:
    """Draw a page of the games: first those that wait for the reader, and then by their deadlines."""
    words = display.words
    ordered = sorted(games, key=lambda game: (not game.waits_for_reader, game.deadline or math.inf))
    if not ordered:
        return panel(Accent.CALM, text(words("my-games.none")))
    last = (len(ordered) - 1) // _ON_A_PAGE
    page = min(page, last)
    return panel(
        Accent.ACT if ordered[0].waits_for_reader else Accent.CALM,
        titled(words("my-games" if purpose is Purpose.OPEN else f"my-games.to-{purpose}")),
        *(_entry(display, game, purpose) for game in ordered[page * _ON_A_PAGE :][:_ON_A_PAGE]),
        row(
            button(ids.make("games", page - 1, purpose), words("my-games.back")) if page else None,
            button(ids.make("games", page + 1, purpose), words("my-games.more")) if page < last else None,
        ),
    )


def _entry(display: Display, game: ListedGame, purpose: Purpose) -> Part:
    words, table, venue = display.words, game.seen.table, game.seen.table.venue
    others = [name for number, name in enumerate(display.seat_names(table)) if number != game.seen.seat]
    company = ", ".join(others[:_MOST_NAMED]) + (f" +{len(others) - _MOST_NAMED}" if others[_MOST_NAMED:] else "")
    said = text(
        join_dots(_state(display, game), company and words("my-games.with", names=company)),
        subtext(
            join_dots(
                game.server and names.escaped(game.server),
                f"<#{venue.channel}>"
                if venue.in_server
                else words("place-chat" if venue.has_guests else "place-bot-dm"),
                _due(words, game),
            )
        ),
    )
    return {"type": 9, "components": [said], "accessory": _way_in(words, game, purpose)}


def _due(words: Translator, game: ListedGame) -> str | None:
    if game.stalled:
        return words("my-games.stalled") if game.seen.table.venue.has_guests else None
    return words("my-games.due", when=countdown(game.deadline)) if game.deadline else None


def _way_in(words: Translator, game: ListedGame, purpose: Purpose) -> Part:
    table, venue = game.seen.table, game.seen.table.venue
    if not game.opens_here:
        server = venue.guild if venue.in_server else "@me"
        return link(f"https://discord.com/channels/{server}/{venue.channel}", words("my-games.go"))
    # With their last fields, these two still ask first if they would cost the reader something.
    if purpose is Purpose.LEAVE:
        return button(ids.make("leave", table.id, 0), words("button-leave"), Style.RED)
    if purpose is Purpose.END:
        return button(ids.make("end", table.id, ids.ASK), words("menu.end"), Style.RED)
    verb, style = "join" if game.invited_until else "hand", Style.GREEN if game.waits_for_reader else Style.GREY
    return button(ids.make(verb, table.id), words(f"button-{verb}"), style)


def _state(display: Display, game: ListedGame) -> str:
    seen = game.seen
    if seen.seat is None:
        return f"**{display.words('my-games.invited')}**"
    own = seen.table.seats[seen.seat]
    if (own.away or own.sitting_out) and seen.table.phase is Phase.PLAYING and not seen.paused:
        return display.words("hand-sitting-out" if own.sitting_out else "my-games.away")
    if game.waits_for_reader:
        return f"**{display.words('my-games.your-move')}**"
    if seen.table.phase is Phase.LOBBY:
        return display.words("my-games.lobby")
    return display.words("my-games.paused" if seen.paused else "my-games.waiting")
