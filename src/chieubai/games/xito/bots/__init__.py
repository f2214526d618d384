"""Xì tố bots."""

from pathlib import Path

WEIGHTS = Path(__file__).with_name("weights.npz")
