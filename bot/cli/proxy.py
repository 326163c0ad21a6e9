"""Finding the environment's proxy, which discord.py does not look for."""

import logging
from urllib.request import getproxies, proxy_bypass

from yarl import URL

from bot.delivery.transport.internals import api_address

log = logging.getLogger(__name__)


def for_discord() -> str | None:
    """Return the proxy for the API's address, if any. discord.py uses the same one for its gateway."""
    api, proxies = URL(api_address()), getproxies()
    scheme = api.scheme if api.scheme in proxies else "all"
    if scheme not in proxies or proxy_bypass(f"{api.host}:{api.port}"):
        return None
    address = proxies[scheme].strip()
    try:
        proxy = URL(address if "://" in address else f"http://{address}")
    except ValueError:
        proxy = URL()
    if proxy.scheme in ("http", "https") and proxy.host:
        return str(proxy)
    log.warning("%s_PROXY is not used: it must be like http://host:3128, and SOCKS is not supported", scheme.upper())
    return None
