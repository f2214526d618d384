"""A sheet as CSV for a spreadsheet."""

import csv
import io
import re
from typing import Final

from chieubai.features.sheets.scores import Scores

_WORDS: Final = {
    "game": ("Ván", "Game"),
    "player": ("Người chơi", "Player"),
    "ending": ("Kết quả", "Result"),
    "house": ("Phòng chơi", "The house"),
    "total": ("Tổng", "Total"),
    "payer": ("Người trả", "From"),
    "payee": ("Người nhận", "To"),
    "points": ("Điểm", "Points"),
    "out": ("Về nhất", "Went out"),
    "out_on_twos": ("Về bằng 2", "Went out on 2s"),
    "sam_won": ("Thắng sâm", "Won a sâm"),
    "sam_blocked": ("Bị chặn sâm", "Was blocked in a sâm"),
    "sam_on_twos": ("Báo sâm nhưng về bằng 2", "Ended a sâm on 2s"),
    "instant_win": ("Ăn trắng", "Won at the deal"),
}
LANGUAGES: Final = ("vi", "en")

# Where lists are separated by semicolons, as in Vietnam, Excel starts a cell after one too.
_FORMULA: Final = re.compile(r'(^|;)(?=[\s"]*[-=+@－＝＋＠])')
_NUMBER_OR_DATE: Final = re.compile(r"\W*\d[\d\WeE]*")


def _as_text(name: str) -> str:
    name = _FORMULA.sub(r"\1'", name)
    return f"'{name}" if name[0] != "'" and _NUMBER_OR_DATE.fullmatch(name) else name


def to_csv(scores: Scores, language: str) -> bytes:
    """With a byte order mark, without which Excel does not read UTF-8."""
    words = {key: both[LANGUAGES.index(language)] for key, both in _WORDS.items()}
    names: dict[str | None, str] = {player.id: _as_text(player.name) for player in scores.players}
    if scores.fees:
        names[None] = words["house"]
    text = io.StringIO()
    write = csv.writer(text).writerow

    write([words["game"], words["player"], words["ending"], *names.values()])
    for number, game in enumerate(scores.games, 1):
        entry, result = game.entry, game.result
        nets = dict(zip((*entry.players, None), (*result.net, result.fee), strict=True))
        write([number, names[entry.players[entry.seat]], words[entry.kind], *map(nets.get, names)])
    totals = (scores.fees if party is None else scores.totals[party] for party in names)
    write([words["total"], "", "", *totals])
    write([])
    write([words["payer"], words["payee"], words["points"]])
    for debt in scores.debts:
        write([names[debt.payer], names[debt.payee], debt.points])
    return text.getvalue().encode("utf-8-sig")
