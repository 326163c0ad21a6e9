"""CPU time, bytes and memory of the pictures: `uv run python -m tests.benchmarks.pictures`."""

import importlib
import io
import random
import resource
import statistics
import sys
import time

from PIL import Image

from bot.engine import Pair, full_deck

RANDOM = random.Random(1)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def timed(call, *arguments):
    start = time.process_time()
    result = call(*arguments)
    return (time.process_time() - start) * 1000, result


def cards(count):
    return tuple(RANDOM.sample(full_deck(52), count))


def noisy_photo():
    """Return an avatar that compresses badly."""
    file = io.BytesIO()
    Image.frombytes("RGB", (32, 32), RANDOM.randbytes(32 * 32 * 3)).resize((128, 128)).save(file, "JPEG")
    return file.getvalue()


def report(label, runs):
    times = sorted(milliseconds for milliseconds, _ in runs)
    median, tail = statistics.median(times), times[len(times) * 99 // 100]
    print(f"{label:<20}{median:>10.2f}{tail:>10.2f}{max(len(png) for _, png in runs) / 1000:>12.1f}")


def warm(pictures):
    for picture in pictures:
        picture.png()
    return [timed(picture.png) for picture in pictures]


def main():
    importlib.import_module("bot.ui")  # what the rest of the interface imports is not counted
    before = peak_megabytes()
    import_time, art = timed(importlib.import_module, "bot.ui.art")

    seats = tuple(art.seats.SeatPicture(art.portraits.Portrait(photo=noisy_photo()), 6) for _ in range(6))

    def table(attacks):
        dealt = cards(2 * attacks)
        pairs = tuple(map(Pair, dealt[::2], dealt[1::2]))
        return art.TablePicture(pairs, cards(1)[0], RANDOM.randrange(41), seats=seats)

    print(f"import {import_time:.0f} ms, first table {timed(table(6).png)[0]:.0f} ms of CPU")
    print(f"{'CPU, parts cached':<20}{'median ms':>10}{'p99 ms':>10}{'largest kB':>12}")
    for attacks in 1, 3, 6, 8, 15, 26:
        report(f"table, {attacks} pairs", warm([table(attacks) for _ in range(200)]))
    for held in 0, 6, 52:
        report(f"result, {held} cards", warm([art.ResultPicture(cards(held), "h", 2) for _ in range(50)]))
    report("draw", warm([art.ResultPicture((), "h", draw=True)] * 50))
    faces = [art.portraits.Portrait(number % 8, number) for number in range(50)]
    report("podium", warm([art.PodiumPicture((art.Step(face, 1, "13", art.Hat.CAP),) * 3) for face in faces]))
    report("emoji", [timed(art.emoji_png, name) for name in art.EMOJI_NAMES])
    print(f"peak memory grew by {peak_megabytes() - before:.1f} MB, with the import and the caches")


if __name__ == "__main__":
    main()
