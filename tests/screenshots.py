"""Pictures of the bot on SimCord's page, at a phone's width.

uv run python -m tests.screenshots                    the README's and the icon, into docs/pictures/
uv run python -m tests.screenshots FOLDER [LANGUAGE]  every screen, with emojis and in text
"""

import argparse
import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image

from bot.ai import Budget
from bot.cli.demo.avatars import avatar_hash
from bot.cli.demo.history import play_history
from bot.cli.demo.page import live_page
from bot.cli.demo.server import NAMES, locale_of
from bot.cli.demo.simulation import UNHURRIED, simulated
from bot.practice.lesson import STEPS
from bot.storage import Player, open_store
from bot.ui.art import figures
from bot.ui.art.canvas import Canvas, curve
from bot.ui.art.palette import INK, ROSE, SKIN, SKY, WHITE
from bot.ui.translator import ENGLISH, languages
from tests.club import Club
from tests.support.browser import phone

README_PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
MOST_STEPS = 3000


class Studio:
    """A club, and a browser that sees it as its first member does."""

    def __init__(self, club, folder, screen, in_browser):
        self.club, self.me, self.taken = club, club.members[0], set()
        self._folder, self._screen, self._in_browser = folder, screen, in_browser

    async def shoot(self, name, seen):
        self.taken.add(name)
        await self._in_browser(partial(self._shoot, self._folder / f"{name}.png", seen.id))

    def _shoot(self, path, message):
        screen = self._screen
        screen.refresh()
        screen.shoot(path, screen.message(message))
        if faults := screen.overflowing():
            print(f"{path} overflows: {faults}")

    async def play_until(self, players, wanted, **options):
        """Deal games, and shoot each wanted screen at the first moment that shows it."""
        club = self.club
        for _ in range(MOST_STEPS):
            if not club.bot.tables.in_server(club.guild.id):
                await club.deal(len(players), **options)
            for name, find in wanted.items():
                if name not in self.taken and (seen := await find(self, club.state.game)):
                    await self.shoot(name, seen)
            if self.taken.issuperset(wanted):
                return
            await club.step(players)
        raise RuntimeError(f"No game showed {set(wanted) - self.taken}")


@asynccontextmanager
async def studio(folder, language=ENGLISH, emojis=True, scale=1):
    async with AsyncExitStack() as stack:
        store = await open_store(str(Path(stack.enter_context(TemporaryDirectory())) / "durak.db"))
        stack.push_async_callback(store.close)
        tuning = replace(UNHURRIED, emojis=emojis)
        club = Club(await stack.enter_async_context(simulated(store, Random(5), Budget(playouts=1500), tuning)))
        club.env.backend.bot_user.name = "Durak"
        for number, name in enumerate(NAMES):
            user = club.env.create_user(name, avatar=avatar_hash(number))
            club.member(user=user).locale = locale_of(language)
        await club.wait(12 * 3600)
        players = [Player(member.id, member.name) for member in club.members]
        await play_history(store, club.guild.id, players, 60, club.simulation.now(), Random(1))
        await store.faces.update(club.guild.id, {each.id: avatar_hash(n) for n, each in enumerate(club.members)})
        me = club.members[0]
        page = await stack.enter_async_context(live_page(club.env, club.channel, [me.actor], me.locale))
        # Playwright blocks, and must stay in one thread. This one has to serve the page meanwhile.
        in_browser = partial(asyncio.get_running_loop().run_in_executor, stack.enter_context(ThreadPoolExecutor(1)))
        browser = ExitStack()
        stack.push_async_callback(in_browser, browser.close)
        screen = await in_browser(browser.enter_context, phone(page.url, height=1100, scale=scale))
        yield Studio(club, folder, screen, in_browser)


async def busy_table(studio, game):
    return len(game.bout.pairs) >= 3 and game.bout.uncovered and game.stock and studio.club.table


async def leading(studio, game):
    return not game.bout.pairs and game.bout.attacker == 0 and studio.me.hand


async def defending(studio, game):
    hand = studio.me.hand
    return len(game.bout.pairs) >= 2 and game.stock and hand.lit("take") and len(hand.lit("play")) >= 2 and hand


async def throwing(studio, game):
    hand = studio.me.hand
    return hand.lit("pass") and hand.lit("play") and hand


async def asking(studio, game):
    hand = studio.me.hand
    questions = [each for each in hand.lit("play") if ":ask:" in each]
    return questions and await studio.me.tap(hand, questions[0])


