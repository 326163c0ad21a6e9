"""Turns a URL written for libpq into arguments for asyncpg, which would send unknown options to the server."""

import logging
import ssl
from functools import cache
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from bot.storage.errors import DatabaseRefused
from bot.storage.lifecycle.location import describe

log = logging.getLogger(__name__)

CONNECT_SECONDS = 10

# These tune libpq itself. Nothing that is stored, and no protection, depends on them.
_IGNORED = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("client_encoding", "load_balance_hosts", "min_protocol_version", "max_protocol_version"),
    *("sslcompression", "sslsni", "sslkeylogfile", "gssdelegation"),
}
# These can demand a protection that asyncpg lacks, so only the values that demand none are accepted.
_HARMLESS_VALUES = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
}


@cache  # A warning is given once, and not at each reconnection.
def connect_arguments(url: str) -> dict[str, Any]:
    """Return the arguments for `asyncpg.connect`, or raise ValueError if the URL is malformed."""
    address, _, query = url.partition("?")
    if address.count("@") > 1:
        raise ValueError("asyncpg would look up the rest of the password as a host")
    options = dict(parse_qsl(query.strip("&"), strict_parsing=True))
    options = {name: value for name, value in options.items() if name not in _IGNORED}
    for name, harmless in _HARMLESS_VALUES.items():
        if name in options and options.pop(name) not in harmless:
            raise DatabaseRefused(f"{describe(url)}: the bot cannot enforce {name}. Take it out of the URL.")
    fallback_name = options.pop("fallback_application_name", "durak")
    timeout = int(options.pop("connect_timeout", 0))
    arguments: dict[str, Any] = {
        "server_settings": {"application_name": options.pop("application_name", fallback_name)},
        "timeout": timeout if timeout > 0 else CONNECT_SECONDS,
        "ssl": _tls_context(options),
    }
    if hosts := options.pop("hostaddr", None):
        arguments |= {"host": hosts.split(","), "port": options.get("port") or urlsplit(address).port}
    return arguments | {"dsn": f"{address}?{urlencode(options)}"}


def _tls_context(options: dict[str, str]) -> ssl.SSLContext | None:
    """Rewrite the options that ask for TLS as an `sslmode`, or as a context where no mode says the same."""
    binding = options.pop("channel_binding", None) == "require"
    demands = (binding, options.pop("ssl", None) in ("true", "require"), options.pop("requiressl", None) == "1")
    if any(demands) and not options.get("sslmode", "").startswith("verify"):
        options["sslmode"] = "require"
    if options.get("sslrootcert") == "system":
        context = ssl.create_default_context()
        if "sslcert" in options:
            context.load_cert_chain(options["sslcert"], options.get("sslkey"), options.get("sslpassword", ""))
        return context
    if binding and options["sslmode"] != "verify-full":
        log.warning(
            "The bot cannot do channel binding, so the database is reached over TLS without proof of who answers. "
            "For that proof, put sslmode=verify-full&sslrootcert=system in its URL."
        )
    return None
