"""Serves the built client from memory."""

import gzip
import hashlib
from pathlib import Path
from typing import Final

from aiohttp import web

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
    def __init__(self, path: Path) -> None:
        self._plain = path.read_bytes()
        self._zipped = None if path.suffix in _ALREADY_COMPRESSED else gzip.compress(self._plain)
        # The build puts a hash in each asset's name, so those never change.
        is_asset = path.parent.name == "assets"
        self._headers = {
            "Content-Type": _TYPES.get(path.suffix, "application/octet-stream"),
            "Cache-Control": "public, max-age=31536000, immutable" if is_asset else "no-cache",
            "ETag": f'W/"{hashlib.sha256(self._plain).hexdigest()[:20]}"',
            "Vary": "Accept-Encoding",
        }

    async def serve(self, request: web.Request) -> web.Response:
        if request.headers.get("If-None-Match") == self._headers["ETag"]:
            return web.Response(status=304, headers=self._headers)
        if self._zipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = {**self._headers, "Content-Encoding": "gzip"}
            return web.Response(body=self._zipped, headers=headers)
        return web.Response(body=self._plain, headers=self._headers)


def page_routes(folder: Path) -> list[web.RouteDef]:
    files = [path for path in folder.rglob("*") if path.is_file()]
    pages = {f"/{path.relative_to(folder).as_posix()}": Page(path) for path in files}
    pages["/"] = pages["/index.html"]
    return [web.get(address, page.serve) for address, page in pages.items()]
