"""CSV downloads that open rightly in a spreadsheet, and in which people's text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Final

from chieubai.api.call import Call
from chieubai.api.routing import Query

LANGUAGES: Final = ("vi", "en")

Language = Annotated[str, Query(choices=LANGUAGES)]
Dialect = Annotated[str, Query(choices=("plain", "excel"))]

# Where lists are separated by semicolons, as in Vietnam, Excel starts a cell after one too.
_FORMULA: Final = re.compile(r'(^|;)(?=[\s"]*[-=+@－＝＋＠])')
_NUMBER_OR_DATE: Final = re.compile(r"\W*\d[\d\WeE]*")
# Dates, times and money are spelt differently in each locale, but all have a digit.
_ANY_VALUE: Final = re.compile(r".*\d.*|#.*|true|false|đúng|sai", re.IGNORECASE)


def as_text(name: str, dialect: str) -> str:
    value = _ANY_VALUE if dialect == "excel" else _NUMBER_OR_DATE
    name = _FORMULA.sub(r"\1'", name)
    return f"'{name}" if not name.startswith("'") and value.fullmatch(name) else name


def encode_csv(rows: Iterable[Sequence[object]], dialect: str) -> bytes:
    """Commas in UTF-8, or for Excel tabs in UTF-16, both with a byte order mark.

    Excel splits UTF-8 at the system's list separator, and UTF-16 at tabs on every system.
    """
    text = io.StringIO()
    csv.writer(text, delimiter="\t" if dialect == "excel" else ",").writerows(rows)
    return f"\ufeff{text.getvalue()}".encode("utf-16-le" if dialect == "excel" else "utf-8")


def attach_csv(call: Call, file_name: str, dialect: str) -> None:
    charset = "utf-16" if dialect == "excel" else "utf-8"
    call.response.headers["Content-Type"] = f"text/csv; charset={charset}"
    call.attach_as(file_name)
