"""A file's text, in whatever encoding it was saved, through a window of bounded size."""

import codecs
import io
import json
import re
from typing import BinaryIO, Final

MAX_FILE_BYTES: Final = 2**30
_CHUNK_BYTES: Final = 2**20
_LONGEST_MATCH: Final = 2**13


class FileTooLargeError(Exception):
    pass


class Source:
    """`line` and `column` count from 1 and 0, and every line ends in a plain newline."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._decoder: io.IncrementalNewlineDecoder | None = None
        self._bytes_read = 0
        self._is_drained = False
        self._text = ""
        self._at = 0
        self.line = 1
        self.column = 0

    def peek(self, size: int) -> str:
        """The next `size` characters, or fewer at the end of the file."""
        self._fill(size)
        return self._text[self._at : self._at + size]

    def advance(self, size: int) -> None:
        start, self._at = self._at, self._at + size
        if newlines := self._text.count("\n", start, self._at):
            self.line += newlines
            self.column = self._at - self._text.rindex("\n", start, self._at) - 1
        else:
            self.column += size

    def skip_to(self, pattern: re.Pattern[str]) -> None:
        """Go to the next match, or to the end of the file."""
        while True:
            self._fill(2 * _LONGEST_MATCH)
            # What the window's edge cuts off could change a match near it.
            sure = len(self._text) - (0 if self._is_drained else _LONGEST_MATCH)
            match = pattern.search(self._text, self._at)
            stop = min(match.start(), sure) if match else sure
            self.advance(stop - self._at)
            if stop < sure or self._is_drained:
                return

    def _fill(self, size: int) -> None:
        while len(self._text) - self._at < size and not self._is_drained:
            chunk = self._stream.read(_CHUNK_BYTES)
            self._bytes_read += len(chunk)
            if self._bytes_read > MAX_FILE_BYTES:
                raise FileTooLargeError
            if self._decoder is None:
                # A bad byte in a name must not cost the game; in a card it is still refused.
                decoder = codecs.getincrementaldecoder(json.detect_encoding(chunk))("replace")
                self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
            self._is_drained = not chunk
            self._text = self._text[self._at :] + self._decoder.decode(chunk, self._is_drained)
            self._at = 0
