"""Sâm lốc bots."""
