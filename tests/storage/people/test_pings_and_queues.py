from bot.shards import Shards
from bot.storage import InviteStatus, Preferences, QueuedPlayer, RematchState, Restriction, TableChange
from bot.storage.people.pings import DAY, HOUR, MOST_CALLED, MOST_SENT

GUILD, GAME, ANN, BORIS, CHEN, NOW = 7, 70, 101, 102, 103, 1_800_000_000.0


async def fill(store):
    """Something of every kind about Boris."""
    await store.people.choose(BORIS, "by_suit", True)
    await store.pings.set_on_call(GUILD, BORIS, True)
    await store.pings.invite(GUILD, 1, ANN, BORIS, NOW)
    await store.pings.invite(GUILD, 1, BORIS, CHEN, NOW)
    rematch_state = RematchState(GAME, NOW, ANN, (QueuedPlayer(BORIS, "Boris", "boris", "ru", 2),), (CHEN,))
    await store.tables.save(TableChange(1, GUILD, "{}", rematch_state=rematch_state))
    assert await store.tables.rematch_state(GUILD, GAME) == rematch_state
    for kind in Restriction:
        assert await store.servers.restrict(GUILD, kind, BORIS, ANN, NOW, on=True)


async def stored_about(store, user):
    """What their download has that a stranger's has not."""
    nothing = await store.privacy.data(999)
    return {key: value for key, value in (await store.privacy.data(user)).items() if value != nothing[key]}


async def test_erasure_leaves_only_the_bar_and_its_own_note(store):
    await fill(store)
    before, revision = await store.privacy.data(BORIS), await store.people.revision()
    assert before["settings"] == Preferences(by_suit=True)._asdict()
    assert [len(before[key]) for key in ("on_call", "invitations", "rematches", "restrictions")] == [1, 2, 1, 2]
    await store.privacy.erase(BORIS)
    after = await stored_about(store, BORIS)
    assert [entry["note"] for entry in after.pop("backup_journal")] == ["erased"]
    assert after == {"user": str(BORIS), "restrictions": [{"server": str(GUILD), "kind": "bar"}]}
    assert [entry.member for entry in await store.servers.log(GUILD)] == [None, None]
    assert await store.people.everyone() == (revision + 1, {})


async def test_a_departed_server_takes_its_rows_along_and_invitations_last_a_day(store):
    await fill(store)
    await store.servers.left(GUILD, NOW)
    await store.servers.purge(Shards(), NOW + 31 * DAY)
    await store.pings.forget_old(NOW + DAY)
    assert (await stored_about(store, BORIS)).keys() == {"user", "settings"}


async def test_a_rematchs_state_is_kept_for_a_week(store):
    await fill(store)
    for days, host in ((6, ANN), (7, None)):
        await store.tables.forget_old_rematches(NOW + days * DAY)
        assert (await store.tables.rematch_state(GUILD, GAME)).host == host


async def test_a_channels_queue_loses_those_who_leave_are_barred_or_reach_a_table(store):
    people, tables = (ANN, BORIS, CHEN, 104), store.tables
    await tables.save(
        TableChange(
            1, GUILD, "{}", rematch_state=RematchState(GAME, NOW, queue=tuple(map(QueuedPlayer, people))), channel=5
        )
    )
    assert [len(await tables.queue(GUILD, *where)) for where in ((5, NOW), (6, NOW), (5, NOW + 1))] == [4, 0, 0]
    assert [await tables.leave_queue(GUILD, channel, ANN) for channel in (6, 5, 5)] == [False, True, False]
    await store.servers.restrict(GUILD, Restriction.BAR, BORIS, ANN, NOW, on=True)
    await tables.save(TableChange(2, GUILD, "{}", channel=5, dequeued=(CHEN,)))
    assert await tables.queue(GUILD, 5, NOW) == [QueuedPlayer(104)]


async def test_one_person_cannot_ping_a_whole_server(store):
    sent = [await store.pings.invite(GUILD, 1, ANN, user, NOW) for user in range(200, 201 + MOST_SENT)]
    assert sent == [True] * MOST_SENT + [False]
    assert await store.pings.reach(GUILD, ANN, 200, NOW + DAY) is InviteStatus.PING


async def test_a_call_reaches_those_who_have_waited_longest_and_nobody_barred(store):
    members = list(range(200, 203 + MOST_CALLED))
    for user in members:
        await store.pings.set_on_call(GUILD, user, True)
    await store.servers.restrict(GUILD, Restriction.BAR, 200, ANN, NOW, on=True)
    assert await store.pings.call(GUILD, [201], NOW) == members[2:-1]
    assert (await store.pings.call(GUILD, [201], NOW + HOUR))[0] == members[-1]


async def test_stopping_calls_and_starting_again_keeps_the_hour_between_two(store):
    await store.pings.set_on_call(GUILD, BORIS, True)
    assert await store.pings.call(GUILD, (), NOW) == [BORIS]
    await store.pings.set_on_call(GUILD, BORIS, False)
    assert await store.pings.would_call(GUILD, (), NOW + 3600) == 0
    await store.pings.forget_old(NOW + 60)
    await store.pings.set_on_call(GUILD, BORIS, True)
    assert [await store.pings.would_call(GUILD, (), NOW + wait) for wait in (3599, 3600)] == [0, 1]
