"""Competitions of several rounds, played for points."""
