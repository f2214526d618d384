"""Trains both experts side by side, a core each, and replaces the shipped weights."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, wait
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

from chieubai.bots.compiled.network import WEIGHTS_FOLDER
from chieubai.bots.training.job import ROUNDS, share_progress, train_and_save


def main(
    effort: Annotated[float, typer.Option(min=0, help="Multiplies the rounds of training.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    out: Annotated[Path, typer.Option(file_okay=False, help="For the weights.")] = WEIGHTS_FOLDER,
) -> None:
    # More threads than cores would only slow each other down.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    out.mkdir(parents=True, exist_ok=True)
    rounds = {game: max(round(count * effort), 1) for game, count in ROUNDS.items()}
    context = multiprocessing.get_context("spawn")
    done = context.Array("q", len(rounds))
    with (
        ProcessPoolExecutor(len(rounds), context, share_progress, (done,)) as pool,
        Progress() as bars,
    ):
        jobs = [pool.submit(train_and_save, game, rounds[game], seed, out) for game in rounds]
        tasks = [bars.add_task(game, total=count) for game, count in rounds.items()]
        while True:
            is_running = wait(jobs, timeout=0.5).not_done
            for index, task in enumerate(tasks):
                bars.update(task, completed=done[index])
            if not is_running:
                break
    for job in jobs:
        print(f"Wrote {job.result()}")


if __name__ == "__main__":
    typer.run(main)
