"""The five reactions that a player can show to their table."""

from enum import StrEnum


class Reaction(StrEnum):
    """A reaction, by the name that its button's id has."""

    LAUGH = "laugh"
    GLOAT = "gloat"
    GASP = "gasp"
    CRY = "cry"
    PRAISE = "praise"

    @property
    def emoji(self) -> str:
        return _EMOJIS[self]


_EMOJIS = dict(zip(Reaction, "😂😈😱😭👍", strict=True))
