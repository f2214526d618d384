"""What every page and dialog must pass."""

from tests.browser.table import SCREENS, resize
from tests.support.server import ROOT

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"

# A rule's impact is fixed, so the lesser rules, and the styles and media that only they load, are
# left out. So are the selectors of the nodes, which no message uses.
RUN_AXE = """async () => (await axe.run({
    rules: Object.fromEntries(axe._audit.rules
        .filter(rule => ["minor", "moderate"].includes(rule.impact))
        .map(rule => [rule.id, {enabled: false}])),
    resultTypes: ["violations"], preload: false, selectors: false,
})).violations
    .flatMap(found => found.nodes.map(it => `${found.id}: ${it.html} ${it.failureSummary}`))"""

# A link within a sentence is exempt, and so is a card in a hand, which has its own measure.
FIND_FAULTS = """() => {
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const faults = [];
    for (const box of [document.documentElement, ...scope.querySelectorAll(".dialog-body")])
        if (box.scrollWidth > box.clientWidth) faults.push(`scrolls sideways: ${box.className}`);
    for (const control of scope.querySelectorAll("a[href], button, input, select, summary")) {
        const target = control.closest("label") ?? control;
        const {width, height} = target.getBoundingClientRect();
        const isExempt = getComputedStyle(target).display === "inline"
            || target.querySelector("[data-card]") || target.closest(".sr-only");
        if (width && !isExempt && Math.min(width, height) < 43.5)
            faults.push(`${width}x${height}: ${control.outerHTML.slice(0, 120)}`);
    }
    return faults;
}"""


def check_page(page):
    """axe finds nothing serious; on every screen, nothing scrolls sideways or is hard to tap."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    violations = page.evaluate(RUN_AXE)
    assert violations == [], violations
    size = page.viewport_size
    # The page's own size comes last, which saves a resize where it is one of the screens.
    for screen in sorted(SCREENS, key=size.__eq__):
        resize(page, screen)
        faults = page.evaluate(FIND_FAULTS)
        assert faults == [], (screen, faults)
    if size not in SCREENS:
        resize(page, size)
