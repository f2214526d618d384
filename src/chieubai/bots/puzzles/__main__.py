"""Finds a game's puzzles, and replaces the shipped ones."""

import os
import time
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.progress import Progress

from chieubai.bots.puzzles.finding import Finder
from chieubai.games import GAMES


def main(
    game: str,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    games: Annotated[int, typer.Option(min=1, help="The most games to search.")] = 40_000,
    out: Annotated[Path | None, typer.Option(dir_okay=False, help="For the puzzles.")] = None,
) -> None:
    sources = {name: each.puzzles for name, each in GAMES.items() if each.puzzles}
    if game not in sources:
        raise typer.BadParameter(f"the games with puzzles are {', '.join(sources)}")
    # The matrices are small, and idle threads would only spin.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    finder, searched = Finder(game, seed), 0
    quotas = finder.setter.quotas
    with Progress() as bars:
        tasks = {each: bars.add_task(" ".join(each), total=quotas[each].puzzles) for each in quotas}
        while searched < games and not finder.is_done:
            finder.search(searched)
            searched += 1
            for shelf, found in finder.shelves.items():
                bars.update(tasks[shelf], completed=len(found))
    path, puzzles = out or sources[game].file, list(finder.puzzles())
    path.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
    for shelf, found in finder.shelves.items():
        obvious = sum(each.ease == 1 for each in found)
        print(f"{' '.join(shelf)}: {len(found)} of {quotas[shelf].puzzles}, {obvious} obvious")
    cost = f"{searched:,} games and {time.process_time():.0f} s of CPU"
    print(f"Wrote {len(puzzles)} puzzles to {path}, from {cost}")


if __name__ == "__main__":
    typer.run(main)
