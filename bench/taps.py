"""Touches a game, counted on the client's real controls. Run `python -m bench.taps --help`.

A bot plays every seat of seeded games. `web/src/games/taps.test.tsx` makes seat 0's moves through
the controls with the fewest touches, once for each style of play, and checks each move sent.
"""

import json
import os
import subprocess
from pathlib import Path

import typer

WEB = Path(__file__).parents[1] / "web"
TABLES = (
    ("samloc", 4, "standard"),
    ("samloc", 2, "standard"),
    ("xito", 4, "standard"),
    ("xito", 4, "popular"),
)
COMMAND = ("npx", "vitest", "run", "src/games/taps.test.tsx", "--testTimeout=0", "--silent=false")


def count_touches(**terms: object) -> dict[str, dict[str, int]]:
    """For each style of play, the touches of each kind."""
    env = os.environ | {"VITE_TAPS": json.dumps(terms), "NO_COLOR": "1"}
    run = subprocess.run(COMMAND, cwd=WEB, env=env, stdout=subprocess.PIPE, text=True, check=True)
    rows = (json.loads(line) for line in run.stdout.splitlines() if line.startswith("{"))
    return {row["style"]: row["counts"] for row in rows}


def main(games: int = 200, seed: int = 1, bot: str = "normal") -> None:
    for name, seats, preset in TABLES:
        terms = {"name": name, "seats": seats, "preset": preset}
        styles = count_touches(count=games, seed=seed, bot=bot, **terms)
        before = sum(styles["taps"].values())
        print(f"{name}, {seats} seats, {preset} rules, {games} games")
        for style, counts in styles.items():
            total = sum(counts.values())
            kinds = ", ".join(f"{kind} {counts[kind] / games:.2f}" for kind in sorted(counts))
            print(
                f"  {style:14}{total / games:6.2f} {total / before - 1:+5.0%}  {kinds}", flush=True
            )


if __name__ == "__main__":
    typer.run(main)
