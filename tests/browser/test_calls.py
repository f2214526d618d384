"""A call rings at another table, and one answer takes the player to the caller's."""

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import TablePage, boxes, overlap, resize


def test_a_call_rings_clear_of_the_players_own_things_and_leads_to_a_seat(server, new_page, friend):
    an, binh = friend(server, "Nguyễn Thị Bích Ngọc"), TablePage(new_page(), server, "Bình")
    club = an.post("clubs", name="Nhà mình")["id"]
    binh.post("club-invitations/accept", token=an.post(f"clubs/{club}/invitation")["invitation"])
    binh.open_table("xito", private=True)
    an.open_table("samloc")
    player = binh.page.request.get(f"{server.url}api/session").json()["me"]["id"]
    an.post(f"tables/{an.code}/calls", players=[player])

    ring = binh.page.get_by_role("region", name="is calling")
    expect(ring).to_contain_text("Sâm lốc · stake 10")
    check_page(binh.page)
    own = binh.page.locator(".top-bar, [data-slot=bottom] > *, .mat-dock")
    for width, height in ((320, 454), (568, 320), (390, 844)):
        resize(binh.page, {"width": width, "height": height})
        expect(ring.get_by_role("button", name="Coming")).to_be_in_viewport(ratio=1)
        [card] = boxes(ring)
        assert not [box for box in boxes(own) if overlap(card, box)]

    ring.get_by_role("button", name="Coming").click()
    binh.dialog.locator(".btn-primary").click()
    binh.page.wait_for_url(f"**/#/t/{an.code}")
    expect(ring).to_be_hidden()
    expect(binh.stage).to_contain_text("Ngọc")
    tables = binh.page.request.get(f"{server.url}api/session").json()["me"]["tables"]
    assert [table["id"] for table in tables] == [an.code]
