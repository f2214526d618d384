"""Score sheets for Sâm lốc played with real cards. No clock, randomness or I/O."""
