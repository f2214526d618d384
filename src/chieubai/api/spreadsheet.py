"""Tables to download: a workbook for people, and CSV for programs. In both, text stays text."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from typing import Annotated, Final, TypeAlias

from msgspec import Struct

from chieubai.api.call import Call
from chieubai.api.routing import Query

LANGUAGES: Final = ("vi", "en")

Language = Annotated[str, Query(choices=LANGUAGES)]
# Whoever asks for another dialect is refused, and not sent a file that they would misread.
Plain = Annotated[str, Query(choices=("plain",))]
Cell: TypeAlias = int | str | None

# Where lists are separated by semicolons, as in Vietnam, Excel starts a cell after one too.
_FORMULA: Final = re.compile(r'(^|;)(?=[\s"]*[-=+@－＝＋＠])')
_NUMBER_OR_DATE: Final = re.compile(r"\W*\d[\d\WeE]*")

_LOOKS: Final = {
    "head": {"bold": True, "font_color": "#FFFFFF", "bg_color": "#7F1A12"},
    "body": {"bottom": 1, "bottom_color": "#E3C88C"},
    "total": {"bold": True, "bg_color": "#F3E3B8"},
}
_AS_NUMBER: Final = {"num_format": "#,##0;[Red]-#,##0", "align": "right", "indent": 1}
_AS_TEXT: Final = {"num_format": "@", "align": "left", "indent": 1}


class Table(Struct, frozen=True):
    """`title` names a workbook's tab, so it is the server's own word, never a user's text."""

    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    total: Sequence[Cell] | None = None

    def lines(self) -> list[tuple[str, Sequence[Cell]]]:
        """Every row with its look, from the head to the total."""
        last = [("total", self.total)] if self.total else []
        return [("head", self.head), *(("body", row) for row in self.rows), *last]


class FileKind(Struct, frozen=True):
    """`encode` grows with the tables, so it is called off the event loop."""

    suffix: str
    media_type: str
    encode: Callable[[Sequence[Table]], bytes]

    def attach(self, call: Call, stem: str) -> None:
        charset = "; charset=utf-8" if self.media_type.startswith("text/") else ""
        call.response.headers["Content-Type"] = self.media_type + charset
        call.attach_as(f"{stem}.{self.suffix}")


def _guarded(cell: Cell) -> Cell:
    """A CSV has no types, and somebody will open it in a spreadsheet all the same."""
    if not isinstance(cell, str):
        return cell
    text = _FORMULA.sub(r"\1'", cell)
    return f"'{text}" if not text.startswith("'") and _NUMBER_OR_DATE.fullmatch(text) else text


def _encode_csv(tables: Sequence[Table]) -> bytes:
    """Commas, in UTF-8 with a byte order mark, and an empty line between tables."""
    text = io.StringIO()
    writer = csv.writer(text)
    for number, table in enumerate(tables):
        if number:
            writer.writerow([])
        writer.writerows(map(_guarded, row) for _, row in table.lines())
    return text.getvalue().encode("utf-8-sig")


def _encode_xlsx(tables: Sequence[Table]) -> bytes:
    """A tab for each table."""
    # Most rooms never export, and should not hold the library in memory.
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        formats = {
            (name, is_number): book.add_format(look | (_AS_NUMBER if is_number else _AS_TEXT))
            for name, look in _LOOKS.items()
            for is_number in (False, True)
        }
        for table in tables:
            tab, lines = book.add_worksheet(table.title), table.lines()
            for x, column in enumerate(zip(*(row for _, row in lines), strict=True)):
                is_number = any(isinstance(cell, int) for cell in column)
                tab.set_column(x, x, max(map(_width, column)))
                for y, ((look, _), cell) in enumerate(zip(lines, column, strict=True)):
                    # Not `write`, which would take a name for a formula or a link.
                    if isinstance(cell, int):
                        tab.write_number(y, x, cell, formats[look, is_number])
                    elif cell:
                        tab.write_string(y, x, cell, formats[look, is_number])
                    else:
                        tab.write_blank(y, x, None, formats[look, is_number])
            tab.freeze_panes(1, 0)
            tab.repeat_rows(0)
            tab.fit_to_pages(1, 0)
            tab.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    return file.getvalue()


def _width(cell: Cell) -> float:
    """Return a cell's width in digits, with room for the indent and for bold letters."""
    return 4 + 1.1 * len(f"{cell:,}" if isinstance(cell, int) else cell or "")


CSV: Final = FileKind("csv", "text/csv", _encode_csv)
XLSX: Final = FileKind(
    "xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", _encode_xlsx
)
