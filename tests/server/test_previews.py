"""What a chat app's crawler finds at a link."""

import struct
from html.parser import HTMLParser

from tests.support.events import NEW_EVENT
from tests.support.owner import ask, become_owner

CRAWLER = {"User-Agent": "facebookexternalhit/1.1"}


class Head(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.page, self.tags = page, {}
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        if tag == "meta" and "property" in (named := dict(attributes)):
            self.tags[named["property"].removeprefix("og:")] = named["content"]


async def crawl(crawler, query=""):
    async with crawler.http.get(crawler.server.url + query, headers=CRAWLER) as reply:
        assert reply.status == 200 and "Set-Cookie" not in reply.headers
        return Head(await reply.text())


async def test_each_kind_of_link_has_a_title_and_a_picture_and_nothing_private(server, visit):
    owner, crawler = await become_owner(server, visit, "Bí Mật"), await visit(server)
    await ask(owner, "name", text='Nhà "<b>" \\1')
    club = (await owner.call("POST", "api/clubs", {"name": "Hội Bí Mật"}))["id"]

    async def made(path, **body):
        return (await owner.call("POST", f"api/{path}", body))["id"]

    table = await made("tables", game="xito", name="Bàn Bí Mật", private=True)
    event = await made("events", **NEW_EVENT | {"name": "Giải <Tết>"})
    club_event = await made("events", **NEW_EVENT | {"name": "Giải Bí Mật", "club": club})
    openings = {
        f"?t={table.lower()}&fbclid=x": "Mời bạn vào bàn Xì tố",
        f"?t={await made('tables', game='xito', club=club)}": "Mời bạn vào bàn",
        "?t=%00%ff": "Mời bạn vào bàn",
        f"?e={event}": "Mời bạn dự giải “Giải <Tết>”",
        f"?e={club_event}": "Mời bạn dự giải",
        "?daily=xito": "Thử thách hôm nay Xì tố",
        "?daily=%3Cb%3E": "Thử thách hôm nay",
        "?e=NOSUCH": "Mời bạn dự giải",
        f"?sheet={await made('sheets', names=['Bí Mật', 'An'])}": "Sổ ghi điểm Sâm lốc",
    }
    for query, opening in openings.items():
        head = await crawl(crawler, query)
        assert head.tags["title"] == f'{opening} · Nhà "<b>" \\1'
        assert "Bí Mật" not in head.page and "<b>" not in head.page

    home = await crawl(crawler)
    assert home.tags["title"] == 'Nhà "<b>" \\1' and "url" not in home.tags
    async with crawler.http.get(home.tags["image"]) as picture:
        size = struct.unpack(">II", (await picture.read())[16:24])
    assert picture.content_type == "image/png"
    assert size == (int(home.tags["image:width"]), int(home.tags["image:height"]))

    await ask(owner, "invite-only", is_on=True)
    for kind, code in (("t", table), ("e", event)):
        real, invented = await crawl(crawler, f"?{kind}={code}"), await crawl(crawler, f"?{kind}=X")
        assert real.page == invented.page


async def test_a_public_url_is_in_every_link_and_a_crawler_uses_up_none(start_server, visit):
    address = "https://cards.test/nha/"
    server = start_server(public_url=address, invite_only=True)
    guest = await visit(server)
    assert (await guest.call("GET", "api/room"))["public_url"] == address
    assert server.admin("owner-link").stdout.startswith(f"{address}#/claim/")
    link = server.admin("invite", "--uses", 1).stdout.strip()
    assert link.startswith(f"{address}#/invite/")
    assert (await crawl(guest, link.removeprefix(address))).tags["image"] == f"{address}preview.png"

    # This proxy has changed the Host header.
    choice, page = {"name": "An", "invitation": link.rsplit("/", 1)[1]}, "https://cards.test"
    for origin, status in ((f"{page}.other.test", 403), (page, 201)):
        answer = await guest.request("POST", "api/guests", choice, headers={"Origin": origin})
        assert answer[0] == status
