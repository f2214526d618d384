"""Browser contexts that are wiped and lent again.

A new context needs a new process, which loads the fonts and compiles Playwright's scripts and
axe. That takes about as much CPU as the rest of a short test.
"""

from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

from playwright.sync_api import Page

SPARE_FLAGS = [
    # The pages of a context share its process.
    "--renderer-process-limit=1",
    # With no memory for tiles, a page is styled, laid out and hit-tested, but gets no pixels.
    "--force-gpu-mem-available-mb=0",
]


class Spare:
    def __init__(self, context):
        self.context, self.origins = context, set()
        # This blank page keeps the process alive between tests.
        self.keeper = context.new_page()
        self.session = context.new_cdp_session(self.keeper)

    def open_page(self):
        """A page with no cookies, storage or cache. A later server may get an earlier's port."""
        while self.origins:
            wanted = {"origin": self.origins.pop(), "storageTypes": "all"}
            self.session.send("Storage.clearDataForOrigin", wanted)
        self.session.send("Network.clearBrowserCache")
        self.context.clear_cookies()
        page = self.context.new_page()
        page.on("framenavigated", self._note_origin)
        return page

    def _note_origin(self, frame):
        if (address := urlsplit(frame.url)).scheme in ("http", "https"):
            self.origins.add(f"{address.scheme}://{address.netloc}")


class Spares:
    """`make_context` takes a locale."""

    def __init__(self, make_context):
        self._make_context, self._free = make_context, defaultdict(list)

    @contextmanager
    def lend(self, locale):
        """Yields a page and its context. Not every change to a context can be undone, so one
        that is reached through the page's `context` or `clock` is not lent again."""
        free = self._free[locale]
        spare = free.pop() if free else Spare(self._make_context(locale))
        page, reached = spare.open_page(), []

        def watched(name):
            def get(asked):
                if asked is page:
                    reached.append(name)
                return real.fget(asked)

            real = getattr(Page, name)
            return patch.object(Page, name, property(get))

        with watched("context"), watched("clock"):
            yield page, spare.context
        if reached or spare.context.pages != [spare.keeper, page]:
            spare.context.close()
        else:
            page.close()
            free.append(spare)
