"""Score sheets for Sâm lốc played with real cards. They need no player, and touch no chips."""
