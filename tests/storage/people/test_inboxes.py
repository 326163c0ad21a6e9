from bot.storage.people.inboxes import Inbox


async def test_an_inbox_is_stored_downloaded_and_erased(store):
    await store.inboxes.save(7, Inbox(2**62))
    await store.inboxes.save(7, closed := Inbox(2**62, 86400.0, "de"))
    assert (await store.inboxes.of(7), await store.inboxes.of(8)) == (closed, Inbox())
    stored = (await store.privacy.data(7))["direct_messages"]
    assert (stored["channel"], stored["closed_until"][:10]) == (str(2**62), "1970-01-02")
    await store.privacy.erase(7)
    assert await store.inboxes.of(7) == Inbox()
