"""A page that is lent again carries nothing over from its last test."""

import pytest

from tests.browser.conftest import new_context
from tests.browser.spares import Spares

LEAVE_TRACES = "document.cookie = 'a=1', localStorage.a = sessionStorage.a = 1"
READ_TRACES = "[document.cookie, localStorage.a, sessionStorage.a].filter(Boolean)"
# A part of the app is fetched ahead and then read from the cache, but its first styles are not.
FROM_THE_CACHE = r"""performance.getEntriesByType("resource")
    .filter(it => /index-.*\.css$/.test(it.name)).map(it => it.transferSize === 0)"""


@pytest.fixture
def lend(browser):
    with new_context(browser) as first, new_context(browser) as second:
        contexts = iter((first, second))
        yield Spares(lambda: next(contexts)).lend


def test_the_same_address_finds_no_cookie_storage_or_cache(server, lend):
    contexts = set()
    for _ in range(2):
        with lend() as (page, context):
            contexts.add(context)
            page.goto(server.url)
            assert page.evaluate(READ_TRACES) == []
            assert set(page.evaluate(FROM_THE_CACHE)) == {False}
            page.evaluate(LEAVE_TRACES)
            assert len(context.pages) == 2
            page.context.new_page()
            page.context.set_offline(True)
            assert len(page.evaluate(READ_TRACES)) == 3
    assert len(contexts) == 1


@pytest.mark.parametrize(
    "change", [lambda page: page.context.add_init_script("1"), lambda page: page.clock.install()]
)
def test_a_context_that_a_test_has_changed_for_good_is_not_lent_again(lend, change):
    with lend() as (page, first):
        change(page)
    with lend() as (_, second):
        assert second is not first
