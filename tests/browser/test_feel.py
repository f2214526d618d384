"""Motion, sound and the other cues, and the help that a player gets with their hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.table import (
    PAIRS,
    cards_in,
    deal,
    fill_with_bots,
    gathering,
    start_without_sam,
    take_turns,
)

gather = pytest.fixture(gathering)

THREE = ("An", "Bình", "Chi")
QUAD = "3s 4h 5d 6c 7s 9s 9h 9d 9c Kd"

# Notes what the page asks of the browser, and lets it happen.
NOTE_EFFECTS = """
window.noted = {moved: [], sounds: 0, buzzes: 0, shouts: []};
const spy = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...given) { note(this); return real.apply(this, given); };
};
spy(Element.prototype, "animate", it => noted.moved.push(it.dataset.card
    ?? (it.closest(".mat-ghosts") && `ghost ${it.querySelector("[data-card]")?.dataset.card
    ?? "coin"}`)));
spy(OscillatorNode.prototype, "start", () => noted.sounds++);
spy(AudioBufferSourceNode.prototype, "start", () => noted.sounds++);
spy(Navigator.prototype, "vibrate", () => noted.buzzes++);
new MutationObserver(() => {
    const shout = document.querySelector(".mat-shout strong")?.textContent;
    if (shout && shout !== noted.shouts.at(-1)) noted.shouts.push(shout);
}).observe(document, {subtree: true, childList: true});
"""


def watch(person, system_motion, *switches):
    """Flip some switches in the table's menu, and reload to show that they are remembered."""
    page = person.page
    page.emulate_media(reduced_motion=system_motion)
    page.add_init_script(NOTE_EFFECTS)
    page.reload()
    if switches:
        page.get_by_role("button", name="Menu").click()
        person.dialog.get_by_text("Sound, display and chat").click()
        for switch in switches:
            person.dialog.get_by_role("checkbox", name=re.compile(f"^{switch}")).click()
        page.reload()
    person.stage.wait_for()


def notices(person, claim):
    person.page.wait_for_function(f"() => noted.{claim}")


@pytest.mark.usefixtures("painting")
def test_a_samloc_game_moves_sounds_and_calls_unless_that_is_turned_off(gather):
    an, binh = gather("samloc", [QUAD, PAIRS], seats=2, has_sound=True)
    watch(an, "reduce", "Less motion")
    watch(binh, "no-preference", "Less motion", "Sound", "Vibration", "Four-colour deck")
    start_without_sam(an, binh)
    notices(an, "moved.includes('Kd') && noted.sounds && noted.buzzes")
    expect(an.page).to_have_title(re.compile("^• Your turn"))
    expect(binh.page).not_to_have_title(re.compile("Your turn"))
    colours = "all => new Set(all.map(it => getComputedStyle(it).fill)).size"
    assert an.hand.locator("[data-card]").evaluate_all(colours) == 2
    assert binh.hand.locator("[data-card]").evaluate_all(colours) == 3

    an.play("Kd")
    binh.play("2c")
    notices(an, "moved.includes('2c') && noted.moved.includes('ghost Kd')")
    an.select("9h")
    assert sorted(an.selected().split()) == ["9c", "9d", "9h", "9s"]
    an.move("Play")
    notices(an, "moved.includes('ghost coin') && noted.shouts.includes('Chặt!')")
    notices(binh, "shouts.includes('Chặt!')")
    expect(binh.announcements).to_contain_text("Chặt! An takes 200 from Bình. Your turn.")

    an.page.reload()
    an.tap("Game log")
    expect(an.dialog.get_by_role("listitem")).to_contain_text(["An leads", "Bình beats", "Chặt!"])
    assert cards_in(an.dialog)[:2] == ["Kd", "2c"]
    assert an.page.evaluate("noted") == {"moved": [], "sounds": 0, "buzzes": 0, "shouts": []}
    expect(an.announcements).to_be_empty()
    an.press("Escape")

    binh.move("Pass")
    an.play("3s 4h 5d 6c")
    notices(binh, "shouts.includes('Báo 1!')")
    assert binh.page.evaluate("[noted.moved, noted.sounds, noted.buzzes]") == [[], 0, 0]
    binh.tap("Game log")
    check_page(binh.page)


def drag(person, card, onto, *, by_touch):
    """Hold a card and carry it to another's place. It must stay under the pointer."""
    page, held = person.page, person.hand.locator(f'button:has([data-card="{card}"])')
    start, end = held.bounding_box(), person.hand.locator(f'[data-card="{onto}"]').bounding_box()
    y = start["y"] + 40
    path = [start["x"] + 15 + (end["x"] - start["x"]) * step / 4 for step in range(5)]
    session = page.context.new_cdp_session(page)

    def touch(kind, *places):
        points = [{"x": x, "y": y} for x in places]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    if by_touch:
        touch("touchStart", path[0])
    else:
        page.mouse.move(path[0], y)
        page.mouse.down()
    person.stage.locator("[data-dragging]").wait_for()
    if by_touch:
        for x in path[1:]:
            touch("touchMove", x)
    else:
        page.mouse.move(path[-1], y, steps=4)
    is_there = "([it, x]) => Math.abs(it.getBoundingClientRect().x - x) < 2"
    page.wait_for_function(is_there, arg=[held.element_handle(), end["x"]])
    if by_touch:
        touch("touchEnd")
    else:
        page.mouse.up()
    expect(person.stage.locator("[data-dragging]")).to_have_count(0)


