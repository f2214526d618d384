"""Bot levels, players' own bots, and the coach at the table and after the game."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import TablePage, boxes, deal, overlap, play_to_the_end, resize

HOPELESS = ["3s 4h 6c 7d 9s Th Qc 3d 6s 9h", "4c 5d 7h 8s Tc Jd Kh Ks Ac 2d"]
INSTANT_WIN = ["3s 3h 5c 5d 7s 7h 9c 9d Js Jh", "4c 4d 6h 8s Tc Qd Kh Ks Ac 2d"]
ACES_FIRST = [
    "As Ah Ad Ac Kc",
    *(
        f"{r}s {r}h {r}d {r}c {s}"
        for r, s in zip("789TJ", ("Ks", "Kh", "Kd", "Qs", "Qh"), strict=True)
    ),
]
COMPILING_MS = 180_000


def test_a_level_is_chosen_at_the_table_and_play_now_remembers_it(server, new_page):
    an = TablePage(new_page(), server, "An")
    an.open_table("samloc", seats=2)
    level = an.stage.locator(".seat-level")
    an.tap("Add a bot")
    check_page(an.page)
    an.tap("Expert")
    expect(level).to_have_text("Expert")
    level.click()
    check_page(an.page)
    an.dialog.get_by_text("Easy", exact=True).click()
    expect(level).to_have_text("Easy")

    an.page.get_by_role("button", name="Close").click()
    an.leave()
    an.page.get_by_role("button", name="Play now").first.click()
    expect(level).to_have_text(["Easy"] * 3)


def test_a_token_is_shown_once_and_seats_a_bot_that_is_marked_as_one(server, new_page):
    an = TablePage(new_page(), server, "An")
    an.page.goto(f"{server.url}#/account")
    an.page.get_by_role("button", name="New bot").click()
    an.dialog.get_by_label("The bot's name").fill("Tèo")
    an.dialog.get_by_role("button", name="Create a token").click()
    command, token = an.dialog.locator("code").inner_text().rsplit(" ", 1)
    assert command == "chieubai bot TABLE_LINK file.py:Class --token"
    check_page(an.page)

    program = new_page(extra_http_headers={"Authorization": f"Bearer {token}"}).request
    an.visit(program.post(server.url + "api/tables", data={"game": "xito"}).json()["id"])
    expect(an.seat("Tèo").locator(".seat-level")).to_have_text("Bot")
    an.seat("Tèo").get_by_role("button").click()
    an.dialog.get_by_role("button", name="Options for Tèo").click()
    expect(an.dialog).to_contain_text("a bot that a player wrote")
    expect(an.button("Remove this bot")).to_have_count(0)

    an.page.goto(f"{server.url}#/account")
    delete = an.page.get_by_role("button", name="Delete Tèo")
    delete.click()
    assert token not in an.page.content()
    an.dialog.locator(".btn-primary").click()
    expect(delete).to_have_count(0)
    assert program.get(server.url + "api/session").json().get("me") is None


def open_review(person):
    """It opens over the table."""
    person.result.get_by_role("button", name="Review this game").click()
    return person.page


def test_the_coach_warns_of_a_hopeless_sam_and_the_review_counts_its_cost(start_server, new_page):
    server = start_server(seed=1, deals=[HOPELESS, INSTANT_WIN], pace={"turn_scale": 20})
    an, sent = TablePage(new_page(), server, "An"), []
    an.page.on("websocket", lambda it: it.on("framesent", lambda frame: sent.append(frame)))
    an.open_table("samloc", seats=2, bots=1, rules={"instant_win": True})
    line = an.stage.locator(".coach-line")
    expect(an.button("No sâm")).to_be_enabled()
    before = boxes(an.stage.locator(".mat-board, .mat-dock, .samloc-hand"))
    assert sent and not any("advise" in frame for frame in sent)

    an.tap("Hint")
    expect(line).to_have_text(
        re.compile(r"No sâm [+−]?[\d.]+ stakes?Declare sâm −[\d.]+ stakes.*beaten, so the sâm"),
        timeout=COMPILING_MS,
    )
    assert boxes(an.stage.locator(".mat-board, .mat-dock, .samloc-hand")) == before
    an.tap("Close the hint")
    an.tap("Declare sâm")
    an.tap("Yes, declare")
    expect(line).to_have_text(re.compile(r"^Sâm holds \d%"))
    an.press("h")
    for option in (line.get_by_role("button").nth(place) for place in (1, 0)):
        option.click()
        expect(option).to_have_attribute("aria-pressed", "true")
        ranks = " ".join(card[0].replace("T", "10") for card in an.selected().split())
        expect(option.locator("b")).to_have_text(f"Play {ranks}")
    assert not overlap(*boxes(an.stage.locator(".coach-line, .samloc-hand")))
    check_page(an.page)
    an.press("h")
    an.move("Play")
    play_to_the_end(an)

    replay = open_review(an)
    note = replay.get_by_role("button", name=re.compile("You chose: Declare sâm .* Better: No sâm"))
    note.wait_for(timeout=COMPILING_MS)
    check_page(replay)
    note.click()
    words = replay.get_by_role("list", name="At this step")
    expect(words).to_contain_text(
        re.compile(r"about [\d.]+ stakes lost Better: No sâm However you")
    )
    resize(replay, {"width": 320, "height": 640})
    assert words.evaluate("it => it.scrollHeight <= it.clientHeight")
    expect(replay.locator(".replay-marks span").first).to_be_visible()
    replay.get_by_role("button", name="Next step").click()
    expect(words).to_contain_text("An declares")

    replay.get_by_role("button", name="Back", exact=True).click()
    deal(an, label="Next game")
    expect(open_review(an).get_by_role("dialog").last).to_contain_text("Well played!")


def test_in_xito_the_coach_sets_the_bet_unless_it_is_off_or_there_is_company(
    start_server, new_page, friend
):
    server = start_server(seed=1, deals=[ACES_FIRST], pace={"turn_scale": 20})
    an = TablePage(new_page(), server, "An")
    hint = {"move": {"verb": "bet", "chips": 37}, "chance": 0.62, "pot_odds": 0}
    answer_for_the_coach(an.page, hint)
    an.open_table("xito", seats=6, bots=5)
    line = an.stage.locator(".coach-line")
    an.button("Bet").wait_for()

    an.tap("Hint")
    expect(line).to_have_text("The coach is warming up…")
    expect(line).to_have_text("Bet 37 Wins about 62% of showdowns")
    expect(an.stage.locator(".xito-wager")).to_have_text("Bet 37")
    expect(an.page.locator(".toast")).to_have_count(0)
    an.check_layout()
    an.page.reload()
    expect(line).to_have_text("Wins about 62% of showdowns")

    for count in (0, 1):
        an.page.get_by_role("button", name="Menu").click()
        an.dialog.locator("summary").last.click()
        an.dialog.get_by_label("Coach").click()
        an.press("Escape")
        expect(an.button("Hint")).to_have_count(count)
    binh = friend(server, "Bình")
    binh.visit(an.code)
    binh.sit()
    expect(an.button("Hint").or_(line)).to_have_count(0)


def answer_for_the_coach(page, hint):
    """The coach is not ready at first, and then gives `hint`. All else is the real server."""
    asked = []

    def connect(socket):
        server = socket.connect_to_server()

        def relay(text):
            message = json.loads(text)
            if message["type"] != "advise":
                return server.send(text)
            refusal = {"type": "refused", "code": "coach_not_ready", "message": ""}
            answer = {"type": "advice", "hint": hint} if asked else refusal
            asked.append(message)
            return socket.send(json.dumps({**message, **answer}))

        socket.on_message(relay)

    page.route_web_socket(re.compile("/socket$"), connect)
