"""Drives `durak demo` in Chromium, on a phone's screen.

with demo("--seed", "1") as running, phone(running.url) as screen:
    screen.click("Play the computer")
    screen.click("durak:hint")
    screen.command("durak leaderboard")
    screen.shoot("board.png", screen.newest)
"""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
WIDTH, HEIGHT = 390, 700
DURAK = (sys.executable, "-c", "import sys; from bot.cli.main import main; sys.exit(main())")

# The page's buttons do not carry their custom ids, so these are read from what its server sends.
_LISTEN = """
window.customIds = {};
const gather = (part) => {
  if (!part || typeof part !== "object") return;
  if (part.control_key && part.custom_id) window.customIds[part.control_key] = part.custom_id;
  Object.values(part).forEach(gather);
};
const json = Response.prototype.json;
Response.prototype.json = async function () { const body = await json.call(this); gather(body); return body; };
window.buttons = () => [...document.querySelectorAll("#channel-message-list button.component-button")].map((node) => (
  { node, id: window.customIds[node.dataset.controlKey] ?? "", label: node.innerText.trim(), lit: !node.disabled }));
window.idle = () => window.simcordPreview?.ready && window.simcordPreview.awaitingRevision === null;
"""
_CLICKABLE = """(what) => idle() && buttons().findLast(
  ({ id, label, lit }) => lit && (label === what || id === what || id.startsWith(what + ":")))?.node"""
_OVERFLOWING = """() => [...document.querySelectorAll("#channel-message-list *")].filter((node) => {
  const box = node.getBoundingClientRect();
  const cut = node.matches(".button-label, .component-button") && node.scrollWidth > node.clientWidth + 1;
  return box.width > 1 && (box.left < -0.5 || box.right > innerWidth + 0.5 || cut);
}).map((node) => `${node.className}: ${node.textContent.slice(0, 60)}`)"""


class Running(NamedTuple):
    process: subprocess.Popen
    url: str


@contextmanager
def demo(*options, **popen):
    """Run `durak demo` in a process of its own."""
    command = [*DURAK, "demo", "--no-browser", *options]
    with subprocess.Popen(
        command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True, **popen
    ) as process:
        try:
            found = re.search(r"http://127\.0\.0\.1:\S+", process.stdout.readline())
            assert found, "the demo printed no URL"
            yield Running(process, found[0])
        finally:
            process.terminate()
            try:
                process.wait(20)
            finally:
                process.kill()


class Phone:
    def __init__(self, page):
        self.page = page  # Playwright's, for whatever is not here
        self.messages = page.locator("#channel-message-list > [data-message-id]")
        self.newest = self.messages.last

    def settle(self):
        self.page.wait_for_function("() => idle()")

    def lit(self, *verbs):
        """Return the custom ids of the enabled buttons with these verbs, from the top of the channel down."""
        found = self.page.evaluate("() => buttons().filter((each) => each.lit).map((each) => each.id)")
        return [each for each in found if each.split(":")[1] in verbs]

    def click(self, what, timeout=15):
        """Click the lowest enabled button with this label, custom id or start of an id, such as `durak:take`."""
        button = self.page.wait_for_function(_CLICKABLE, arg=what, timeout=timeout * 1000).as_element()
        key = button.get_attribute("data-control-key")
        self.page.locator(f'button[data-control-key="{key}"]').click(timeout=timeout * 1000)
        self.settle()

    def pick(self, ending, wanted):
        """Choose a label in the lowest menu whose custom id ends so, such as `:deck`."""
        ids = self.page.evaluate("() => customIds")
        key = [key for key, custom_id in ids.items() if custom_id.endswith(ending)][-1]
        self.page.locator(f'[role=combobox][data-control-key="{key}"]').click()
        self._click_option(wanted)
        self.settle()

    def command(self, name, choice=None):
        """Type a slash command, such as `durak rules`, and send it. `choice` is for an option that it requires."""
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self._click_option(name)
        self.settle()
        if choice:
            self._click_option(choice)
        self.page.locator("#send-message").click()
        self.settle()

    def _click_option(self, text):
        self.page.locator("[role=option]:visible").filter(has_text=text).first.click()

    def chat(self, text):
        self.page.locator("#channel-composer-input").fill(text)
        self.page.locator("#send-message").click()
        self.settle()

    def choose(self, menu, label):
        """Choose a label in one of the toolbar's menus: Channel, Member, Language or Clock."""
        self.menu(menu).select_option(label=label)
        self.settle()

    def menu(self, name):
        return self.page.locator("#toolbar").get_by_label(name, exact=True)

    def view_as(self, name):
        self.choose("Member", name)

    def open_direct_messages(self):
        """Go to the member's DM with the bot, and say whether they have one yet."""
        names = self.menu("Channel").locator("option").all_inner_texts()
        if "@Durak" in names and self.menu("Channel").locator(":checked").inner_text() != "@Durak":
            self.choose("Channel", "@Durak")
        return "@Durak" in names

    def refresh(self):
        """Redraw a page whose clock is not running, and which therefore does not update by itself."""
        self.page.locator("#refresh").dispatch_event("click")
        self.settle()

    def message(self, id):
        return self.page.locator(f'#channel-message-list > [data-message-id="{id}"]')

    def overflowing(self):
        """List whatever sticks out of the screen's sides, or is cut short on its button."""
        return self.page.evaluate(_OVERFLOWING)

    def shoot(self, path, message=None):
        """Save a picture of the screen, or of the whole of one message however tall it is."""
        if message is None:
            self.page.screenshot(path=path)
            return
        size = self.page.viewport_size
        needed = round(message.bounding_box()["height"]) + 300  # the toolbar, the channel's name and the composer
        if needed > size["height"]:
            self.page.set_viewport_size({"width": size["width"], "height": needed})
            self.page.wait_for_timeout(300)
        self.settle()
        self.page.mouse.move(0, 0)  # a message under the pointer is lit, and shows a toolbar
        message.evaluate("(node) => { node.style.background = 'none'; node.scrollIntoView({ block: 'center' }); }")
        self.page.wait_for_timeout(200)  # the page corrects its scroll a frame or two later
        message.screenshot(path=path)
        self.page.set_viewport_size(size)


@contextmanager
def phone(url, height=HEIGHT, scale=1):
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=CHROMIUM) as browser:
        page = browser.new_page(viewport={"width": WIDTH, "height": height}, device_scale_factor=scale)
        page.add_init_script(_LISTEN)
        page.goto(url)
        screen = Phone(page)
        screen.settle()
        yield screen
