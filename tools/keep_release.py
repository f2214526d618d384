"""Keep this checkout as a release in tests/releases/NAME, which later versions must honour."""

import asyncio
import json
import re
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from tests.releases.evening import play_evening
from tests.releases.kept import FOLDER
from tests.releases.running import blocks, output_of
from tests.support.operator import succeeds
from tests.support.server import ROOT, Server


def keep_room(target: Path, scratch: Path) -> None:
    server = Server(scratch, invite_only=True)
    try:
        keys, answers, tables = asyncio.run(play_evening(server))
    finally:
        server.kill()
    # The files are as the kill left them, with the latest commits in the write-ahead log.
    with tarfile.open(target / "room.tar.xz", "w:xz") as archive:
        for path in sorted([*server.data.glob("*.sqlite3"), *server.data.glob("*-wal")]):
            entry = tarfile.TarInfo(path.name)
            entry.size = path.stat().st_size
            with path.open("rb") as file:
                archive.addfile(entry, file)
    for name, value in {"keys": keys, "answers": answers, "tables": tables}.items():
        write(target / f"{name}.json", value, levels=2)
    records = [body for path, body in answers["Bình"].items() if path.endswith("/record")]
    write(target / "records.json", records, levels=1)
    replayed = succeeds("replay", "--json", target / "records.json").splitlines()
    write(target / "replayed.json", list(map(json.loads, replayed)), levels=1)


def keep_examples() -> None:
    """They replace those of the release before."""
    shutil.rmtree(folder := FOLDER / "examples")
    folder.mkdir()
    for path in [ROOT / "README.md", *sorted((ROOT / "docs/bot-writers").glob("*.md"))]:
        page = path.read_text("utf-8")
        if session := "\n".join(blocks(page, "pycon")):
            (folder / f"{path.stem}.pycon").write_text(session, "utf-8")
        for number, script in enumerate(blocks(page, "python"), start=1):
            (folder / f"{path.stem}-{number}.script").write_text(script, "utf-8")
            (folder / f"{path.stem}-{number}.output").write_text(output_of(script), "utf-8")


def write(path: Path, value: Any, levels: int) -> None:
    path.write_text(lay_out(value, levels) + "\n", "utf-8")


def lay_out(value: Any, levels: int, indent: str = "\n") -> str:
    """JSON with a line for each item of the outer `levels`, so that it is short but searchable."""
    if not (levels and value and isinstance(value, dict | list)):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    inner = indent + " "
    if isinstance(value, list):
        return f"[{','.join(inner + lay_out(each, levels - 1, inner) for each in value)}{indent}]"
    items = (f"{inner}{lay_out(k, 0)}:{lay_out(v, levels - 1, inner)}" for k, v in value.items())
    return f"{{{','.join(items)}{indent}}}"


def main(name: str) -> None:
    if not re.fullmatch(r"\d[\w.-]*", name):
        sys.exit("Name the release by its version: make release-fixture NAME=0.2.0")
    if (FOLDER / name).exists():
        sys.exit(f"tests/releases/{name} exists, and a kept release never changes.")
    with tempfile.TemporaryDirectory() as scratch:
        (target := Path(scratch, name)).mkdir()
        keep_room(target, Path(scratch))
        shutil.move(target, FOLDER / name)
    keep_examples()
    print(f"Kept tests/releases/{name}. Commit it with the release.")


if __name__ == "__main__":
    main("".join(sys.argv[1:2]))
