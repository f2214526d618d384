import re
from typing import get_args

from chieubai.features.accounts.bodies import Zodiac
from chieubai.table.seating import BOT_NAMES
from tests.support.server import ROOT

PICTURES = ROOT / "web" / "public" / "avatars"


def test_every_avatar_and_every_built_in_bot_has_a_picture_of_its_own():
    source = (ROOT / "web" / "src" / "ui" / "Avatar.tsx").read_text(encoding="utf-8")
    faces = dict(re.findall(r'^  "(.+)": "(.+)",$', source, re.MULTILINE))
    names = [*get_args(Zodiac), "bots/plain", *(f"bots/{faces[name]}" for name in BOT_NAMES)]
    assert len({(PICTURES / f"{name}.svg").read_bytes() for name in names}) == len(names)
