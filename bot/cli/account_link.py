"""What the host is told about adding the bot to a person's own Discord account."""


def account_line(application: int, *, allowed: bool) -> str:
    """Give the link, or say how to allow it."""
    if not allowed:
        return (
            "To play in group chats and in servers without the bot, tick User Install at "
            f"https://discord.com/developers/applications/{application}/installation and restart the bot"
        )
    return (
        "Add it to your account, to play in any chat: "
        f"https://discord.com/oauth2/authorize?client_id={application}&scope=applications.commands&integration_type=1"
    )
