"""Measures what a page shows to somebody who needs large text.

Each script is a function of one argument, so that WebKit and Firefox can run it too. It looks at
the top dialog, or else at the whole page, and returns its faults in words.
"""

LARGE_MODE = "try { localStorage['chieubai.large'] = 'true' } catch {}"
"""An init script, for a page that opens in the large mode."""

LEAST_TEXT, LEAST_TARGET = 18, 48

# Cards and avatars are pictures, though they hold letters.
_SHOWN = """
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    const isShown = it => it.getClientRects().length && !it.closest(".sr-only")
        && getComputedStyle(it).visibility === "visible"
        && getComputedStyle(it).clipPath !== "inset(50%)"
        && (it.closest("summary") || !it.parentElement.closest("details:not([open])"));
    const name = it => `${it.closest("[class]")?.getAttribute("class")} ${it.localName}`
        + ` "${(it.ariaLabel ?? it.textContent).slice(0, 40)}"`;
    const ownTexts = it =>
        [...it.childNodes].filter(node => node instanceof Text && node.data.trim());
    const isField = it => it.matches("select, textarea, input:not([type=radio], [type=checkbox], "
        + "[type=range], [type=file])");
    const writers = [...scope.querySelectorAll("*")].filter(it =>
        (ownTexts(it).length || isField(it)) && isShown(it) && !it.closest("[data-card], .avatar"));
"""

SMALL_TEXT = f"""least => {{ {_SHOWN}
    return writers.flatMap(it => {{
        const size = parseFloat(getComputedStyle(it).fontSize);
        return size && size < least - 0.01 ? [`text of ${{size}}px: ${{name(it)}}`] : [];
    }});
}}"""

# A link within a sentence is exempt, and so is a card in a hand, which has its own measure.
SMALL_TARGETS = f"""least => {{ {_SHOWN}
    return [...scope.querySelectorAll("a[href], button, input, select, summary")].flatMap(it => {{
        const target = it.closest("label") ?? it;
        const {{width, height}} = target.getBoundingClientRect();
        const isExempt = getComputedStyle(target).display === "inline"
            || target.querySelector("[data-card]") || target.closest(".sr-only");
        return width && !isExempt && Math.min(width, height) < least - 0.5
            ? [`${{width}}x${{height}}: ${{name(target)}}`] : [];
    }});
}}"""

# A name may end in an ellipsis, and a box that scrolls by itself shows the rest when it is asked.
CUT_TEXT = f"""() => {{ {_SHOWN}
    const faults = [document.documentElement, ...scope.querySelectorAll(".dialog-body")]
        .filter(box => box.scrollWidth > box.clientWidth)
        .map(box => `scrolls sideways: ${{box.className}}`);
    for (const it of writers) for (const text of ownTexts(it)) {{
        const range = new Range();
        range.selectNode(text);
        const ink = range.getBoundingClientRect();
        const slack = parseFloat(getComputedStyle(it).fontSize) / 3;
        for (let box = it; box && ink.width; box = box.parentElement) {{
            const style = getComputedStyle(box), edge = box.getBoundingClientRect();
            const scrolls = /auto|scroll/.test(style.overflowX);
            if (box.matches("dialog")) break;
            const isLimit = style.overflowX !== "visible"
                || box.matches("html, .btn, .choice, .panel, .paper");
            if (style.textOverflow === "ellipsis" || style.webkitLineClamp > 0) break;
            if (scrolls && !box.matches(".dialog-body")) break;
            if (!isLimit) continue;
            const isWide = ink.left < edge.left - 1 || ink.right > edge.right + 1;
            const isTall = ink.top < edge.top - slack || ink.bottom > edge.bottom + slack;
            if (isWide || (isTall && !scrolls && box.parentElement)) {{
                faults.push(`sticks out of ${{box.className || box.localName}}: ${{name(it)}}`);
                break;
            }}
            if (scrolls) break;
        }}
    }}
    return faults;
}}"""


def find_illegible(page, text=LEAST_TEXT, target=LEAST_TARGET):
    """Text or targets under these sizes, and text that is cut off or sticks out of its box."""
    return [
        *page.evaluate(SMALL_TEXT, text),
        *page.evaluate(SMALL_TARGETS, target),
        *page.evaluate(CUT_TEXT),
    ]


def set_default_font_size(page, pixels):
    """The setting in Chromium's own preferences, which is 16 unless its user has changed it.

    It lasts only while its session is attached, and a screenshot of the full page undoes it.
    """
    session = page.context.new_cdp_session(page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
