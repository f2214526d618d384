"""Shows how far a long command has come."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

SECONDS_BETWEEN_LINES = 5


@contextmanager
def showing_progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal. A log gets a line now and then, and none from a quick command."""
    from rich.console import Console
    from rich.progress import Progress

    console, last_line = Console(stderr=True), monotonic()
    bar = Progress(console=console, transient=True)
    task = bar.add_task("Starting", total=None)

    def draw(step: str, done: int, total: int) -> None:
        if step != bar.tasks[0].description:
            bar.reset(task, description=step)
        bar.update(task, completed=done, total=total)

    def log(step: str, done: int, total: int) -> None:
        nonlocal last_line
        if monotonic() - last_line >= SECONDS_BETWEEN_LINES:
            last_line = monotonic()
            print(f"{step}: {done:,} of {total:,}", file=sys.stderr)

    if console.is_terminal:
        with bar:
            yield draw
    else:
        yield log
