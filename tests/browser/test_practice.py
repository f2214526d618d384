"""Retries, the daily challenge and puzzles, as somebody alone with a phone meets them."""

import json
import re

from playwright.sync_api import expect

from chieubai.bots.puzzles import shipped_puzzles
from tests.browser.checks import check_page
from tests.browser.table import TablePage, cards_in, deal
from tests.server.test_daily import end_the_day
from tests.server.test_play import XITO_DEAL
from tests.support.daily import moving, view_of


def lose_the_answer(route):
    route.fetch()
    route.abort()


def play_best_move(person):
    """In the puzzle of Sâm lốc that is open. Returns that puzzle."""
    person.stage.wait_for()
    puzzle = shipped_puzzles("samloc")[person.page.url.rpartition("-")[2]]
    best = puzzle.solution.answers[0].move
    person.select(" ".join(best.cards))
    person.tap({"decline": "No sâm", "declare": "Declare sâm"}.get(best.verb, best.verb.title()))
    person.say_yes()
    expect(person.stage.get_by_role("heading")).to_have_text("Right!")
    return puzzle


def play_deals(page, address, count):
    body = {}
    while len((answer := page.request.post(address, data=body).json())["nets"]) < count:
        body = moving(answer) if view_of(answer)["moves"] else {}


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

    page.route(address, lose_the_answer, times=3)
    an.tap("No sâm")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    an.tap("Declare sâm")
    an.tap("Yes, declare")
    expect(page.get_by_text("You had already played that turn")).to_be_visible()
    assert cards_in(an.hand) == hand
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)

    play_deals(page, address, 5)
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


def test_a_challenge_that_is_finished_after_midnight_has_its_result_to_share(server, new_page):
    an = TablePage(page := new_page(), server, "An")
    day = page.request.get(f"{server.url}api/daily/xito").json()["today"]["day"]
    play_deals(page, address := f"{server.url}api/daily/xito/{day}", 4)
    end_the_day(server)
    play_deals(page, address, 5)
    page.goto(f"{server.url}#/challenge/xito-{day}")
    an.tap("See the standings")
    result = page.locator(".daily-card").first
    expect(result).to_contain_text("this result is not ranked")
    expect(result.get_by_role("link", name="Look over deal")).to_have_count(5)
    expect(page.get_by_role("button", name="Begin")).to_be_visible()
    result.get_by_role("button", name="Share your result").click()
    assert "(finished late)" in an.dialog.get_by_role("textbox").input_value()


def open_puzzles(page):
    page.get_by_role("button", name="Play alone").click()
    page.get_by_role("link", name="Puzzles").click()


def test_a_visitors_puzzles_get_harder_and_go_with_them_when_they_pick_a_name(server, new_page):
    visitor = TablePage(page := new_page(), server, "An", is_member=True)
    solved = [id for id, each in shipped_puzzles("samloc").items() if each.difficulty == "easy"][:4]
    page.goto(server.url)
    earlier = json.dumps({"solved": solved, "missed": [], "answers": 4})
    page.evaluate("it => localStorage.setItem('chieubai.puzzles.samloc', it)", earlier)
    open_puzzles(page)
    visitor.stage.wait_for()
    page.route("**/api/puzzles/samloc/*", lose_the_answer, times=1)
    solved.append(play_best_move(visitor).id)
    title = page.get_by_role("heading", level=1)
    expect(title).to_contain_text("Easy · 5 of ")
    visitor.tap("Next")
    expect(title).to_contain_text("Medium · 5 of ")
    solved.append(play_best_move(visitor).id)
    visitor.tap("Keep my score")
    visitor.dialog.locator("button[type=submit]").click()
    expect(visitor.dialog).to_have_count(0)
    kept = server.query("SELECT puzzle FROM puzzle_tries WHERE is_solved")
    assert sorted(kept) == sorted((id,) for id in solved)


def test_a_puzzle_is_two_taps_from_home_and_a_mistake_comes_back_as_one(
    start_server, new_page, friend
):
    an = TablePage(page := new_page(), server := start_server(deals=[XITO_DEAL]), "An")
    binh = friend(server, "Bình")
    an.open_table("xito", seats=2)
    binh.visit(an.code)
    binh.sit()
    deal(an, binh)
    an.move("Bet")
    binh.move("call")
    an.move("Fold")
    page.goto("about:blank")
    page.goto(an.server.url)
    open_puzzles(page)
    play_best_move(an)
    expect(page.get_by_role("heading", level=1)).to_contain_text("· 1 of ")
    check_page(page)

    page.get_by_role("button", name="Choose puzzles").click()
    for choice in ("Xì tố", "Your own mistakes"):
        an.dialog.get_by_text(choice).click()
    an.dialog.get_by_role("button", name="Solve").click(timeout=60_000)
    an.tap("Fold")
    expect(an.stage.get_by_role("heading")).to_contain_text("Not the best")
    (loss,) = re.findall(r"[\d.]+ stakes", an.stage.get_by_role("heading").inner_text())
    page.get_by_role("link", name="Real game").click()
    expect(page.get_by_role("list", name="At this step")).to_contain_text(f"about {loss} lost")
    expect(step := page.get_by_role("slider", name="Step")).to_have_value("2")
    an.tap("Retry")
    an.dialog.get_by_role("button", name="Try again from step 2").click()
    an.move("Fold")
    an.tap("Real game")
    expect(step).to_have_value("2")
    page.go_back()
    an.tap("Next")
    expect(page.get_by_text("They come back after 10 minutes")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="Profile").click()
    progress = page.get_by_role("region", name="Your progress: Xì tố")
    expect(progress).to_contain_text("Over your latest reviewed game")
