"""Makes the simulated Discord fail, and work again."""


def break_discord(club, path="*", **error):
    club.env.inject_error("*", path, **{"status": 503, "times": None} | error)


def mend_discord(club):
    club.env.backend.faults.clear()
