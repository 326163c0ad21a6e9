"""Sends an edit and its picture in one piece. aiohttp's own forms are slow to build, and are written in eight."""

import secrets
from contextvars import ContextVar
from typing import Any

import aiohttp

from bot.ui.components import PICTURE_FILE

picture = ContextVar[bytes | None]("picture", default=None)  # the PNG that goes with the request being made


class UploadingSession:
    """Takes an HTTP session's place. While `picture` is set, it sends a request's JSON in a form, with that picture."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    def __getattr__(self, name: str) -> Any:
        return getattr(self._session, name)

    def request(self, method: str, url: str, **arguments: Any) -> object:
        if png := picture.get():
            boundary = secrets.token_hex()
            arguments["headers"] = arguments["headers"] | {"Content-Type": f"multipart/form-data; boundary={boundary}"}
            arguments["data"] = _form(arguments["data"], png, boundary)
        return self._session.request(method, url, **arguments)


def _form(json: str, png: bytes, boundary: str) -> bytes:
    part = f"--{boundary}\r\nContent-Disposition: form-data; name="
    head = (
        f'{part}"payload_json"\r\n\r\n{json}\r\n'
        f'{part}"files[0]"; filename="{PICTURE_FILE}"\r\nContent-Type: image/png\r\n\r\n'
    )
    return b"".join((head.encode(), png, f"\r\n--{boundary}--\r\n".encode()))
