"""Retries, the daily challenge and puzzles, as somebody alone with a phone meets them."""

from playwright.sync_api import expect

from chieubai.bots.puzzles import shipped_puzzles
from tests.browser.checks import check_page
from tests.browser.table import TablePage, cards_in
from tests.server.test_play import XITO_DEAL
from tests.support.daily import moving, view_of


def test_a_replay_is_turned_up_and_tried_again(start_server, new_page):
    an = TablePage(page := new_page(), start_server(deals=[XITO_DEAL]), "An")
    an.open_table("xito", seats=2, bots=1, level="easy")
    an.move("Fold")
    (game,) = page.request.get(f"{an.server.url}api/me/games").json()["games"]
    page.goto("about:blank")
    page.goto(f"{an.server.url}#/g/{game['id']}")
    an.button("Retry").wait_for()
    assert "Ks" not in cards_in(page)
    an.tap("Face up")
    expect(page.locator('[data-card="Ks"]')).to_be_visible()

    an.tap("Retry")
    an.dialog.get_by_role("button", name="Play the deal again").click()
    an.move("Bet")
    page.reload()
    page.get_by_role("button", name="Game log").click()
    expect(an.dialog).to_contain_text("An bets")
    page.go_back()
    expect(an.dialog).to_have_count(0)
    (an.button("Fold").and_(page.locator(":not(.dock-ahead)")).or_(an.result)).wait_for()
    if not an.result.count():
        an.move("Fold")
    expect(an.result.locator("footer")).to_contain_text("Real game−10")
    an.tap("Real game")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Xì tố replay")


def test_a_challenge_outlasts_a_lost_answer_and_is_shared(server, new_page):
    an = TablePage(page := new_page(), server, "An")
    page.goto(f"{server.url}?daily=samloc")
    page.get_by_role("button", name="Begin").click()
    an.hand.wait_for()
    hand, address = cards_in(an.hand), f"{server.url}api/daily/samloc/{page.url[-10:]}"

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route(address, lose_the_answer, times=1)
    an.tap("No sâm")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    an.tap("Declare sâm")
    an.dialog.locator(".btn-primary").click()
    expect(page.get_by_text("You had already played that turn")).to_be_visible()
    assert cards_in(an.hand) == hand
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)

    body = {}
    while len((answer := page.request.post(address, data=body).json())["nets"]) < 5:
        body = moving(answer) if view_of(answer)["moves"] else {}
    page.go_back()
    page.get_by_role("button", name="Share your result").click()
    shared = an.dialog.get_by_role("textbox").input_value()
    assert shared.startswith("Sâm lốc challenge") and shared.endswith("/?daily=samloc")
    page.go_back()
    expect(an.dialog).to_have_count(0)
    check_page(page)
    page.get_by_role("link", name="Look over deal 1").first.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Deal 1 by An")
    assert cards_in(page.locator(".replay-hand")) == hand


def test_a_puzzle_is_a_tap_from_home_and_a_mistake_comes_back_as_one(start_server, new_page):
    an = TablePage(page := new_page(), start_server(deals=[XITO_DEAL]), "An")
    an.open_table("xito", seats=2, bots=1, level="easy")
    an.move("Fold")
    page.goto("about:blank")
    page.goto(an.server.url)
    page.get_by_role("link", name="Puzzles").click()
    an.stage.wait_for()
    best = shipped_puzzles("samloc")[page.url.rpartition("-")[2]].solution.answers[0].move
    an.select(" ".join(best.cards))
    an.tap({"decline": "No sâm", "declare": "Declare sâm"}.get(best.verb, best.verb.title()))
    if an.dialog.count():
        an.dialog.locator(".btn-primary").click()
    expect(an.stage.get_by_role("heading")).to_have_text("Right!")
    expect(page.get_by_role("heading", level=1)).to_contain_text("· 1 of ")
    check_page(page)

    page.get_by_role("button", name="Choose puzzles").click()
    for choice in ("Xì tố", "Your own mistakes"):
        an.dialog.get_by_text(choice).click()
    an.dialog.get_by_role("button", name="Solve").click(timeout=60_000)
    an.tap("Fold")
    expect(an.stage.get_by_role("heading")).to_contain_text("Not the best")
    an.tap("Next")
    expect(page.get_by_text("They come back after 10 minutes")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Profile").click()
    progress = page.get_by_role("region", name="Your progress: Xì tố")
    expect(progress).to_contain_text("Over your latest reviewed game")
