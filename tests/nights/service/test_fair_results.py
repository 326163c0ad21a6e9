"""Titles on a real hall and database: games that the computer played, and voids after the night has finished."""

import pytest

from bot.ai import medium
from bot.engine import view_of
from bot.nights import NightPhase, attendance, standings
from bot.runtime.refusals import Refused
from bot.storage import Author
from bot.tables import Phase
from bot.tables.playing import play
from tests.support.night_steps import ANN, person
from tests.support.services import HERE


def played(table, moment, author=lambda seat, moves: Author.PERSON):
    """Finish the game. `author` is given a seat and how many moves have been asked of it."""
    counts = [0] * len(table.seats)
    while table.phase is Phase.PLAYING:
        game = table.live_game
        seat = game.bout.turn
        seat = next(each for each in game.throwers if each not in game.bout.passed) if seat is None else seat
        counts[seat] += game.bout.turn is not None
        table = play.make(table, moment, medium(view_of(game, seat)), author(seat, counts[seat]))
    return table


async def dealt(host):
    await host.begin(4, rounds=1)
    await host.settle()
    (table,) = host.tables
    return table


async def played_for(host):
    await host.settle()
    return list(host.night.games[0].played_for)


async def test_signing_up_again_does_not_make_the_computers_game_ones_own(host):
    table = await dealt(host)
    await host.nights.apply(host.night.id, attendance.leave, ANN)
    await host.settle()
    await host.nights.sign_up(host.night.id, person(ANN))
    own = table.seat_of(ANN)
    await host.tables.apply(table.id, played, lambda seat, _: Author.COMPUTER if seat == own else Author.PERSON)
    assert await played_for(host) == [ANN]


async def test_one_missed_turn_costs_no_title_but_missing_them_all_does(host):
    table = await dealt(host)
    await host.tables.apply(
        table.id, played, lambda seat, turns: Author.CLOCK if seat == 0 or (seat, turns) == (1, 1) else Author.PERSON
    )
    assert await played_for(host) == [table.people[0]]


async def test_a_night_that_is_ended_in_its_first_bout_has_no_champion(host):
    table = await dealt(host)

    def lead(table, moment):
        return play.make(table, moment, medium(view_of(table.game, table.game.bout.turn)), Author.PERSON)

    await host.tables.apply(table.id, lead)
    await host.nights.apply(host.night.id, attendance.end, 99, True)
    assert await played_for(host) == table.people
    assert (host.night.phase, standings.titles(host.night)) == (NightPhase.OVER, (None, None))


async def test_a_removed_players_tap_is_told_of_the_removal(host):
    table = await dealt(host)
    await host.nights.apply(host.night.id, attendance.remove, ANN, False, 2)
    await host.settle()
    with pytest.raises(Refused, match="night-removed"):
        await host.tables.apply(table.id, play.tap, 2, play.Intent(1, table.game.bout.number, play.Action.TAKE))


async def finished(host, leaver=False):
    """Two rounds and the final, retired. With a `leaver`, whoever leads before the final goes home."""
    await host.begin(5, rounds=2)
    while host.night.phase is not NightPhase.OVER:
        if leaver and host.night.final and len(host.night.staying) == 5:
            await host.nights.apply(host.night.id, attendance.leave, standings.standings(host.night)[0].user)
        await host.go_on()
    night = host.night
    await host.nights.retire(night.id)
    return night


async def stored_titles(host):
    return tuple((await host.store._database.fetch("SELECT champion, fool FROM nights"))[0])


@pytest.mark.parametrize("leaver", [False, True])
async def test_a_finished_nights_titles_follow_voids_and_restores_even_across_a_kill(host, leaver):
    night, servers = await finished(host, leaver), host.store.servers
    champion, fool = standings.titles(night)
    assert champion
    await servers.void(HERE.guild, 3, 9, 0)
    await host.nights.follow_voids(HERE.guild)
    assert await stored_titles(host) == (champion, None)
    await servers.void(HERE.guild, 1, 9, 0)
    await host.boot()
    best = [user for tied in night.games[1].places for user in tied if night.includes(user)]
    assert await stored_titles(host) == (best[0], None)
    await servers.void(HERE.guild, 2, 9, 0)
    await host.nights.follow_voids(HERE.guild)
    assert await stored_titles(host) == (None, None)
    for number in (1, 2, 3):
        await servers.restore(HERE.guild, number, 9, 0)
    await host.nights.follow_voids(HERE.guild)
    assert await stored_titles(host) == (champion, fool)


async def test_a_night_from_before_the_notes_keeps_its_champion_and_an_erased_one_stays_erased(host):
    champion, fool = standings.titles(await finished(host))
    assert len((await host.store.privacy.data(champion))["nights"][0]["games"]) == 2
    await host.store._database.execute("UPDATE night_games SET notes = NULL")
    await host.store.servers.void(HERE.guild, 3, 9, 0)
    await host.nights.follow_voids(HERE.guild)
    assert await stored_titles(host) == (champion, None)
    await host.store.privacy.erase(champion)
    await host.store.servers.restore(HERE.guild, 3, 9, 0)
    await host.nights.follow_voids(HERE.guild)
    assert await stored_titles(host) == (None, fool)
    assert (await host.store.privacy.data(champion))["nights"] == []


async def test_a_running_night_hears_of_a_void_that_a_kill_cut_short(host):
    await dealt(host)
    await host.go_on()
    await host.store.servers.void(HERE.guild, 1, 9, 0)
    await host.boot()
    assert standings.standings(host.night) == []