async def before_the_deal(studio):
    club, me = studio.club, studio.me
    await club.lobby(1, rules="transfer")
    await studio.shoot("lobby-1", club.table)
    await studio.shoot("guide", basics := await me.tap(me.hand, "guide"))
    await studio.shoot("guide-table", await me.tap(basics, "guide-page"))
    page = await me.command("rules")
    for number, step in enumerate(STEPS, 1):
        await studio.shoot(f"lesson-{number}-{step.name}", page)
        page = await me.tap(page, "play" if step.move.card else step.move.action)
        me.look()
    await studio.shoot("lesson-end", page)
    panel = await me.tap(await me.tap(club.table, "rules"), "rules")
    for tab in panel.lit("rules"):
        await studio.shoot(f"house-rules-{tab.split(':')[-1]}", await me.tap(panel, tab))


async def taking_everything(studio):
    club, me = studio.club, studio.me
    await me.tap(club.table, "solo")
    while not (hand := me.hand).lit("again"):
        game = club.state.game
        if hand.lit("take"):
            for name, cards in (("hand-12", 12), ("hand-large", 28)):
                if name not in studio.taken and len(game.hands[0]) >= cards:
                    await studio.shoot(name, hand)
            if "table-2" not in studio.taken:
                await studio.shoot("table-2", club.table)
        taps = hand.lit("take") or hand.lit("pass") or hand.lit("play")
        await (me.tap(hand, taps[0]) if taps else club.wait(3))
    await studio.shoot("result-hand", hand)
    page = await me.tap(hand, "review")
    await studio.shoot("review", page)
    await studio.shoot("review-marked", await me.tap(page, page.lit("review")[-1]))


async def six_seats(studio):
    club = studio.club
    players = await club.lobby(5, 1, rules="transfer")
    await studio.shoot("lobby-6", club.table)
    await studio.me.tap(club.table, "deal")
    hands = {"hand-lead": leading, "hand-defend": defending, "hand-throw": throwing, "hand-question": asking}
    await studio.play_until(players, {"table-6": busy_table, **hands}, computers=1, rules="transfer")
    await club.play_out(players)
    await studio.shoot("result-6", club.table)
    await studio.shoot("review-6", await studio.me.tap(club.table, "review"))


async def every_screen(folder, language):
    for mode in ("emoji", "text"):
        async with studio(folder / mode, language, emojis=mode == "emoji") as here:
            for scene in (before_the_deal, taking_everything, six_seats):
                await scene(here)
            await here.shoot("leaderboard", await here.me.command("leaderboard"))


def icon():
    """Draw the bot's profile picture: a winking fool, big enough to read in Discord's 40 px circle."""
    face = Canvas((512, 512))
    face.disc((256, 340), 124, INK)
    face.disc((256, 340), 116, SKIN)
    for x in 178, 334:
        face.disc((x, 372), 19, ROSE)
    face.disc((208, 330), 19, INK)
    face.line(curve((282, 338), (292, 314), (318, 314), (328, 338)), 14, INK)
    smile = curve((202, 380), (232, 390), (280, 390), (310, 380), (298, 446), (214, 446), (202, 380))
    face.shape(smile, WHITE)
    face.line(smile, 11, INK)
    picture, cap = Image.new("RGBA", (512, 512), SKY), figures.cap(456)
    picture.alpha_composite(face.image())
    picture.alpha_composite(cap, (28, 300 - cap.height))
    return picture.convert("RGB")


async def for_the_readme():
    icon().save(README_PICTURES / "icon.png", optimize=True)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        here = await stack.enter_async_context(studio(folder, scale=1.5))
        players = here.club.members[:4]
        await here.play_until(players, {"hand": defending})
        await here.club.play_out(players)
        await here.shoot("result", here.club.table)
        await here.shoot("leaderboard", await here.me.command("leaderboard"))
        strip = side_by_side([trimmed(folder / f"{name}.png") for name in ("hand", "result", "leaderboard")])
    strip.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1).save(README_PICTURES / "strip.png", optimize=True)


def trimmed(path):
    """Crop off the shadow of the page's drawer on the left, and the composer's edge below."""
    with Image.open(path) as image:
        return image.convert("RGB").crop((21, 0, image.width, image.height - 3))


def side_by_side(images):
    width, height = images[0].width, max(image.height for image in images)
    strip = Image.new("RGB", (width * len(images), height + 16), images[0].getpixel((60, images[0].height // 2)))
    for number, image in enumerate(images):
        strip.paste(image, (number * width, 8))
    return strip


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("language", nargs="?", choices=languages(), default=ENGLISH)
    args = parser.parse_args()
    asyncio.run(every_screen(args.folder, args.language) if args.folder else for_the_readme())
