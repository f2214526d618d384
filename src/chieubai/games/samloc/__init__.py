"""Sâm lốc: shed ten cards before the others do."""
