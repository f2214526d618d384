"""Trains the experts side by side, a core each, and replaces the shipped weights."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, wait
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from chieubai.bots.training import train_and_save
from chieubai.games import GAMES


def main(
    effort: Annotated[float, typer.Option(min=0, help="Multiplies the rounds of training.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    out: Annotated[Path | None, typer.Option(file_okay=False, help="For the weights.")] = None,
) -> None:
    # More threads than cores would only slow each other down.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Otherwise glibc gives each large array back to the system, and has to ask for it again.
    os.environ["MALLOC_MMAP_THRESHOLD_"] = os.environ["MALLOC_TRIM_THRESHOLD_"] = str(2**30)
    if out:
        out.mkdir(parents=True, exist_ok=True)
    modules = {name: import_module(game.training) for name, game in GAMES.items() if game.training}
    context = multiprocessing.get_context("spawn")
    with (
        context.Manager() as shared,
        ProcessPoolExecutor(len(modules), context) as pool,
        Progress() as bars,
    ):
        jobs, tasks, done, is_running = [], {}, shared.dict(), True
        for game, module in modules.items():
            rounds = max(round(module.ROUNDS * effort), 1)
            path = out / f"{game}.npz" if out else module.WEIGHTS
            jobs.append(pool.submit(train_and_save, module.__name__, rounds, seed, path, done))
            tasks[module.__name__] = bars.add_task(game, total=rounds)
        while is_running:
            is_running = bool(wait(jobs, timeout=0.5).not_done)
            for name, count in done.items():
                bars.update(tasks[name], completed=count)
    for job in jobs:
        print(f"Wrote {job.result()}")


if __name__ == "__main__":
    typer.run(main)
