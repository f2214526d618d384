"""The arena's time limit a move.

A bot that loops cannot be counted on to give up its process, or even Python's lock, and Windows has
no alarm signal. So each process keeps its position in shared memory, where its parent watches it.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.context import SpawnContext
from typing import Final

import msgspec

from chieubai.bots.loading import trace_from
from chieubai.contract.game import MAX_MOVES, AnyGame
from chieubai.contract.moves import Move

LOADING_SECONDS = 60
"""A bot's file may import a large library, so it gets at least this long."""
_TICK_SECONDS: Final = 0.1
_TICKS_FOR_A_TRACE: Final = 10
_TRACE_BYTES: Final = 2**14
_KILL: Final = getattr(signal, "SIGKILL", signal.SIGTERM)
# A bot's move may hold NumPy's numbers and strings.
_encode_moves: Final = msgspec.msgpack.Encoder(enc_hook=str).encode
_decode_moves: Final = msgspec.msgpack.Decoder(list[tuple[int, Move]], strict=False).decode


class Slot(ctypes.Structure):
    """Where one process is in its match. `calls` is odd while a bot's code runs.

    The `trace` stays empty if the bot holds Python's lock when it is asked for one.
    """

    _fields_ = (
        *((name, ctypes.c_int64) for name in ("calls", "pid", "deal", "turn", "seat", "size")),
        *((name, ctypes.c_bool) for name in ("is_loading", "wants_trace")),
        ("moves", ctypes.c_ubyte * (64 * MAX_MOVES)),
        ("trace", ctypes.c_char * _TRACE_BYTES),
    )

    def moves_made(self) -> list[tuple[int, Move]]:
        return _decode_moves(bytes(self.moves)[: self.size])


class Slots:
    """A slot for each playing process, in memory that they share with their parent."""

    def __init__(self, context: SpawnContext, count: int) -> None:
        self.all, self._taken = context.RawArray(Slot, count), context.Value("i")

    def take(self) -> Slot:
        with self._taken.get_lock():
            self._taken.value += 1
            slot: Slot = self.all[self._taken.value - 1]
        slot.pid = os.getpid()
        return slot


class Stopwatch:
    """Tells the timekeeper, from a playing process, when a bot's code starts and stops."""

    def __init__(self) -> None:
        self._use(Slot())

    def _use(self, slot: Slot) -> None:
        self._slot = slot
        self._moves = memoryview(slot.moves).cast("B")

    def report_to(self, slots: Slots) -> None:
        self._use(slots.take())
        threading.Thread(target=self._attend, args=(threading.get_ident(),), daemon=True).start()

    def begin_game(self, deal: int, turn: int) -> None:
        self._slot.deal, self._slot.turn = deal, turn

    @contextmanager
    def timing(self, seat: int, game: AnyGame, *, is_loading: bool = False) -> Iterator[None]:
        slot, encoded = self._slot, _encode_moves(game.moves)
        self._moves[: len(encoded)] = encoded
        slot.size, slot.seat, slot.is_loading = len(encoded), seat, is_loading
        slot.calls |= 1
        try:
            yield
        finally:
            slot.calls = (slot.calls | 1) + 1

    def _attend(self, playing_thread: int) -> None:
        """Says where the bot is when asked, and lets no loop outlive a killed command."""
        parent = multiprocessing.parent_process()
        while parent and parent.is_alive():
            parent.join(_TICK_SECONDS)
            if self._slot.wants_trace:
                trace = trace_from(sys._current_frames()[playing_thread])
                self._slot.trace = trace.encode(errors="replace")[-_TRACE_BYTES:]
                self._slot.wants_trace = False
        os._exit(1)


class Timekeeper:
    """Kills the process of a bot that takes over `seconds` for a move. 0 allows any time.

    It counts its own ticks, so the time for which a laptop sleeps is held against no bot.
    """

    def __init__(self, slots: Slots, seconds: int) -> None:
        self.overrun: tuple[Slot, int] | None = None
        """The slot of the bot that was stopped, and the seconds that it had."""
        self._slots, self._seconds = slots, seconds
        self._is_hurrying, self._ended = False, threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def hurry(self) -> None:
        """No more results are wanted, so no bot is waited for."""
        self._is_hurrying = True

    def end(self) -> None:
        self._ended.set()

    def _watch(self) -> None:
        first_seen: dict[int, tuple[int, int]] = {}
        tick = 0
        while not self._ended.wait(_TICK_SECONDS):
            tick += 1
            for place, slot in enumerate(self._slots.all):
                calls, since = first_seen.get(place, (0, 0))
                if slot.calls != calls:
                    first_seen[place] = slot.calls, tick
                elif calls % 2:
                    self._check(slot, calls, (tick - since) * _TICK_SECONDS)

    def _check(self, slot: Slot, calls: int, taken: float) -> None:
        if not self._is_hurrying:
            allowed = max(self._seconds, LOADING_SECONDS) if slot.is_loading else self._seconds
            if not self._seconds or taken < allowed:
                return
            _ask_for_trace(slot)
            copy = Slot.from_buffer_copy(slot)
            # If it has answered after all, the slot may have changed as it was copied.
            if slot.calls != calls:
                return
            self.overrun, self._is_hurrying = (copy, allowed), True
        with suppress(OSError):
            os.kill(slot.pid, _KILL)
        slot.calls += 1


def _ask_for_trace(slot: Slot) -> None:
    slot.trace, slot.wants_trace = b"", True
    for _ in range(_TICKS_FOR_A_TRACE):
        if slot.wants_trace:
            time.sleep(_TICK_SECONDS)
