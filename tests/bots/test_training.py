import subprocess
import sys
from importlib import import_module

import numpy as np
import pytest

from chieubai.bot_kit import network
from chieubai.bot_kit.learner import Learner
from chieubai.games import GAMES

pytestmark = pytest.mark.slow


def test_the_command_writes_weights_of_the_shipped_shape(tmp_path):
    command = [sys.executable, "-m", "chieubai.bots.training", "--effort", "0", "--out", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "100%" in done.stdout, done.stderr
    for game in ("samloc", "xito"):
        paths = tmp_path / f"{game}.npz", import_module(GAMES[game].training).WEIGHTS
        with np.load(paths[0]) as trained, np.load(paths[1]) as shipped:
            assert sorted(trained) == sorted(shipped)
            for name, array in trained.items():
                assert array.shape == shipped[name].shape and np.isfinite(array).all()


def test_the_learner_fits_what_the_compiled_network_then_gives():
    inputs = np.array([[1, a, b] for a in (0, 1) for b in (0, 1)], np.float32)
    either = np.array([[0], [1], [1], [0]], np.float32)
    learner = Learner((3, 32, 16, 1), np.random.default_rng(0))
    for _ in range(600):
        learner.step(inputs, lambda outputs: outputs - either, 0.01)
    for row, (wanted,) in zip(inputs, either, strict=True):
        sums, hidden, output = (np.zeros(size, np.float32) for size in (32, 16, 1))
        network.add_inputs(learner.network[0], row, 0, 3, sums)
        network.finish(learner.network, sums, hidden, output)
        assert abs(output[0] - wanted) < 0.05
