"""Logs as lines of JSON on standard error, with no cards and no tokens."""

import json
import logging
import re
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

# Our own messages hold neither, but a library's message or an exception's can quote anything.
_SECRETS: Final = re.compile(
    r"""
    \b[2-9TJQKA][cdhs]\b | \b(?:10|[2-9TJQKA])[♣♦♥♠]    # a card
    | [\w-]{32,} | \b[0-9a-f]{20,}                      # a token or a seed; an invitation
    | (?<=://)\S{1,300}(?=@)                            # a URL's user and password
    | (?<=password)['"]?\s?[=:]\s?(?:'[^']*'|"[^"]*"|\S+)
    """,
    re.VERBOSE,
)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "source": record.name,
            "message": _SECRETS.sub("…", record.getMessage())[:1000],
        }
        if record.exc_info and (error := record.exc_info[1]):
            entry["exception"] = _SECRETS.sub("…", f"{type(error).__name__}: {error}")[:300]
            entry["stack"] = [
                f"{Path(frame.filename).name}:{frame.lineno} {frame.name}"
                for frame in traceback.extract_tb(error.__traceback__)
            ]
        return json.dumps(entry)


def set_up_logs() -> None:
    # This handler looks `sys.stderr` up for each entry, and a running server replaces that.
    handler = logging.lastResort
    assert handler
    handler.setFormatter(JsonFormatter())
    # aiohttp logs a malformed request with its bytes, cookies included, and anybody can send one.
    handler.addFilter(lambda record: not _is_malformed_request(record))
    logging.basicConfig(handlers=[handler], force=True)
    logging.captureWarnings(True)


def _is_malformed_request(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return type(error).__module__ == "aiohttp.http_exceptions"
