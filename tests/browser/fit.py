"""Measures whether a table fits its screen. WebKit can run the script too."""

from tests.browser.legibility import CUT_TEXT, LEAST_TARGET, LEAST_TEXT, SMALL_TARGETS, SMALL_TEXT

FIND_MISFITS = """isLarge => {
    const stage = document.querySelector(".mat-stage"), faults = [];
    const all = selector => [...stage.querySelectorAll(selector)].filter(isShown);
    const box = it => it.getBoundingClientRect();
    const name = it => `${it.closest("[data-slot]")?.dataset.slot ?? ""}`
        + ` ${it.getAttribute("class")} "${(it.dataset.card ?? it.textContent).slice(0, 24)}"`;
    const ancestors = it => it ? [it, ...ancestors(it.parentElement)] : [];
    function isShown(it) {
        return box(it).width > 1 && getComputedStyle(it).visibility === "visible"
            && !ancestors(it).map(each => getComputedStyle(each))
                .some(style => style.clipPath === "inset(50%)" || style.opacity === "0");
    }
    const meet = (a, b) => ({
        left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
        top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
    });
    const area = it => Math.max(it.right - it.left, 0) * Math.max(it.bottom - it.top, 0);
    const inView = (it, part = box(it)) => ancestors(it.parentElement)
        .filter(each => getComputedStyle(each).overflowY !== "visible")
        .reduce((seen, each) => meet(seen, box(each)), part);
    function overlap(a, b) {
        const {left, right, top, bottom} = meet(inView(a), inView(b));
        return right - left > 1.5 && bottom - top > 1.5;
    }

    const screen = box(stage.closest(".table-page, .lesson"));
    const page = document.documentElement;
    if (page.scrollHeight > page.clientHeight) faults.push("the page scrolls");
    for (const it of all("button, input, .mat-seat, .mat-tag, .dock-prompt, [data-card]")) {
        const seen = inView(it);
        if (area(meet(seen, screen)) < area(seen) * 0.99)
            faults.push(`off the screen: ${name(it)}`);
    }

    const parts = all(".mat-seat, .mat-centre > div, .mat-tool, .more-time, .mat-dock");
    if (parts.length < 4) faults.push("parts of the table are missing");
    parts.forEach((a, index) => parts.slice(index + 1).forEach(b => {
        if (!a.contains(b) && overlap(a, b)) faults.push(`${name(a)} lies on ${name(b)}`);
    }));

    // Whatever paints counts, also if a tap goes through it.
    const own = all("[data-slot=bottom] :is(.seat-plate, .card-row), .samloc-hand");
    const paints = it => /^rgb\\(|, 0\\.[3-9]\\d*\\)$/.test(getComputedStyle(it).backgroundColor);
    for (const it of [...document.body.querySelectorAll(":not(svg *)")].filter(paints))
        for (const mine of own)
            if (!it.contains(mine) && !mine.contains(it) && isShown(it) && overlap(it, mine))
                faults.push(`${name(it)} covers ${name(mine)}`);

    // A card may be cropped or overlapped, so long as its rank and the top of its suit show.
    for (const card of all("[data-card]:not([data-card='??'])")) {
        const {left, top, width, height} = box(card);
        const index = {left, right: left + width * 0.4, top, bottom: top + height * 0.55};
        const next = card.closest(".card-row > *, button")?.nextElementSibling;
        const isUnder = next?.querySelector("[data-card]") && box(next).top < top + height / 2
            && box(next).left < index.right;
        if (isUnder || area(inView(card, index)) < area(index) * 0.99)
            faults.push(`cannot be read: ${name(card)}`);
        // Ten cards that were left in a hand cannot be as large as those in play.
        if (isLarge && width * 0.44 < 17.5 && !card.closest(".samloc-holding"))
            faults.push(`a small rank: ${name(card)}`);
    }
    for (const it of all(".seat-name .name-given"))
        if (box(it).width < Math.min(it.scrollWidth - 1, 2 * box(it.parentElement).height))
            faults.push(`no room for the name: ${name(it)}`);

    const hand = all(".samloc-hand button").map(box);
    const isPhone = screen.height < 500 || screen.width < 500;
    const least = isLarge ? 47.5 : screen.width < 360 ? 29 : 30;
    if (hand.some(it => Math.min(it.width, it.height) < least))
        faults.push("a card is hard to tap");
    if (hand.length === 10 && isPhone) {
        const rows = new Set(all(".samloc-hand button").map(it => it.offsetTop)).size;
        const isUpright = screen.height > screen.width;
        const text = parseFloat(getComputedStyle(stage.querySelector(".seat-name")).fontSize);
        if (rows !== ((isLarge || text >= 18) && isUpright ? 2 : 1))
            faults.push(`the hand has ${rows} rows`);
        if (!isUpright && hand[9].right - hand[0].left < screen.width * 0.95)
            faults.push("the hand leaves width unused");
    }
    return faults;
}"""

# These would come and go while the page is measured, and have tests of their own.
HIDE_PASSING = """() => document.styleSheets[0].insertRule(
    ".toast, [data-passing], .mat-ghosts { display: none !important }")"""

NAME_SIZE = """() => Math.min(...[...document.querySelectorAll(".seat-name")]
    .map(it => parseFloat(getComputedStyle(it).fontSize)))"""


def find_misfits(evaluate, *, is_large=False):
    """`evaluate(script, argument)` is a page's."""
    text, target = (LEAST_TEXT, LEAST_TARGET) if is_large else (10, 44)
    evaluate(HIDE_PASSING, None)
    faults = [
        *evaluate(FIND_MISFITS, is_large),
        *evaluate(SMALL_TEXT, text),
        *evaluate(SMALL_TARGETS, target),
        *evaluate(CUT_TEXT, None),
        *(["a name is under 14px"] if evaluate(NAME_SIZE, None) < 13.99 else []),
    ]
    evaluate("() => document.styleSheets[0].deleteRule(0)", None)
    return faults
