import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"width": 390, "height": 844}
LAN_HOST = "chieubai.test"
"""The browser maps this name to loopback, but does not count it as a secure origin."""
DEFAULTS = {
    "viewport": PHONE,
    "locale": "en-GB",
    "reduced_motion": "reduce",
    "service_workers": "block",
}
NO_TAP_GUARD = "try { localStorage['chieubai.tap-guard'] = 'off' } catch {}"

expect.set_options(timeout=15_000)


def find_chromium(*, is_whole=False):
    """The headless shell has the same engine, and takes a fraction of the CPU to open a page."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")[is_whole:]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


# Playwright holds the thread's event loop, so it must be gone before any async test runs.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=find_chromium(),
            args=[
                f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1",
                "--disable-quic",
                "--disable-gpu",
                # A page here is closed before optimised code would repay its compiling.
                "--js-flags=--no-opt --no-maglev",
            ],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page in a browser context of its own: another person on another phone.

    Options are those of `Browser.new_context`. A script error or a breach of the content
    security policy fails the test. Sound takes CPU even while silent, so it is asked for.
    So is the tap guard, which would ignore a test that taps as soon as a button shows.
    """
    contexts, errors = [], []

    def note_console(message):
        if "Content Security Policy" in message.text:
            errors.append(message.text)

    def open_page(*, has_sound=False, has_tap_guard=False, **options):
        context = browser.new_context(**{**DEFAULTS, **options})
        if not has_sound:
            context.add_init_script("delete window.AudioContext")
        if not has_tap_guard:
            context.add_init_script(NO_TAP_GUARD)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", note_console)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
