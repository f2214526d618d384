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


UNDOABLE = {"add_cookies", "clear_cookies", "cookies", "new_cdp_session", "new_page", "set_offline"}
"""What a test may do with its page's context, and still have it lent again."""


class NotingUses:
    """Stands in for an object, and notes which of its attributes are used."""

    def __init__(self, real, uses):
        self._real, self._uses = real, uses

    def __getattr__(self, name):
        self._uses.add(name)
        return getattr(self._real, name)


class Spare:
    def __init__(self, context):
        self.context, self.origins = context, set()
        # This blank page keeps the process alive between tests.
        self.keeper = context.new_page()
        self.session = context.new_cdp_session(self.keeper)
        context.on("page", lambda page: page.on("framenavigated", self._note_origin))

    def open_page(self):
        """A page with no cookies, storage or cache. A later server may get an earlier's port."""
        while self.origins:
            wanted = {"origin": self.origins.pop(), "storageTypes": "all"}
            self.session.send("Storage.clearDataForOrigin", wanted)
        self.session.send("Network.clearBrowserCache")
        self.context.clear_cookies()
        return self.context.new_page()

    def tidy(self):
        for page in self.context.pages:
            if page is not self.keeper:
                page.close()
        self.context.set_offline(False)

    def _note_origin(self, frame):
        if (address := urlsplit(frame.url)).scheme in ("http", "https"):
            self.origins.add(f"{address.scheme}://{address.netloc}")


class Spares:
    """`make_context` takes the options that `lend` is given."""

    def __init__(self, make_context):
        self._make_context, self._free = make_context, defaultdict(list)

    @contextmanager
    def lend(self, **options):
        """Yields a page and its context. Not every change to a context can be undone, so one
        whose clock or routes, for example, are reached through the page is not lent again."""
        free = self._free[frozenset(options.items())]
        spare = free.pop() if free else Spare(self._make_context(**options))
        page, uses = spare.open_page(), set()

        def watched(name):
            def get(asked):
                return NotingUses(real.fget(asked), uses) if asked is page else real.fget(asked)

            real = getattr(Page, name)
            return patch.object(Page, name, property(get))

        with watched("context"), watched("clock"):
            yield page, spare.context
        if uses <= UNDOABLE:
            spare.tidy()
            free.append(spare)
        else:
            spare.context.close()
