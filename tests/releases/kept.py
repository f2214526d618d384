"""Where each release's fixtures are, and how a kept answer is compared with today's."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent.name for path in FOLDER.glob("*/room.tar.xz"))


def kept(release, name):
    return json.loads((FOLDER / release / f"{name}.json").read_text("utf-8"))


def lost(old, new, where=""):
    """What `old` has that `new` lacks or has changed. Objects may gain keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from lost(value, new[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(*pair, f"{where}/{index}")
    elif old != new or type(old) is not type(new):
        yield f"{where} was {old!r} and is {new!r}"