def ranks_held_by(person):
    return "".join(card[0] for card in cards_in(person.hand))


def test_sorting_dragging_and_passing_ahead(gather):
    hands = ["3c 4c 4d 5c 6c 7h 7d Qs Qh As", PAIRS, "3s 8s 5s 5h 5d 9s 9h Ts Ks Ah"]
    an, binh, chi = people = gather("samloc", hands, names=THREE, unseen=["Bình"])
    start_without_sam(*people)
    assert ranks_held_by(chi) == "3555899TKA"
    chi.tap("Sort by sets")
    chi.page.reload()
    expect(chi.button("Sort by rank")).to_be_visible()
    assert ranks_held_by(chi) == "55589T39KA"

    drag(an, "As", "3c", by_touch=True)
    drag(an, "4c", "Qh", by_touch=False)
    assert (ranks_held_by(an), an.selected()) == ("A345677Q4Q", "")
    an.press("Shift+ArrowLeft Shift+ArrowLeft")
    assert ranks_held_by(an) == "A3456747QQ"

    an.play("4c 4d")
    an.page.reload()
    an.hand.wait_for()
    assert ranks_held_by(an) == "A35677QQ"
    chi.tap("Auto-pass")
    expect(chi.button("Auto-pass")).to_have_attribute("aria-pressed", "true")
    binh.play("8h 8d")
    expect(an.seat("Chi")).to_contain_text("Passed")
    an.play("Qs")

    binh.move("pass")
    expect(an.prompt).to_contain_text("Your lead")
    an.play("3c")
    chi.tap("Auto-pass")
    chi.tap("Auto-pass")
    binh.move("pass")
    chi.catch_up(binh)
    chi.play("Ks")


def test_a_pass_chosen_ahead_is_dropped_when_it_would_be_a_foul(gather):
    hands = ["3s 4s 5s 6s 7s 8s 9s Ts 4d Ad", PAIRS, "3c 4c 4h 5c 5h 7h 7d Qs Qh As"]
    an, binh, chi = people = gather("samloc", hands, names=THREE, unseen=["An", "Bình"])
    start_without_sam(*people)
    for lead in ("3s 4s 5s 6s 7s 8s 9s Ts", "4d"):
        # An gets the second lead only if Chi's page has passed for her.
        an.play(lead)
        chi.catch_up(an)
        chi.tap("Auto-pass")
        binh.move("pass")
    chi.catch_up(binh)
    chi.tap("Pass")
    chi.tap("Go back")
    chi.play("As")
    expect(chi.button("Auto-pass")).to_have_count(0)
    an.move("pass")
    expect(chi.prompt).to_contain_text("Your lead")


def test_folding_ahead_lasts_one_round_and_the_showdown_turns_cards_over(gather):
    hands = ["7c As 8d 9h Jc", "Ks Kh Td 9d 7d", "Qs Qh Tc 8c 7h"]
    an, binh, chi = people = gather("xito", hands, names=THREE, unseen=["Bình"])
    watch(an, "no-preference")
    deal(*people)
    an.move("Bet")
    an.tap("Auto-fold")
    binh.move("call")
    chi.move("Call")
    notices(an, "moved.includes('8d') && noted.moved.includes('ghost coin')")
    chi.tap("Auto-fold")
    an.move("Bet")
    binh.move("call")
    expect(an.seat("Chi")).to_contain_text("Folded")
    for _ in range(2):
        an.move("Bet")
        binh.move("call")
    notices(an, "moved.includes('Ks') && noted.shouts.join() === 'Showdown!,Pair!'")


def test_six_seats_with_the_widest_names_fit_every_screen(gather):
    names = ("W" * 20, "Ư" + "M" * 19)
    host, guest = gather("xito", names=names, preset="popular", pace={"turn_scale": 10})
    expect(guest.seat(names[0]).get_by_role("img", name="Host")).to_be_visible()
    expect(guest.stage.get_by_role("img", name="Host")).to_have_count(1)
    fill_with_bots(host)
    deal(host, guest)
    for person in (host, guest):
        person.tap("Show")
    while len(cards_in(host.seat(names[0]))) < 5 and not host.is_over():
        take_turns(host, guest)
    assert len(cards_in(host.seat(names[0]))) == 5
    # The bots play on, until the game waits for a person or is over.
    people_to_act = [host.seat(name).locator("[data-turn]") for name in names]
    host.result.or_(people_to_act[0]).or_(people_to_act[1]).first.wait_for()
    is_over = host.is_over()
    for person in (host, guest):
        if is_over:
            person.tap("See table")
        person.check_layout()
    check_page(host.page)
