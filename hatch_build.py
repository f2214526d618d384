"""Build the browser client into the package."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_NODE = (20, 19)


class ClientBuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install serves the checkout, whose client `make` keeps up to date.
        if version == "editable":
            return
        web = Path(self.root) / "web"
        npm = find_npm()
        if not (web / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
        build_data["artifacts"].append("src/chieubai/server/static")


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    found = "is not installed"
    if node and npm:
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
        if tuple(map(int, re.findall(r"\d+", version))) >= OLDEST_NODE:
            return npm
        found = f"is {version.strip()}"
    raise SystemExit(
        f"Building Chiếu Bài from source needs Node.js 20.19 or newer with npm, but Node {found}. "
        "Get it from https://nodejs.org, or install a built wheel, which needs no Node."
    )
