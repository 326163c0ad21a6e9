"""The real `durak demo`, in Chromium on a phone's screen."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.club import words
from tests.support.browser import CHROMIUM, HEIGHT, demo, phone

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH")
HEADER = 50  # the channel's name, which stays on a phone's screen with the composer
AT_THE_BOTTOM = """() => {
  const { scrollHeight, scrollTop, clientHeight } = document.querySelector("#channel-timeline");
  return scrollHeight - scrollTop - clientHeight < 2;
}"""
WATCH_FOR_MISSING_PICTURES = """() => {
  window.missing = 0;
  const drawn = new WeakSet();
  new MutationObserver(() => {
    missing += document.querySelectorAll(".emoji-unavailable, .media-unavailable").length;
    for (const message of document.querySelectorAll(".channel-message")) {
      const picture = message.querySelector(".gallery-image:not([hidden])");
      if (picture?.naturalWidth) drawn.add(message);
      else if (picture && drawn.has(message)) missing += 1;
      else drawn.delete(message);
    }
  }).observe(document.body, { childList: true, subtree: true });
}"""


def test_a_whole_game_is_clicked_through_and_every_screen_fits_a_phone():
    with demo("--speed", "20", "--seed", "1") as running, phone(running.url) as screen:
        screen.page.evaluate(WATCH_FOR_MISSING_PICTURES)
        screen.click(words("button-rules"))
        screen.click(words("page-more"))
        screen.click(words("page-deal"))
        assert words("option-deck-auto") in screen.newest.inner_text()
        screen.pick(":deck", words("option-deck-24"))  # for a short game
        assert screen.overflowing() == []
        screen.click(words("button-solo"))
        room = HEIGHT - HEADER - screen.page.locator("#channel-composer").bounding_box()["height"]
        heights, tapped, give_up = {}, [], time.monotonic() + 240
        while not screen.lit("again"):
            assert time.monotonic() < give_up, "the game did not end"
            lit = screen.lit("play", "take", "pass")
            if not lit:
                screen.page.wait_for_timeout(50)
                continue
            screen.settle()
            assert screen.overflowing() == []
            screen.page.wait_for_function(AT_THE_BOTTOM, timeout=5000)
            cards = screen.newest.locator("button.component-button:not(:has(.button-label))").count()
            heights[cards] = max(heights.get(cards, 0), screen.newest.bounding_box()["height"])
            # One card, and then Take or Pass, which come last: so the hand grows through every size.
            tapped.append(lit[-1] if any(":play:" in each for each in tapped) else lit[0])
            screen.click(tapped[-1])
        small = {cards: height for cards, height in heights.items() if cards <= 12}
        assert max(small) > 10, "no hand had three rows of cards"
        assert max(small.values()) <= room, heights
        assert words("result-you") in screen.newest.inner_text()
        assert screen.page.evaluate("missing") == 0
        assert screen.overflowing() == []

        screen.command("durak leaderboard")
        assert screen.newest.inner_text().count("Guest") >= 2  # who asked, and their row
        assert words("board-solo") in screen.newest.inner_text()
        assert screen.overflowing() == []


def test_one_person_plays_three_seats_in_a_thread_with_chat_and_a_reload():
    with demo("--seed", "1") as running, phone(running.url) as screen:
        page = screen.page
        screen.command("durak-admin threads", "On")
        screen.view_as("Demo Fox")
        screen.command("durak start")
        screen.newest.get_by_role("link").last.click()
        expect(screen.menu("Channel").locator(":checked")).to_have_text("#" + words("thread-name", host="Demo Fox"))
        for name in ("Demo Owl", "Demo Moose"):
            screen.view_as(name)
            screen.click("durak:join")
        screen.view_as("Demo Fox")
        screen.click("durak:deal")

        countdown = page.locator(".discord-timestamp").last
        expect(countdown).not_to_have_text(countdown.inner_text())
        screen.choose("Clock", "Stop")

        screen.choose("Language", "Русский")
        screen.chat("Good luck\n" * 15)
        screen.click("durak:hand")
        assert re.search("[а-я]{4}", screen.newest.inner_text())
        hand = screen.newest.get_attribute("data-message-id")

        page.reload()
        expect(screen.newest).to_have_attribute("data-message-id", hand)
        screen.settle()
        page.wait_for_function(AT_THE_BOTTOM, timeout=5000)
        expect(screen.messages.filter(has_text="Good luck")).to_have_count(1)
        assert page.locator(".emoji-unavailable, .media-unavailable").count() == 0
        assert screen.overflowing() == []


def test_a_slow_game_is_played_from_the_direct_messages_from_challenge_to_result():
    with demo("--speed", "20", "--seed", "1") as running, phone(running.url) as screen:
        players = ["Demo Owl", "Demo Fox"]
        screen.view_as("Demo Fox")
        screen.choose("Challenge", f"{words('command-challenge')}: Demo Owl")
        screen.click(words("challenge.slow"))
        screen.newest.get_by_role("link").last.click()
        screen.settle()
        screen.view_as("Demo Owl")
        screen.click("durak:join")
        give_up = time.monotonic() + 240
        while not screen.lit("again"):
            assert time.monotonic() < give_up, "the game did not end"
            lit = screen.lit("play", "take", "pass") if screen.open_direct_messages() else []
            if lit:
                # Fox takes everything, so the game is short.
                screen.click(lit[-1] if players[0] == "Demo Fox" else lit[0])
            elif not screen.lit("again"):
                players.reverse()
                screen.view_as(players[0])
        expect(screen.menu("Channel").locator(":checked")).to_have_text("@Durak")
        expect(screen.newest.locator(".gallery-image")).to_be_visible()
        assert screen.overflowing() == []
        screen.command("durak hand")
        expect(screen.newest).to_contain_text("/durak start")
