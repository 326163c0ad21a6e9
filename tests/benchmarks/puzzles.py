"""How long a daily puzzle takes to make, and how often the medium computer solves each weekday's."""

from datetime import date, timedelta
from statistics import median
from time import process_time

from bot.ai import medium
from bot.engine import view_of
from bot.practice.daily import DailyPuzzle

MONDAY, WEEKS = date(2027, 1, 4), 26


def solved_by_medium(daily):
    choices = ""
    while not (line := daily.line(choices)).over:
        choices += daily.choice(medium(view_of(line.game, line.seat)))
    return daily.lesson(choices) is None


def main():
    for weekday in range(7):
        seconds, solved = [], 0
        for week in range(WEEKS):
            started = process_time()
            daily = DailyPuzzle(MONDAY + timedelta(7 * week + weekday))
            seconds.append(process_time() - started)
            solved += solved_by_medium(daily)
        name = f"{MONDAY + timedelta(weekday):%a}"
        print(f"{name}: median {median(seconds):.2f} s, worst {max(seconds):.2f} s; medium solves {solved} of {WEEKS}")


if __name__ == "__main__":
    main()
