"""Names a place in exports and downloads. Its stored id is a server's, or the negative of a chat's channel."""


def named(guild: int) -> dict[str, str | None]:
    return {"server": str(guild)} if guild > 0 else {"server": None, "chat": str(-guild)}
