"""Sâm lốc on integers."""
