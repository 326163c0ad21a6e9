from bot.delivery.transport.preference_cache import PreferenceCache
from bot.storage import Preferences, open_store


async def test_subscribers_hear_only_of_users_whose_preferences_changed(tmp_path):
    async with await open_store(str(tmp_path / "durak.db")) as store:
        cache, heard = PreferenceCache(store), []
        cache.subscribe(heard.append)
        for user in (1, 2):
            await store.people.choose(user, "by_suit", True)
        await cache.refresh()
        await cache.refresh()
        await store.people.choose(2, "pictures", False)
        await cache.refresh()
        await store.privacy.erase(1)
        await cache.refresh()
    assert heard == [{1, 2}, {2}, {1}]
    assert (cache.get(1), cache.get(2)) == (None, Preferences(by_suit=True, pictures=False))
