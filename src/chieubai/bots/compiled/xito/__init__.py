"""Xì tố on integers."""
