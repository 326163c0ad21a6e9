"""The reasons for which a tap or command is refused. Each is worded as `refusal-CODE` in the Fluent files."""

from enum import StrEnum


class Refusal(StrEnum):
    """Why something was not done."""

    # Finding and opening a table
    NO_TABLE = "no-table"
    IN_THREAD = "in-thread"
    TABLE_CLOSED = "table-closed"
    CHANNEL_BUSY = "channel-busy"
    ALREADY_PLAYING = "already-playing"
    CHANNEL_NOT_ALLOWED = "channel-not-allowed"
    HOSTING_TOO_MANY = "hosting-too-many"
    OPENING_TOO_FAST = "opening-too-fast"
    PLACE_GONE = "place-gone"
    PLACE_BUSY = "place-busy"
    # The lobby
    NOT_SEATED = "not-seated"
    NOT_HOST = "not-host"
    TABLE_FULL = "table-full"
    ALREADY_DEALT = "already-dealt"
    TOO_FEW_SEATS = "too-few-seats"
    TOO_FEW_CARDS = "too-few-cards"
    TEAMS_NOT_FULL = "teams-not-full"
    UNEVEN_SIDES = "uneven-sides"
    NO_TEAMS = "no-teams"
    NOT_REACHED = "not-reached"
    NOT_ALONE = "not-alone"
    # Gathering
    STATS_HIDDEN = "stats-hidden"
    BARRED = "barred"
    REMOVED = "removed"
    INVITED_ONLY = "invited-only"
    NOT_YOURSELF = "not-yourself"
    CANNOT_COME = "cannot-come"
    NOT_INVITABLE = "not-invitable"
    DECLINED = "declined"
    ALREADY_INVITED = "already-invited"
    INVITED_WAS_REMOVED = "invited-was-removed"
    NO_SEAT_TO_HOLD = "no-seat-to-hold"
    QUEUE_FULL = "queue-full"
    NOT_AWAITED = "not-awaited"
    NOT_YOUR_INVITATION = "not-your-invitation"
    NO_CALLS_HERE = "no-calls-here"
    # The game
    YOU_LEFT = "you-left"
    GAME_OVER = "game-over"
    EARLIER_BOUT = "earlier-bout"
    TABLE_CHANGED = "table-changed"
    NOT_LEGAL = "not-legal"
    ATTACKER_FIRST = "attacker-first"
    MUST_CONFIRM = "must-confirm"
    MUST_AGREE = "must-agree"
    LAST_TO_LEAVE = "last-to-leave"
    SITTING_OUT = "sitting-out"
    CANNOT_END = "cannot-end"
    NO_HINTS = "no-hints"
    NO_REVIEW = "no-review"
    # A night
    NIGHT_OVER = "night-over"
    NIGHT_RUNNING = "night-running"
    NIGHT_PLANNED = "night-planned"
    NIGHT_FULL = "night-full"
    NIGHT_TOO_FEW = "night-too-few"
    NIGHT_TOO_LATE = "night-too-late"
    NIGHT_REMOVED = "night-removed"
    NIGHT_NOT_IN = "night-not-in"
    NOT_ORGANISER = "not-organiser"
    TOO_MANY_NIGHTS = "too-many-nights"
    NO_SUCH_START = "no-such-start"
    START_PASSED = "start-passed"
    START_TAKEN = "start-taken"
    NIGHT_BEGUN = "night-begun"
    MOVING_TOO_FAST = "moving-too-fast"
    STILL_SIGNED_UP = "still-signed-up"
    # Running a server, and privacy
    NOT_ADMIN = "not-admin"
    NO_SUCH_GAME = "no-such-game"
    NO_SUCH_ZONE = "no-such-zone"
    NO_RESULTS = "no-results"
    UNFIT_ROLE = "unfit-role"
    CANNOT_POST_THERE = "cannot-post-there"
    STILL_SEATED = "still-seated"
    # The edge
    DIRECT_MESSAGE = "direct-message"
    NOT_A_MEMBER = "not-a-member"
    TRY_LATER = "try-later"
    MISSING_PERMISSIONS = "missing-permissions"
    NO_THREAD = "no-thread"
    UNKNOWN_BUTTON = "unknown-button"
    TOO_FAST = "too-fast"
    NOT_SAVED = "not-saved"
    UNEXPECTED = "unexpected"


class Refused(Exception):
    """Raised to refuse a tap or command. The details fill in the wording of its code."""

    def __init__(self, code: Refusal, **details: str | int) -> None:
        super().__init__(code)
        self.code, self.details = code, details
