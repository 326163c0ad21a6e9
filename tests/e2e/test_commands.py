"""Telling Discord of the slash commands."""

from tests.support.locales import synced, walk


def overwrites(club):
    return len(club.requests("PUT", "/commands"))


async def test_only_durak_is_offered_beyond_the_servers_that_have_the_bot(club):
    places = {each["name"]: (each["contexts"], each["integration_types"]) for each in synced(club)}
    assert places == {"durak": ([0, 1, 2], [0, 1]), "durak-admin": ([0], [0]), "Challenge to Durak": ([0], [0])}


async def test_commands_as_discord_stores_them_are_not_synced_again(club):
    dropped = 0
    for _, part in walk(synced(club)):
        for each in (part, *part.get("choices", ())):
            for field in ("name", "description"):
                given = each.get(f"{field}_localizations") or {}
                each[f"{field}_localizations"] = {k: v for k, v in given.items() if v != each[field]} or None
                dropped += len(given) - len(each[f"{field}_localizations"] or {})
        for field in [field for field, value in part.items() if value is False or value == []]:
            del part[field]
    await club.simulation.restart()
    assert dropped and overwrites(club) == 1


async def test_commands_that_are_not_ours_are_kept_and_cause_no_sync(club):
    others = [{"name": "launch", "type": 4, "description": "Play"}, {"name": "durak", "type": 2}]
    club.env.backend.register_commands(None, others)
    for _ in range(2):
        await club.simulation.restart()
    assert {(each["name"], each["type"]) for each in synced(club)} == {
        *(("launch", 4), ("durak", 2), ("durak", 1), ("durak-admin", 1), ("Challenge to Durak", 2))
    }
    assert overwrites(club) == 2


async def test_the_bot_plays_on_when_a_sync_is_refused(club, caplog):
    synced(club)[0]["description"] = "As an older release had it"
    club.env.inject_error("PUT", "/applications/*/commands", status=400, code=50240)
    await club.simulation.restart()
    await club.lobby(1)
    assert club.table.lit("join") and "could not be synced" in caplog.text and "50240" in caplog.text


async def test_a_sync_that_met_an_outage_is_tried_again(club, monkeypatch):
    monkeypatch.setattr("bot.delivery.transport.command_sync._PATIENCE", 0.05)  # it passes in real time
    synced(club)[0]["description"] = "As an older release had it"
    club.env.inject_error("PUT", "/applications/*/commands", status=503, times=4)
    await club.simulation.restart()
    await club.wait(5)
    assert "older release" in synced(club)[0]["description"]
    await club.wait(61)
    assert "older release" not in synced(club)[0]["description"]
