"""Serves the built client from memory."""

import gzip
import hashlib
import re
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Final

from aiohttp import web

from chieubai.server.previews import head_tags

# Named here because a system's own table of types can be wrong, as on some Windows machines.
_TYPES: Final = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED: Final = (".png", ".woff2")


class Page:
    def __init__(self, path: Path, content: bytes) -> None:
        self._plain = content
        self._is_worth_zipping = path.suffix not in _ALREADY_COMPRESSED
        # The build puts a hash in each asset's name, so those never change.
        is_asset = path.parent.name == "assets"
        self._headers = {
            "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
            "Cache-Control": "public, max-age=31536000, immutable" if is_asset else "no-cache",
            "ETag": f'W/"{hashlib.sha256(self._plain).hexdigest()[:20]}"',
            "Vary": "Accept-Encoding",
        }

    @cached_property
    def _zipped(self) -> bytes:
        """Zipping every file at once would be a third of the server's start."""
        return gzip.compress(self._plain)

    async def serve(self, request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == self._headers["ETag"]:
            return web.Response(status=304, headers=self._headers)
        if self._is_worth_zipping and "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = {**self._headers, "Content-Encoding": "gzip"}
            return web.Response(body=self._zipped, headers=headers)
        return web.Response(body=self._plain, headers=self._headers)


class Index:
    """The app's one HTML page, with the title and preview that suit the link."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._around_title = re.split("<title>.*</title>", path.read_text("utf-8"))
        self._page_with = lru_cache(maxsize=64)(self._render)

    async def serve(self, request: web.Request) -> web.Response:
        return await self._page_with(await head_tags(request)).serve(request)

    def _render(self, tags: str) -> Page:
        # The Host header can hold bytes that are not text.
        return Page(self._path, tags.join(self._around_title).encode(errors="replace"))


def page_routes(folder: Path) -> list[web.RouteDef]:
    handlers = {
        f"/{path.relative_to(folder).as_posix()}": Page(path, path.read_bytes()).serve
        for path in folder.rglob("*")
        if path.is_file()
    }
    handlers["/"] = handlers["/index.html"] = Index(folder / "index.html").serve
    return [web.get(address, handler) for address, handler in handlers.items()]
