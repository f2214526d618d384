"""Every link in the manual leads somewhere, and every page can be found from the index."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *DOCS.rglob("*.md")])
SOURCE_FOLDERS = ".github", "bench", "deploy", "src", "tests", "tools", "web/src"
SOURCE_SUFFIXES = ".py", ".ts", ".tsx", ".md", ".sh", ".yml", ".yaml", ".service", ".template"


@cache
def tokens_of(page):
    return MarkdownIt("js-default").parse(page.read_text("utf-8"))


def links_in(page):
    """Each relative link or image, as the file that it names and its anchor."""
    for token in tokens_of(page):
        for part in token.children or ():
            address = urlsplit(part.attrGet("href") or part.attrGet("src") or "")
            if any(address) and not address.scheme:
                target = (page.parent / unquote(address.path)).resolve() if address.path else page
                yield target, unquote(address.fragment)


@cache
def anchors_in(page):
    """As GitHub makes them from the headings."""
    tokens = tokens_of(page)
    headings = [tokens[at + 1] for at, token in enumerate(tokens) if token.type == "heading_open"]
    titles = ["".join(part.content for part in heading.children) for heading in headings]
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_every_link_leads_somewhere():
    broken = [
        f"{page.relative_to(ROOT)}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert broken == []


def test_every_page_is_in_an_index():
    indexes = DOCS / "README.md", DOCS / "vi/README.md"
    listed = {target for index in indexes for target, _ in links_in(index)}
    assert set(DOCS.rglob("*.md")) - listed == set()


def test_the_players_pages_and_the_hosting_guide_are_in_vietnamese_too():
    english = [DOCS / "README.md", DOCS / "hosts/hosting.md", *DOCS.glob("players/*.md")]
    assert {page.name for page in DOCS.glob("vi/*.md")} == {page.name for page in english}


def test_every_page_that_the_source_names_exists():
    files = [file for folder in SOURCE_FOLDERS for file in (ROOT / folder).rglob("*")]
    named = {
        (path, file.name)
        for file in files
        if file.suffix in SOURCE_SUFFIXES and "node_modules" not in file.parts
        for path in re.findall(r"(?<![\w/:])docs/[\w./-]*\w", file.read_text("utf-8"))
    }
    assert named
    assert [(path, file) for path, file in named if not (ROOT / path).exists()] == []
