"""The pace at which a node tells a topic's followers, in virtual time."""

import asyncio
from itertools import pairwise

from chieubai.api.topics import TopicKind, Topics
from tests.support.virtual import in_virtual_time


class Page:
    person = None

    def __init__(self):
        self.told_at = []

    def send(self, _message):
        self.told_at.append(asyncio.get_running_loop().time())


async def crowd(count):
    topics, pages = Topics(None, [TopicKind("lobby")]), [Page() for _ in range(count)]
    for page in pages:
        await topics.follow(page, ["lobby"])
        page.told_at.clear()
    return topics, pages


async def keep_changing(topics, seconds):
    for _ in range(seconds * 100):
        topics.hear(["lobby"])
        await asyncio.sleep(0.01)


@in_virtual_time
async def test_a_burst_is_told_at_once_and_once_more_after_its_end():
    topics, (page,) = await crowd(1)
    versions = {topics.version("lobby")}
    for _ in range(40):
        topics.hear(["lobby"])
        await asyncio.sleep(0.01)
        versions.add(topics.version("lobby"))
    await asyncio.sleep(60)
    assert [round(at, 2) for at in page.told_at] == [0, 0.5]
    assert len(versions | {topics.version("lobby")}) == 3


@in_virtual_time
async def test_nobody_in_a_crowd_is_starved_by_a_topic_that_keeps_changing():
    for count, most_seconds, most_a_second in ((120, 1, 120), (1_000, 10, 120), (5_000, 10, 502)):
        topics, pages = await crowd(count)
        start = asyncio.get_running_loop().time()
        await keep_changing(topics, 30)
        topics.stop()
        for page in pages:
            times = [start, *page.told_at, start + 30]
            assert max(b - a for a, b in pairwise(times)) < most_seconds + 0.01
        assert sum(len(page.told_at) for page in pages) <= 30.5 * most_a_second


@in_virtual_time
async def test_one_who_has_left_is_not_told_and_leaves_nothing_behind():
    topics, pages = await crowd(100)
    topics.hear(["lobby"])
    await asyncio.sleep(0.1)
    for page in pages:
        topics.part(page)
    await asyncio.sleep(2)
    assert [len(page.told_at) for page in pages] == [1] * 60 + [0] * 40
    assert topics.version("lobby") == 0
